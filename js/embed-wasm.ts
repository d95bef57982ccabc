// `node embed-wasm.ts DIST` writes DIST/wasm-embedded.js, which holds DIST/plinth.wasm for bundlers.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const dist = process.argv[2];
const wasm = join(dist, 'plinth.wasm');

/** No bundler can resolve this as an import, and each quotes it in its error. */
const missing = 'This plinth-physics has no wasm module for browsers, so build it again with PLINTH_WASM_JOLT set';

// A server's gzip takes back what base64 adds to compressed bytes. With plain ones, the download would grow by a third.
const script = existsSync(wasm)
  ? `export const gzipBase64 = '${gzipSync(readFileSync(wasm), { level: 9 }).toString('base64')}';\n`
  : `export { gzipBase64 } from '${missing}';\n`;
writeFileSync(join(dist, 'wasm-embedded.js'), script);
