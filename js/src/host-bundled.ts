// What host.ts is in a bundle for the browser. Bundlers agree on no way to copy a file that a package refers to, and
// Vite 7 cannot split a Worker's code. So the wasm module comes as a script, and every import is static.
import { packed as core } from './embedded-core.js';
import { packed as full } from './embedded-full.js';
import type * as host from './host.js';
import { unpack } from './unpack.js';
import { instantiate } from './wasm.js';

const unpackCore = () => Promise.resolve(unpack(core));
const unpackFull = () => Promise.resolve(unpack(full));

export const node: typeof host.node = undefined;
export const addonPath: typeof host.addonPath = () => undefined;
export const coreModule: typeof host.coreModule = () => unpackCore;
export const fullModule: typeof host.fullModule = () => unpackFull;
export const importWasmBackend: typeof host.importWasmBackend = () => Promise.resolve({ instantiate });
