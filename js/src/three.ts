// Helpers for three.js, imported as 'plinth-physics/three'. They serve either entry point, and load no back end.
export { commandsFromObject, type ObjectLevel, type ObjectLevelOptions } from './three-level.js';
export { DebugLines } from './three-lines.js';
export { type MeshFilter, meshFromObject, type ObjectMesh, type ObjectMeshOptions } from './three-meshes.js';
export { copyRows, copyTransforms } from './three-poses.js';
