// Finds and loads a back end, once, when it is first asked for.
import type { Backend, BackendName, Handle } from './backend.js';
import { fingerprint, version } from './definitions.js';
import { errorOfStatus, messageOf, PlinthError } from './errors.js';

export interface BackendOptions {
  /** Default: the addon where the package has one for this platform, else wasm. */
  backend?: BackendName | undefined;
  /** Threads in all for the addon; worlds with the same number share them. Default: one for each core. */
  threads?: number | undefined;
  /** Where plinth.wasm is, if not beside the package's scripts; or its bytes, or the compiled module. */
  wasm?: URL | string | Uint8Array | WebAssembly.Module | undefined;
}

type WasmSource = NonNullable<BackendOptions['wasm']>;

/** Asking the process for its built-in modules keeps them out of a bundler's sight. */
const node = typeof process === 'object' && typeof process.getBuiltinModule === 'function' ? process : undefined;

const loaded = new Map<WasmSource, Promise<Backend>>();
const pools = new WeakMap<Backend, Map<number, Handle>>();

/** Undefined where the package has no addon. */
function addonPath(): string | undefined {
  if (!node) return undefined;
  const here = node.getBuiltinModule('node:url').fileURLToPath(import.meta.url);
  const path = node.getBuiltinModule('node:path').join(here, '..', `${node.platform}-${node.arch}`, 'plinth.node');
  return node.getBuiltinModule('node:fs').existsSync(path) ? path : undefined;
}

function loadAddon(): Backend {
  const path = addonPath();
  if (!node || path === undefined) throw new Error("there is none for this platform; use the 'wasm' back end");
  const addon = node.getBuiltinModule('node:module').createRequire(path)(path) as Backend & {
    setErrorMaker(make: typeof errorOfStatus): void;
  };
  addon.setErrorMaker(errorOfStatus);
  return addon;
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (ArrayBuffer.isView(source)) return WebAssembly.compile(source as Uint8Array<ArrayBuffer>);
  if (typeof source !== 'string' && !(source instanceof URL)) return source;
  const address = String(source);
  if (node && !/^(https?|data|blob):/.test(address)) {
    const files = node.getBuiltinModule('node:fs/promises');
    return WebAssembly.compile(await files.readFile(address.startsWith('file:') ? new URL(address) : address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  const streams = response.headers.get('Content-Type') === 'application/wasm';
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

async function loadWasm(source: WasmSource): Promise<Backend> {
  const [{ instantiate }, module] = await Promise.all([import('./wasm.js'), compile(source)]);
  return instantiate(module);
}

async function loadChecked(name: BackendName, source: WasmSource): Promise<Backend> {
  try {
    const backend = name === 'native' ? loadAddon() : await loadWasm(source);
    const [found, wanted] = [backend.identity(), `${version}/${fingerprint}`];
    if (found !== wanted) throw new Error(`it is build ${found}, and these scripts need ${wanted}`);
    return backend;
  } catch (cause) {
    const what = name === 'native' ? 'addon' : 'wasm module';
    throw new PlinthError('load', `cannot load Plinth's ${what}: ${messageOf(cause)}`, { cause });
  }
}

export async function loadBackend(options: BackendOptions): Promise<Backend> {
  const name: unknown = options.backend ?? (options.wasm === undefined && addonPath() ? 'native' : 'wasm');
  if (name !== 'native' && name !== 'wasm') {
    throw new PlinthError('bad-input', `backend: must be 'native' or 'wasm', got '${String(name)}'`);
  }
  const source = name === 'native' ? name : (options.wasm ?? new URL('./plinth.wasm', import.meta.url));
  const key = source instanceof URL ? source.href : source;
  let backend = loaded.get(key);
  if (!backend) {
    backend = loadChecked(name, source);
    loaded.set(key, backend);
    // A failed download can be tried again.
    backend.catch(() => loaded.delete(key));
  }
  return backend;
}

export function poolOf(backend: Backend, { threads = 0 }: BackendOptions): Handle {
  if (threads >>> 0 !== threads) throw new PlinthError('bad-input', `threads: must be a whole number, got ${threads}`);
  const byThreads = pools.get(backend) ?? new Map<number, Handle>();
  pools.set(backend, byThreads);
  const pool = byThreads.get(threads) ?? backend.createPool(threads);
  byThreads.set(threads, pool);
  return pool;
}
