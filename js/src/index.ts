// The core, on the smaller wasm module. full.ts has the same and the rest, on the larger one.
/// <reference lib="esnext.disposable" preserve="true" />
import type { SkeletonData } from './core-definitions.js';
import type { Commands, RagdollSettings, Skeleton, WorldSettings } from './definitions.js';
import { coreModule } from './host.js';
import { type Level, levelFromCommands, levelFromCooked } from './level.js';
import type { BackendOptions } from './load.js';
import { fitRagdoll, makeHumanSkeleton, type Ragdoll, type RagdollIds } from './ragdoll.js';
import { openReplay, type Replay } from './replay.js';
import { type Snapshot, snapshotFromBytes } from './snapshot.js';
import { makeWorld, type World } from './world.js';
import type { Like } from './writer.js';

export type { BackendName, StepReport } from './backend.js';
export type * from './core-definitions.js';
export type * from './definitions.js';
export { Commands, version } from './definitions.js';
export { type ErrorCode, PlinthError, type Refusal } from './errors.js';
export { type Guest, GuestError, type GuestOptions, loadGuest } from './guest.js';
export { History } from './history.js';
export type { Hit } from './hits.js';
export * from './lanes.js';
export type { Level, Placement } from './level.js';
export type { BackendOptions } from './load.js';
export type { PortableMath } from './portable.js';
export type { Queries, Rewound } from './queries.js';
export type { Ragdoll, RagdollIds, SkeletonPose } from './ragdoll.js';
export type { PoseData } from './reader.js';
export type { Replay } from './replay.js';
export { Runner, type RunnerOptions, type Stepper } from './runner.js';
export type { Settings, Snapshot } from './snapshot.js';
export { createSnapshotBase, type SnapshotBase } from './snapshot-base.js';
export type { DebugView, World, WorldOptions } from './world.js';
export type { Interval, Like, Pose, Quat, Vec3 } from './writer.js';

/** The first call loads the back end; importing the package loads neither. */
export function createWorld(options?: Like<WorldSettings> & BackendOptions): Promise<World> {
  return makeWorld(coreModule, options);
}

/** Rejects, with the cause, bytes that are damaged, cut or of a newer format. */
export function loadSnapshot(bytes: Uint8Array, options?: BackendOptions): Promise<Snapshot> {
  return snapshotFromBytes(coreModule, bytes, options);
}

/** Rejects, with the cause, bytes that are not a recording. One that is cut plays up to the cut. */
export function loadReplay(bytes: Uint8Array, options?: BackendOptions): Promise<Replay> {
  return openReplay(coreModule, bytes, options);
}

/** Builds what these commands would in an empty world. It blocks this thread, so cook a large level in a worker. */
export function prepareLevel(commands: Commands | Uint8Array, options?: BackendOptions): Promise<Level> {
  return levelFromCommands(coreModule, commands, options);
}

/** From what `plinth cook` or `cook()` wrote. Rejects bytes that are damaged, cut, or cooked by another version. */
export function loadLevel(bytes: Uint8Array, options?: BackendOptions): Promise<Level> {
  return levelFromCooked(coreModule, bytes, options);
}

/** Fits a ragdoll to a skeleton. Give it the back-end options of the worlds that it is for. */
export function createRagdoll(
  skeleton: Like<Skeleton>,
  settings?: Like<RagdollSettings>,
  ids?: RagdollIds,
  options?: BackendOptions,
): Promise<Ragdoll> {
  return fitRagdoll(coreModule, skeleton, settings, ids, options);
}

/** For `createRagdoll`: a figure that stands on the origin and faces +Z, with its arms out along X. Default: 1.8 m tall. */
export function humanSkeleton(height?: number, options?: BackendOptions): Promise<SkeletonData> {
  return makeHumanSkeleton(coreModule, height, options);
}
