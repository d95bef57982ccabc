import { type Backend, type Handle, Resource } from './backend.js';
import {
  humanSkeleton,
  type RagdollPart,
  ragdollParts,
  ragdollToBodies,
  ragdollToBones,
  type SkeletonData,
} from './core-definitions.js';
import {
  type RagdollDrive,
  type RagdollSettings,
  type Skeleton,
  writeRagdollDrive,
  writeRagdollSettings,
  writeSkeleton,
} from './definitions.js';
import { expectArray, expectMadeBy, PlinthError } from './errors.js';
import { PoseLane } from './lanes.js';
import { type BackendOptions, loadBackend, type OwnModule } from './load.js';
import { World } from './world.js';
import { type Like, type Quat, type Vec3, Writer } from './writer.js';

/** Which ids a ragdoll takes: from each of these up, one for each part, and one more body's. */
export interface RagdollIds {
  firstBody: number;
  firstJoint: number;
}

/** A skeleton as an animation has it at one moment. */
export interface SkeletonPose {
  /** Of the skeleton's space, in the world. Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Each bone in its parent's space, as `PoseLane` lays them out. Default: at rest. */
  bones?: Float32Array | undefined;
}

const poseFields = ['position', 'rotation', 'bones'];
const posed = new Writer();
/** For a call's second argument: an earlier pose, or a drive. */
const second = new Writer();

function writeSkeletonPose(out: Writer, pose: Like<SkeletonPose>): void {
  out.only(pose, poseFields);
  out.vec3('position', pose.position ?? [0, 0, 0]);
  out.quat('rotation', pose.rotation ?? [0, 0, 0, 1]);
  if (pose.bones === undefined) return;
  expectArray('bones', pose.bones, 'Float32Array');
  if (pose.bones.length % PoseLane.stride !== 0) {
    throw new PlinthError('bad-input', `bones: must hold ${PoseLane.stride} numbers a bone, got ${pose.bones.length}`);
  }
  const at = out.reserve(pose.bones.length);
  out.floats.set(pose.bones, at);
}

function poseWords(out: Writer, name: string, pose: Like<SkeletonPose> | undefined): Uint32Array {
  out.size = 0;
  if (pose !== undefined) out.within(name, pose, writeSkeletonPose);
  return out.written;
}

/** For a pose whose `bones` a result is written into. */
function wordsWithBones(pose: Like<SkeletonPose> | undefined): Uint32Array {
  const words = poseWords(posed, 'pose', pose);
  expectArray('pose.bones', pose?.bones, 'Float32Array');
  return words;
}

function checkedIds(ids: RagdollIds): [number, number] {
  new Writer().within('ids', ids, (out) => {
    out.only(ids, ['firstBody', 'firstJoint']);
    out.whole('firstBody', ids.firstBody);
    out.whole('firstJoint', ids.firstJoint);
  });
  return [ids.firstBody, ids.firstJoint];
}

/**
 * Capsules and joints fitted to a skeleton. It keeps no state of the simulation: all of that is in a world's bodies and
 * joints, and is rolled back with them. A method that throws has changed nothing.
 */
export class Ragdoll {
  /** For each bone, the body that it has or is merged into, or 0. */
  readonly bodies: Uint32Array;
  readonly #ragdoll: Resource;

  /** @internal */
  constructor(backend: Backend, handle: Handle) {
    this.#ragdoll = new Resource(backend, handle, 'ragdoll');
    this.bodies = new Uint32Array(backend.ragdollBodies(handle, new Uint32Array()));
    backend.ragdollBodies(handle, this.bodies);
  }

  /** Another of the same build, without fitting it again. */
  withIds(ids: RagdollIds): Ragdoll {
    const { backend, handle } = this.#ragdoll;
    return new Ragdoll(backend, backend.ragdollWithIds(handle, ...checkedIds(ids)));
  }

  /** A new array of each bone in its parent's space, as `PoseLane` lays them out. */
  restPose(): Float32Array {
    const words = new Uint32Array(this.bodies.length * PoseLane.stride);
    this.#ragdoll.backend.ragdollRestPose(this.#ragdoll.handle, words);
    return new Float32Array(words.buffer);
  }

  /** Puts it in the world, limp. It is still, or moves as an animation that was at `before` that many seconds ago. */
  add(world: World, pose: Like<SkeletonPose> = {}, before?: Like<SkeletonPose>, seconds = 0): void {
    const { backend, handle } = this.#ragdoll;
    const [now, then] = [poseWords(posed, 'pose', pose), poseWords(second, 'before', before)];
    backend.addRagdoll(this.#changing(world), handle, now, then, seconds);
  }

  /** Teleports it, and gives it the velocities that `add` would. */
  setPose(world: World, pose: Like<SkeletonPose> = {}, before?: Like<SkeletonPose>, seconds = 0): void {
    const { backend, handle } = this.#ragdoll;
    const [now, then] = [poseWords(posed, 'pose', pose), poseWords(second, 'before', before)];
    backend.setRagdollPose(this.#changing(world), handle, now, then, seconds);
  }

  /** Pulls it towards a pose until the next call, which may come every step. */
  drive(world: World, pose: Like<SkeletonPose> = {}, drive: RagdollDrive = {}): void {
    const { backend, handle } = this.#ragdoll;
    second.size = 0;
    second.record('drive', drive, writeRagdollDrive);
    backend.driveRagdoll(this.#changing(world), handle, poseWords(posed, 'pose', pose), second.written);
  }

  /** Ends `drive`. It keeps the velocity that it has. */
  goLimp(world: World): void {
    this.#ragdoll.backend.makeRagdollLimp(this.#changing(world), this.#ragdoll.handle);
  }

  /** Takes out whichever of its bodies are in the world. */
  remove(world: World): void {
    this.#ragdoll.backend.removeRagdoll(this.#changing(world), this.#ragdoll.handle);
  }

  /**
   * In `pose.bones`, overwrites the rotation of each bone that has a body, and the first body's position. Fill them
   * first, from the animation or from `restPose`: the others, such as fingers, stay.
   */
  readPose(world: World, pose: Like<SkeletonPose> & { bones: Float32Array }): void {
    const words = wordsWithBones(pose);
    this.#ragdoll.backend.readRagdollPose(this.#handleOf(world), this.#ragdoll.handle, words);
    pose.bones.set(posed.floats.subarray(PoseLane.stride, words.length));
  }

  /** As `readPose`, from a pose for each of its `parts`, such as between two steps. `PoseLane` lays out `bodies`. */
  toBones(bodies: Float32Array, pose: Like<SkeletonPose> & { bones: Float32Array }): void {
    wordsWithBones(pose);
    pose.bones.set(
      ragdollToBones(this.#ragdoll, bodies, { position: pose.position, rotation: pose.rotation }, pose.bones),
    );
  }

  /** Where each of its `parts` is in the world for a pose, as `PoseLane` lays them out. */
  toBodies(pose: Like<SkeletonPose> = {}): Float32Array {
    poseWords(posed, 'pose', pose);
    return ragdollToBodies(this.#ragdoll, { position: pose.position, rotation: pose.rotation }, pose.bones ?? []);
  }

  /** Its capsules, parents first. */
  get parts(): RagdollPart[] {
    return ragdollParts(this.#ragdoll);
  }

  /** Its bodies stay in any world that has them. */
  dispose(): void {
    this.#ragdoll.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #handleOf(world: World): Handle {
    expectMadeBy('world', world, World, 'createWorld()');
    return world.resource.handleFor(this.#ragdoll.backend, 'world');
  }

  #changing(world: World): Handle {
    const handle = this.#handleOf(world);
    world.changed();
    return handle;
  }
}

/** @internal */
export async function fitRagdoll(
  own: OwnModule,
  skeleton: Like<Skeleton>,
  settings: Like<RagdollSettings> = {},
  ids: RagdollIds = { firstBody: 1, firstJoint: 1 },
  options: BackendOptions = {},
): Promise<Ragdoll> {
  const [bones, fit] = [new Writer(), new Writer()];
  bones.record('skeleton', skeleton, writeSkeleton);
  fit.record('settings', settings, writeRagdollSettings);
  const firstIds = checkedIds(ids);
  const backend = await loadBackend(own, options);
  return new Ragdoll(backend, backend.createRagdoll(bones.written, fit.written, ...firstIds));
}

/** @internal */
export async function makeHumanSkeleton(
  own: OwnModule,
  height = 1.8,
  options: BackendOptions = {},
): Promise<SkeletonData> {
  return humanSkeleton(await loadBackend(own, options), height);
}
