// embed-wasm.ts writes this module.
/** plinth.wasm, for `unpack`. */
export const packed: string;
