import { Resource } from './backend.js';
import { historyAt, historyCreate, historyRestore, historySave, historySteps } from './core-definitions.js';
import { expectMadeBy } from './errors.js';
import { Snapshot } from './snapshot.js';
import { World } from './world.js';

/** The last few steps of a world, for rollback and for lag compensation. */
export class History {
  readonly #world: World;
  readonly #history: Resource;

  /** Keeps `capacity` steps, at least 1. */
  constructor(world: World, capacity: number) {
    expectMadeBy('world', world, World, 'createWorld()');
    const { backend } = world.resource;
    this.#world = world;
    this.#history = new Resource(backend, historyCreate(backend, capacity), 'history');
  }

  /** Keeps the world's present step, in place of any held step that is not earlier. */
  save(): void {
    historySave(this.#history, this.#world.resource);
  }

  /** Takes the world back to a held step, and forgets the later ones. Throws for a step that is not held. */
  restore(step: number): void {
    historyRestore(this.#history, this.#world.resource, step);
    this.#world.replaced();
  }

  /** For `world.rewind`. Dispose of it when you are done. Throws for a step that is not held. */
  at(step: number): Snapshot {
    return new Snapshot(this.#history.backend, historyAt(this.#history, step));
  }

  /** The steps that it holds, oldest first. */
  get steps(): number[] {
    return historySteps(this.#history);
  }

  dispose(): void {
    this.#history.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
