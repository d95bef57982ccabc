// `node embed-decoders.ts DIST` makes DIST/*-decoder.js from the draco3d, meshoptimizer and fzstd packages. Each is an
// ES module that refers to no other file, so it loads under Node, in a page with no import map, and through any bundler.
// draco3d itself is CommonJS, requires 'fs', and looks for a .wasm file.
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from './pack.ts';

const dist = process.argv[2];
const installed = (path: string) => join(import.meta.dirname, 'node_modules', path);

const { version } = JSON.parse(readFileSync(installed('draco3d/package.json'), 'utf8')) as { version: string };
// The parameters hide Node's globals from the script, and its calls of `require` from bundlers.
writeFileSync(
  join(dist, 'draco-decoder.js'),
  `/*! The decoder of draco3d ${version}, by the Draco authors, under the Apache License 2.0. */
export const packed = '${pack(installed('draco3d/draco_decoder.wasm'))}';
export function loadScript(process, require, module, exports, define, __filename, __dirname) {
${readFileSync(installed('draco3d/draco_decoder_nodejs.js'), 'utf8')}
return DracoDecoderModule;
}
`,
);

copyFileSync(installed('meshoptimizer/meshopt_decoder.mjs'), join(dist, 'meshopt-decoder.js'));
copyFileSync(installed('fzstd/esm/index.mjs'), join(dist, 'zstd-decoder.js'));
cpSync(installed('fzstd/LICENSE'), join(dist, 'licences/fzstd/LICENSE'));
