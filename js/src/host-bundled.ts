// What host.ts is in a bundle for the browser. Bundlers agree on no way to copy a file that a package refers to, and
// Vite 7 cannot split a Worker's code. So the wasm module comes as a script, and every import is static.
import { Decompress } from 'fzstd';
import type * as host from './host.js';
import { core, full } from './wasm-embedded.js';
import { instantiate } from './wasm.js';

function unpack(gzipBase64: string): Promise<ArrayBuffer> {
  const text = atob(gzipBase64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Kept, since worlds share a module when they are given the same bytes. */
let unpackedCore: Promise<ArrayBuffer> | undefined;
let unpackedFull: Promise<ArrayBuffer> | undefined;

export const node: typeof host.node = undefined;
export const addonPath: typeof host.addonPath = () => undefined;
export const coreModule: typeof host.coreModule = () => (unpackedCore ??= unpack(core));
export const fullModule: typeof host.fullModule = () => (unpackedFull ??= unpack(full));
export const importWasmBackend: typeof host.importWasmBackend = () => Promise.resolve({ instantiate });
export const importZstd: typeof host.importZstd = () => Promise.resolve({ Decompress });
