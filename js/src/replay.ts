import { Resource } from './backend.js';
import { type ReplayEntry, replayNext } from './core-definitions.js';
import { expectArray, PlinthError } from './errors.js';
import { type BackendOptions, loadBackend, type OwnModule, poolOf } from './load.js';
import { World } from './world.js';

/** Plays a recording in a world of its own, and checks the hash of every step. */
export class Replay {
  /** To read, query, draw and save. Only the replay may change it. */
  readonly world: World;
  /** In the whole recording, counting those that a restore undid. */
  readonly steps: number;
  /** For a log: that the recording is cut, damaged or of another simulation id. */
  readonly warnings: readonly string[];
  readonly #replay: Resource;

  /** @internal */
  constructor(replay: Resource) {
    const { backend, handle } = replay;
    const { steps, warnings } = backend.replayInfo(handle);
    this.#replay = replay;
    this.world = new World(new Resource(backend, backend.replayWorld(handle), replay));
    this.steps = steps;
    this.warnings = warnings === '' ? [] : warnings.split('\n');
  }

  /** The first step played whose hash was not the recorded one. Playing goes on past it. */
  get divergedStep(): number | undefined {
    const { diverged, divergedStep } = this.#replay.backend.replayInfo(this.#replay.handle);
    return diverged ? divergedStep : undefined;
  }

  /** Plays one step. At the end it returns false. */
  step(): boolean {
    this.world.replaced();
    return this.#replay.backend.replayStep(this.#replay.handle);
  }

  /** Plays one entry, which is how notes are read. At the end it returns undefined. */
  next(): ReplayEntry | undefined {
    this.world.replaced();
    return replayNext(this.#replay);
  }

  /** Goes back or forth to the first moment at which the step count was `step`. */
  seek(step: number): void {
    if (!Number.isSafeInteger(step) || step < 0) {
      throw new PlinthError('bad-input', `step: must be a whole number, got ${step}`);
    }
    this.world.replaced();
    this.#replay.backend.replaySeek(this.#replay.handle, step);
  }

  dispose(): void {
    this.#replay.dispose();
    this.world.replaced();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** @internal */
export async function openReplay(own: OwnModule, bytes: Uint8Array, options: BackendOptions = {}): Promise<Replay> {
  expectArray('bytes', bytes, 'Uint8Array');
  const backend = await loadBackend(own, options);
  return new Replay(new Resource(backend, backend.createReplay(bytes, poolOf(backend, options)), 'replay'));
}
