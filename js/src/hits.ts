import { hitWords } from './backend.js';
import { HitLane } from './lanes.js';

export interface Hit {
  body: number;
  point: [number, number, number];
  /** Unit, out of the body and towards the query. */
  normal: [number, number, number];
  /** Along a cast, or from an overlap's centre to `point`. */
  distance: number;
  /** Index into a compound's `children`, else 0. */
  child: number;
  /** Index of a mesh's triangle, else 0. */
  triangle: number;
  /** The cast began in the body, or the overlap's centre is in it. */
  startedInside: boolean;
  /** The game's own number for what `point` is made of. */
  surface: number;
}

/** Room for hits as the C ABI writes them, with their surfaces beside them. It only grows. */
export class HitBuffer {
  words = new Uint32Array(4 * hitWords);
  floats = new Float32Array(this.words.buffer);
  surfaces = new Uint32Array(4);

  /** Returns false if it had to grow, which loses the hits. */
  holds(count: number): boolean {
    if (count <= this.surfaces.length) return true;
    this.surfaces = new Uint32Array(count + (count >>> 1));
    this.words = new Uint32Array(this.surfaces.length * hitWords);
    this.floats = new Float32Array(this.words.buffer);
    return false;
  }

  hit(index: number): Hit {
    const { words, floats } = this;
    const at = index * hitWords;
    const point = at + HitLane.point;
    const normal = at + HitLane.normal;
    return {
      body: words[at],
      point: [floats[point], floats[point + 1], floats[point + 2]],
      normal: [floats[normal], floats[normal + 1], floats[normal + 2]],
      distance: floats[at + HitLane.distance],
      child: words[at + HitLane.child],
      triangle: words[at + HitLane.triangle],
      startedInside: words[at + HitLane.startedInside] !== 0,
      surface: this.surfaces[index],
    };
  }

  /** Writes a hit to the row of the same index. */
  copyToLanes(index: number, rows: Float32Array): void {
    const from = index * hitWords;
    const to = index * HitLane.stride;
    for (let lane = 0; lane < hitWords; lane++) {
      const isFloat = lane >= HitLane.point && lane <= HitLane.distance;
      rows[to + lane] = isFloat ? this.floats[from + lane] : this.words[from + lane];
    }
    rows[to + HitLane.surface] = this.surfaces[index];
  }
}
