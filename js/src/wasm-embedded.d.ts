/** plinth.wasm. The script that holds it is written by ../embed-wasm.ts. */
export const gzipBase64: string;
