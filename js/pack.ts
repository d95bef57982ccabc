import { readFileSync } from 'node:fs';
import { constants, zstdCompressSync } from 'node:zlib';

/**
 * A wasm module as text for a script, which src/unpack.ts reads. zstd makes it a fifth smaller than gzip would, and a
 * server's gzip takes back what base64 adds.
 */
export function pack(file: string): string {
  const params = { [constants.ZSTD_c_compressionLevel]: 19 };
  return zstdCompressSync(readFileSync(file), { params }).toString('base64');
}
