import { decompress } from './zstd-decoder.js';

/** The bytes of a wasm module that a script carries, as pack.ts wrote them. */
export function unpack(zstdBase64: string): Uint8Array<ArrayBuffer> {
  const text = atob(zstdBase64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return decompress(bytes) as Uint8Array<ArrayBuffer>;
}
