// The SDK for guests in AssemblyScript. It is source for asc, and does not run as JavaScript.
export * from './definitions';
export { Frame } from './frame';
export { Hit, RayResult } from './hits';
export { onTick } from './tick';
export { Like } from './types';
export * from './vectors';
