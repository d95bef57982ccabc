// `node embed-wasm.ts DIST` writes the scripts that carry the wasm modules of DIST to a browser.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from './pack.ts';

const dist = process.argv[2];

/** No bundler can resolve this as an import, and each quotes it in its error. */
const missing = 'This plinth-physics has no wasm module for browsers, so build it again with PLINTH_WASM_JOLT set';

for (const [script, module] of [
  ['embedded-core.js', 'plinth.wasm'],
  ['embedded-full.js', 'plinth-full.wasm'],
]) {
  const wasm = join(dist, module);
  const text = existsSync(wasm) ? `export const packed = '${pack(wasm)}';` : `export { packed } from '${missing}';`;
  writeFileSync(join(dist, script), `${text}\n`);
}
