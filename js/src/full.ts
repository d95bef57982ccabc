// All of Plinth, imported as 'plinth-physics/full'. It runs on the larger wasm module, so a game takes everything from
// here and nothing from 'plinth-physics'.
import { fullModule } from './host.js';
import type * as core from './index.js';
import { levelFromCommands, levelFromCooked } from './level.js';
import { fitRagdoll, makeHumanSkeleton } from './ragdoll.js';
import { openReplay } from './replay.js';
import { snapshotFromBytes } from './snapshot.js';
import { makeWorld } from './world.js';

export {
  type ImportedEntities,
  type ImportedLevel,
  importEntities,
  importLevel,
  loadAnimations,
  type LoadedMesh,
  loadHull,
  loadLayerMasks,
  loadMesh,
  type LoadOptions,
  loadSkin,
} from './assets.js';
export type {
  Animations,
  BodyOrigin,
  EntityImportOptions,
  FileLimits,
  HullOptions,
  LevelOptions,
  LoadedHull,
  MeshOptions,
  ScaleOptions,
  Skin,
  SkinOptions,
} from './assets-definitions.js';
export type * from './components-definitions.js';
export type { DamageRule } from './damage-rule.js';
export type { FileOptions, FileSource } from './files.js';
export * from './index.js';
export { type Checkpoint, Physics } from './physics.js';
export { loadScript, type Script, type ScriptListener, type ScriptOptions, type ScriptState } from './script.js';

export const createWorld: typeof core.createWorld = (...given) => makeWorld(fullModule, ...given);
export const loadSnapshot: typeof core.loadSnapshot = (...given) => snapshotFromBytes(fullModule, ...given);
export const loadReplay: typeof core.loadReplay = (...given) => openReplay(fullModule, ...given);
export const prepareLevel: typeof core.prepareLevel = (...given) => levelFromCommands(fullModule, ...given);
export const loadLevel: typeof core.loadLevel = (...given) => levelFromCooked(fullModule, ...given);
export const createRagdoll: typeof core.createRagdoll = (...given) => fitRagdoll(fullModule, ...given);
export const humanSkeleton: typeof core.humanSkeleton = (...given) => makeHumanSkeleton(fullModule, ...given);
