// The C ABI as JavaScript calls it. js/native/addon.cpp and wasm.ts each implement it, and hold no other behaviour.
import { PlinthError, type Refusal } from './errors.js';

export type BackendName = 'native' | 'wasm';

/** An opaque pointer. */
export type Handle = object | number;

export const Kind = {
  world: 0,
  snapshot: 1,
  'rewound view': 2,
  replay: 3,
  level: 4,
  'snapshot base': 5,
  ragdoll: 6,
  // `plinth_object_destroy` frees the rest.
  runner: 7,
  history: 7,
  physics: 7,
  checkpoint: 7,
  files: 7,
  script: 7,
  'script state': 7,
} as const;

/** The words that `Backend.call` writes. `words` is the size of the result, which is there only if it fits. */
export const ReplyLane = { status: 0, words: 1, result: 2 } as const;

/** Words in a `plinth_query_filter` up to its `ignore` list, and in a `plinth_hit`. */
export const filterWords = 4;
export const hitWords = 11;

export interface StepReport {
  /** Contacts did not fit in `maxContacts`: bodies may sink. */
  readonly contactsOverflowed: boolean;
  /** Begins and stays past `maxEventsPerStep`. */
  readonly droppedEvents: number;
  /** Text for a log, or empty. */
  readonly warning: string;
}

export type Judge = (id: number, blow: Uint32Array) => boolean;

export interface Backend {
  /** Why nothing in it can be used any more. Only a wasm module is ever lost. */
  readonly lost?: PlinthError | undefined;
  readonly name: BackendName;
  /** The version, a slash, and the fingerprint of the command definitions. */
  identity(): string;
  simulationId(): string;
  createPool(threads: number): Handle;
  createWorld(settings: Uint32Array, pool: Handle): Handle;
  destroy(kind: number, handle: Handle): void;

  /** `plinth_call`, with the first `words` of `args`. Returns the handle that it made, if any. */
  call(
    code: number,
    first: Handle | undefined,
    second: Handle | undefined,
    args: Uint32Array,
    words: number,
    reply: Uint32Array,
  ): Handle | undefined;
  /** These two are of the last `call`. */
  copyReply(into: Uint32Array): void;
  lastError(): string;
  /** `judge` gets `id` and the words of a `plinth_damage`, and is the same function at every call. 0 is no rule. */
  setDamageRule(physics: Handle, id: number, judge: Judge): void;

  /** Undefined when nothing was refused. */
  apply(world: Handle, commands: Uint8Array): Refusal[] | undefined;
  /** Undefined when there is nothing to report. */
  step(world: Handle): StepReport | undefined;
  hash(world: Handle): bigint;
  /** Writes the step count and the revision. */
  info(world: Handle, into: Float64Array): void;
  settings(world: Handle, into: Uint32Array): void;

  /** Returns the table's size in words, and copies it if it fits. */
  read(world: Handle, table: number, into: Uint32Array): number;
  /** Updates a copy of the body rows. Returns false, doing nothing, if their number has changed. */
  readChanged(world: Handle, rows: Float32Array): boolean;
  /** Returns whether `id` is a character. */
  characterState(world: Handle, id: number, into: Uint32Array): boolean;
  /** As `read`. */
  debugLines(world: Handle, view: Uint32Array, alpha: number, into: Uint32Array): number;

  queries(world: Handle): Handle;
  rewind(world: Handle, snapshot: Handle): Handle;
  /**
   * `input` is the query's `words`, then a filter. Writes the hits that fit, and returns how many there are.
   * In all three, a filter is its fields in wire form, so its last is the length of `ignore` and then those ids.
   */
  ask(
    queries: Handle,
    code: number,
    words: number,
    input: Uint32Array,
    hits: Uint32Array,
    surfaces: Uint32Array,
  ): number;
  /** `surfaces` has one place for each hit, and `counts` one for each query. */
  askBatch(
    queries: Handle,
    code: number,
    inputs: Uint32Array,
    filter: Uint32Array,
    hits: Uint32Array,
    surfaces: Uint32Array,
    counts: Uint32Array,
  ): void;
  raycastBatch(queries: Handle, filter: Uint32Array, rays: Float32Array, results: Float32Array): void;

  save(world: Handle): Handle;
  restore(world: Handle, snapshot: Handle): void;
  snapshotToBytes(snapshot: Handle): Uint8Array;
  snapshotFromBytes(bytes: Uint8Array): Handle;
  snapshotInfo(snapshot: Handle, settings: Uint32Array): { stepCount: number; exact: boolean };

  createLevel(commands: Uint8Array): Handle;
  levelFromCooked(bytes: Uint8Array): Handle;
  cookLevel(level: Handle): Uint8Array;
  /** Writes a `plinth_level_info`. */
  levelInfo(level: Handle, into: Uint32Array): void;
  levelNames(level: Handle, kind: number): { text: string; number: number }[];
  addLevel(world: Handle, level: Handle, placement: Uint32Array): void;
  removeLevel(world: Handle, level: Handle, idOffset: number): void;
  addLevelShape(world: Handle, id: number, level: Handle, body: number): void;

  baseFromSnapshot(snapshot: Handle): Handle;
  baseFromLevels(levels: Handle[]): Handle;
  baseKey(base: Handle): bigint;
  baseKeyIn(bytes: Uint8Array): bigint;
  snapshotToBytesAgainst(snapshot: Handle, base: Handle): Uint8Array;
  snapshotFromBytesAgainst(bytes: Uint8Array, base: Handle): Handle;

  // Records are in wire form. A pose is the placement and then any bones, and `before` may be empty.
  createRagdoll(skeleton: Uint32Array, settings: Uint32Array, firstBody: number, firstJoint: number): Handle;
  ragdollWithIds(ragdoll: Handle, firstBody: number, firstJoint: number): Handle;
  /** These two are as `read`. */
  ragdollBodies(ragdoll: Handle, into: Uint32Array): number;
  ragdollRestPose(ragdoll: Handle, into: Uint32Array): number;
  addRagdoll(world: Handle, ragdoll: Handle, pose: Uint32Array, before: Uint32Array, seconds: number): void;
  setRagdollPose(world: Handle, ragdoll: Handle, pose: Uint32Array, before: Uint32Array, seconds: number): void;
  driveRagdoll(world: Handle, ragdoll: Handle, pose: Uint32Array, drive: Uint32Array): void;
  makeRagdollLimp(world: Handle, ragdoll: Handle): void;
  removeRagdoll(world: Handle, ragdoll: Handle): void;
  /** Overwrites the bones of `pose`. */
  readRagdollPose(world: Handle, ragdoll: Handle, pose: Uint32Array): void;

  startRecording(world: Handle): void;
  stopRecording(world: Handle): void;
  takeRecording(world: Handle): Uint8Array;
  createReplay(bytes: Uint8Array, pool: Handle): Handle;
  replayStep(replay: Handle): boolean;
  replaySeek(replay: Handle, step: number): void;
  replayInfo(replay: Handle): { steps: number; divergedStep: number; diverged: boolean; warnings: string };
  replayWorld(replay: Handle): Handle;
}

const leaks = new FinalizationRegistry<() => void>((destroy) => {
  destroy();
});

function destroyer(backend: Backend, kind: number, handle: Handle): () => void {
  return () => {
    backend.destroy(kind, handle);
  };
}

/** A handle that cannot be used once it, or its owner, is disposed. The garbage collector frees a forgotten one. */
export class Resource {
  readonly backend: Backend;
  readonly #owner: Resource | keyof typeof Kind;
  readonly #handle: Handle;
  #disposed = false;

  /** `owner` is the resource that this one borrows from, or the kind of thing that it owns itself. */
  constructor(backend: Backend, handle: Handle, owner: Resource | keyof typeof Kind) {
    this.backend = backend;
    this.#handle = handle;
    this.#owner = owner;
    if (typeof owner === 'string') leaks.register(this, destroyer(backend, Kind[owner], handle), this);
  }

  get handle(): Handle {
    this.expectAlive();
    return this.#handle;
  }

  /** Its handle, as an argument called `name` of a call to `backend`. */
  handleFor(backend: Backend, name: string): Handle {
    if (backend === this.backend) return this.handle;
    throw new PlinthError('bad-input', `${name}: belongs to another back end; load both with the same options`);
  }

  expectAlive(): void {
    if (this.backend.lost) throw this.backend.lost;
    if (typeof this.#owner !== 'string') this.#owner.expectAlive();
    else if (this.#disposed) throw new PlinthError('wrong-state', `the ${this.#owner} has been disposed`);
  }

  dispose(): void {
    if (this.#disposed || typeof this.#owner !== 'string') return;
    this.#disposed = true;
    leaks.unregister(this);
    this.backend.destroy(Kind[this.#owner], this.#handle);
  }
}

/** A hash or key, as 16 hexadecimal digits. */
export function hashText(hash: bigint): string {
  return hash.toString(16).padStart(16, '0');
}
