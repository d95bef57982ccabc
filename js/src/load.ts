// Finds and loads a back end, once, when it is first asked for.
import type { Backend, BackendName, Handle } from './backend.js';
import { fingerprint, version } from './definitions.js';
import { errorOfStatus, messageOf, PlinthError } from './errors.js';
import { addonPath, importWasmBackend, node } from './host.js';
import { Writer } from './writer.js';

export interface BackendOptions {
  /** Default: the addon where the package has one that loads, else wasm. */
  backend?: BackendName | undefined;
  /** Threads in all for the addon; worlds with the same number share them. Default: one for each core. */
  threads?: number | undefined;
  /** The path or `URL` of a wasm module of Plinth's, its bytes, or a `WebAssembly.Module`. Default: the package's own. */
  wasm?: string | object | undefined;
}

/** @internal Gives the bytes of a module. Worlds share a module when they are given the same function. */
type Unpacker = () => Promise<Uint8Array>;

/** An address, bytes, a compiled module or an `Unpacker`. */
type WasmSource = string | object;

const byAddress = new Map<string, Promise<Backend>>();
/** Weak, so that a module goes with its bytes and its last world. */
const byObject = new WeakMap<object, Promise<Backend>>();
const pools = new WeakMap<Backend, Map<number, Handle>>();

function loadAddon(): Backend {
  const path = addonPath();
  if (!node || path === undefined) throw new Error("there is none for this platform; use the 'wasm' back end");
  let addon: Backend & { setErrorMaker(make: typeof errorOfStatus): void };
  try {
    addon = node.getBuiltinModule('node:module').createRequire(path)(path) as typeof addon;
  } catch (cause) {
    // These are glibc's words for a library that is marked as needing a newer CPU.
    if (!messageOf(cause).includes('CPU ISA level is lower than required')) throw cause;
    throw new Error("it needs a CPU with AVX2, which this one lacks; use the 'wasm' back end", { cause });
  }
  addon.setErrorMaker(errorOfStatus);
  return Object.assign(addon, { name: 'native' as const });
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (typeof source === 'function') return compile(await (source as Unpacker)());
  if (typeof source !== 'string') {
    return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source as BufferSource);
  }
  if (node && !/^(https?|data|blob):/.test(source)) {
    const files = node.getBuiltinModule('node:fs/promises');
    return WebAssembly.compile(await files.readFile(source.startsWith('file:') ? new URL(source) : source));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} answered ${response.status}`);
  const streams = response.headers.get('Content-Type') === 'application/wasm';
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

async function loadWasm(source: WasmSource): Promise<Backend> {
  const [{ instantiate }, module] = await Promise.all([importWasmBackend(), compile(source)]);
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

/** Loads again after a failure, such as a broken download, or once a module is lost. */
async function loadOnce(name: BackendName, source: WasmSource): Promise<Backend> {
  const cache = (typeof source === 'string' ? byAddress : byObject) as Map<WasmSource, Promise<Backend>>;
  const loading = cache.get(source) ?? loadChecked(name, source);
  cache.set(source, loading);
  let backend: Backend | undefined;
  try {
    backend = await loading;
  } finally {
    if ((!backend || backend.lost) && cache.get(source) === loading) cache.delete(source);
  }
  return backend.lost ? loadOnce(name, source) : backend;
}

/** @internal Says how to get one of the package's wasm modules. */
export type OwnModule = () => URL | Unpacker;

/** @internal */
export async function loadBackend(own: OwnModule, options: BackendOptions): Promise<Backend> {
  new Writer().within('options', options, (out, { backend }) => {
    out.only(options, ['backend', 'threads', 'wasm']);
    out.choice('backend', backend ?? 'wasm', ['native', 'wasm']);
  });
  const native = () => loadOnce('native', 'native');
  const wasm = () => {
    const source = options.wasm ?? own();
    return loadOnce('wasm', source instanceof URL ? source.href : source);
  };
  if (options.backend === 'native') return native();
  if (options.backend === 'wasm' || options.wasm !== undefined || !addonPath()) return wasm();
  // An addon can be there and not load, as under another C library. If wasm fails too, the addon's cause is the one.
  return native().catch((cause: unknown) =>
    wasm().catch(() => {
      throw cause;
    }),
  );
}

export function poolOf(backend: Backend, { threads = 0 }: BackendOptions): Handle {
  if (threads >>> 0 !== threads) throw new PlinthError('bad-input', `threads: must be a whole number, got ${threads}`);
  const byThreads = pools.get(backend) ?? new Map<number, Handle>();
  pools.set(backend, byThreads);
  const pool = byThreads.get(threads) ?? backend.createPool(threads);
  byThreads.set(threads, pool);
  return pool;
}
