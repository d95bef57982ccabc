// How the package reaches its other files, under Node and in a page without a bundler. Each is loaded when it is first
// needed. For a bundler, the `browser` field of package.json puts host-bundled.ts in this file's place.
import type { OwnModule } from './load.js';

/** Asking the process for its built-in modules keeps them out of a bundler's sight. */
export const node = typeof process === 'object' && typeof process.getBuiltinModule === 'function' ? process : undefined;

/** Undefined where the package has no addon. */
export function addonPath(): string | undefined {
  if (!node) return undefined;
  const here = node.getBuiltinModule('node:url').fileURLToPath(import.meta.url);
  const path = node.getBuiltinModule('node:path').join(here, '..', `${node.platform}-${node.arch}`, 'plinth.node');
  return node.getBuiltinModule('node:fs').existsSync(path) ? path : undefined;
}

/** The name is not a literal, so that a bundle for Node leaves the script out. */
async function download(name: string): Promise<Uint8Array> {
  const script = import(new URL(name, import.meta.url).href) as Promise<{ packed: string }>;
  const [{ packed }, { unpack }] = await Promise.all([script, import('./unpack.js')]);
  return unpack(packed);
}

const lackModule = () => Promise.reject(new Error('the package has none, so build it again with PLINTH_WASM_JOLT set'));

function onDisk(url: URL): ReturnType<OwnModule> {
  return url.protocol !== 'file:' || node?.getBuiltinModule('node:fs').existsSync(url) ? url : lackModule;
}

const downloadCore = () => download('embedded-core.js');
const downloadFull = () => download('embedded-full.js');

export const coreModule: OwnModule = () => (node ? onDisk(new URL('./plinth.wasm', import.meta.url)) : downloadCore);
export const fullModule: OwnModule = () =>
  node ? onDisk(new URL('./plinth-full.wasm', import.meta.url)) : downloadFull;
export const importWasmBackend = () => import('./wasm.js');
