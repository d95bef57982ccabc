/// <reference lib="esnext.disposable" preserve="true" />
export type { BackendName, StepReport } from './backend.js';
export type * from './definitions.js';
export { Commands, version } from './definitions.js';
export { type ErrorCode, PlinthError, type Refusal } from './errors.js';
export { type Guest, GuestError, loadGuest } from './guest.js';
export type { Hit } from './hits.js';
export { Interpolator } from './interpolator.js';
export * from './lanes.js';
export { type Level, loadLevel, type Placement, prepareLevel } from './level.js';
export type { BackendOptions } from './load.js';
export type { Queries, Rewound } from './queries.js';
export { createRagdoll, type Ragdoll, type RagdollIds, type SkeletonPose } from './ragdoll.js';
export { loadReplay, type Replay } from './replay.js';
export { loadSnapshot, type Settings, type Snapshot } from './snapshot.js';
export { createSnapshotBase, type SnapshotBase } from './snapshot-base.js';
export { createWorld, type DebugView, type World, type WorldOptions } from './world.js';
export type { Interval, Like, Quat, Vec3 } from './writer.js';
