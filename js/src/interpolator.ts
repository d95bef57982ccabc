import { expectMadeBy, PlinthError } from './errors.js';
import { BodyLane } from './lanes.js';
import { findRow } from './rows.js';
import { World } from './world.js';

/** Reuses `into` when it is of the right length. */
function copied(rows: Float32Array, into: Float32Array): Float32Array {
  if (into.length !== rows.length) return rows.slice();
  into.set(rows);
  return into;
}

/** Poses to draw between two steps. It only reads its world. */
export class Interpolator {
  readonly #world: World;
  #stepCount: number;
  /** Row for row, the poses that the last step moved `#to` from. */
  #from: Float32Array;
  #to: Float32Array;
  #between: Float32Array = new Float32Array();

  constructor(world: World) {
    expectMadeBy('world', world, World, 'createWorld()');
    this.#world = world;
    this.#stepCount = world.stepCount;
    this.#from = world.bodies.slice();
    this.#to = world.bodies.slice();
  }

  /**
   * Call it after each step. A body that was added or teleported is drawn where it is, and so is every body if the
   * world is not one step further than at the last call.
   */
  update(): void {
    const { bodies, stepCount, teleported } = this.#world;
    const before = this.#to;
    const from = (this.#from = copied(bodies, this.#from));
    if (stepCount === this.#stepCount + 1) {
      // Both lists ascend by id.
      for (let at = 0, old = 0; at < from.length; at += BodyLane.stride) {
        while (old < before.length && before[old + BodyLane.id] < from[at + BodyLane.id]) old += BodyLane.stride;
        if (old < before.length && before[old + BodyLane.id] === from[at + BodyLane.id])
          copyPose(before, old, from, at);
      }
      for (const id of teleported) {
        const at = findRow(bodies, BodyLane.stride, id);
        if (at !== undefined) copyPose(bodies, at, from, at);
      }
    }
    this.#to = copied(bodies, before);
    this.#stepCount = stepCount;
  }

  /**
   * The world's `bodies` at the last `update`, with each pose `alpha` of the way through that step. `alpha` is held
   * within 0 to 1. The next call overwrites the array.
   */
  rows(alpha: number): Float32Array {
    if (!Number.isFinite(alpha)) throw new PlinthError('bad-input', `alpha: must be a finite number, got ${alpha}`);
    const ahead = Math.min(Math.max(alpha, 0), 1);
    const from = this.#from;
    const rows = (this.#between = copied(this.#to, this.#between));
    for (let at = 0; at < rows.length; at += BodyLane.stride) {
      const position = at + BodyLane.position;
      const rotation = at + BodyLane.rotation;
      for (let i = position; i < position + 3; i++) rows[i] = from[i] + ahead * (rows[i] - from[i]);

      let dot = 0;
      for (let i = rotation; i < rotation + 4; i++) dot += from[i] * rows[i];
      // A quaternion and its negative are one rotation, and the nearer of them turns the short way.
      const behind = dot < 0 ? ahead - 1 : 1 - ahead;
      let squared = 0;
      for (let i = rotation; i < rotation + 4; i++) {
        rows[i] = behind * from[i] + ahead * rows[i];
        squared += rows[i] * rows[i];
      }
      const length = Math.sqrt(squared);
      for (let i = rotation; i < rotation + 4; i++) rows[i] /= length;
    }
    return rows;
  }
}

function copyPose(source: Float32Array, sourceRow: number, target: Float32Array, targetRow: number): void {
  for (let lane = BodyLane.position; lane < BodyLane.rotation + 4; lane++) {
    target[targetRow + lane] = source[sourceRow + lane];
  }
}
