// embed-wasm.ts writes this module.
/** plinth-full.wasm, for `unpack`. */
export const packed: string;
