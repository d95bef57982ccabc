import { Resource, type StepReport } from './backend.js';
import { runnerAlpha, runnerCreate, runnerDueSteps } from './core-definitions.js';
import { Commands } from './definitions.js';
import { expectMadeBy, type Refusal } from './errors.js';
import { World } from './world.js';
import { Writer } from './writer.js';

/** A world with something that runs around its step, as a `Physics` is. */
export interface Stepper {
  readonly world: World;
  step(): StepReport;
}

export interface RunnerOptions {
  /** Reads the last step's rows and events, and adds commands that this step simulates. */
  tick?: ((world: World, commands: Commands) => void) | undefined;
  refused?: ((refusal: Refusal) => void) | undefined;
  /** Once after each step. */
  stepped?: ((world: World, report: StepReport) => void) | undefined;
  /** Time beyond this many steps in one frame is dropped. Default: 5. */
  maxCatchUp?: number | undefined;
}

/** Runs a world, or a `Physics`, at its fixed rate from frames of any length. */
export class Runner {
  readonly #stepper: Pick<Stepper, 'step'>;
  readonly #world: World;
  readonly #options: RunnerOptions;
  readonly #clock: Resource;
  readonly #commands = new Commands();

  constructor(target: World | Stepper, options: RunnerOptions = {}) {
    const world = target instanceof World ? target : (target as Partial<Stepper> | undefined)?.world;
    expectMadeBy('world', world, World, 'createWorld()');
    new Writer().within('options', options, (out) => {
      out.only(options, ['tick', 'refused', 'stepped', 'maxCatchUp']);
    });
    const { backend } = world.resource;
    this.#stepper = target;
    this.#world = world;
    this.#options = options;
    this.#clock = new Resource(backend, runnerCreate(backend, options.maxCatchUp ?? 5), 'runner');
  }

  /** Takes the steps that are due after a frame of `seconds`, and returns how many. */
  advance(seconds: number): number {
    const steps = runnerDueSteps(this.#clock, this.#world.resource, seconds);
    for (let i = 0; i < steps; i++) this.step();
    return steps;
  }

  /** Takes one step now. */
  step(): void {
    const { tick, refused, stepped } = this.#options;
    this.#commands.clear();
    tick?.(this.#world, this.#commands);
    if (this.#commands.size > 0) for (const refusal of this.#world.apply(this.#commands)) refused?.(refusal);
    const report = this.#stepper.step();
    stepped?.(this.#world, report);
  }

  /** How far the clock is from the last step to the next, 0 to 1. */
  get alpha(): number {
    return runnerAlpha(this.#clock);
  }

  /** Where to draw the world's rows now: its `interpolatedBodies` at `alpha`. */
  get bodies(): Float32Array {
    return this.#world.interpolatedBodies(this.alpha);
  }

  dispose(): void {
    this.#clock.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
