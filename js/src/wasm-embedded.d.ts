// embed-wasm.ts writes the script: each wasm module, packed and in base64.
export const core: string;
export const full: string;
