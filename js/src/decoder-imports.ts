// Loads each decoder when a file first needs it.
export const importDraco = () => import('./draco-decoder.js');
export const importMeshopt = () => import('./meshopt-decoder.js');
