// What decoder-imports.ts is in a build by Vite, whose version 7 refuses to split a Worker's code. It does copy a file
// that a URL names, and each decoder is one file.
import type * as plain from './decoder-imports.js';

const importAt = <Module>(url: URL) => import(/* @vite-ignore */ url.href) as Promise<Module>;

export const importDraco: typeof plain.importDraco = () => importAt(new URL('./draco-decoder.js', import.meta.url));
export const importMeshopt: typeof plain.importMeshopt = () =>
  importAt(new URL('./meshopt-decoder.js', import.meta.url));
