// `node embed-wasm.ts DIST` writes DIST/wasm-embedded.js, which holds the wasm modules of DIST for bundlers.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const dist = process.argv[2];

/** No bundler can resolve this as an import, and each quotes it in its error. */
const missing = 'This plinth-physics has no wasm module for browsers, so build it again with PLINTH_WASM_JOLT set';

// A server's gzip takes back what base64 adds to compressed bytes. With plain ones, the download would grow by a third.
function embedded(name: string, file: string): string {
  const wasm = join(dist, file);
  if (!existsSync(wasm)) return `export { ${name} } from '${missing}';\n`;
  return `export const ${name} = '${gzipSync(readFileSync(wasm), { level: 9 }).toString('base64')}';\n`;
}

writeFileSync(join(dist, 'wasm-embedded.js'), embedded('core', 'plinth.wasm') + embedded('full', 'plinth-full.wasm'));
