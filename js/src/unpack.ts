/** The bytes of a wasm module that a script carries. */
export function unpack(gzipBase64: string): Promise<ArrayBuffer> {
  const text = atob(gzipBase64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
