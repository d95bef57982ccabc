import { hitWords, Query, type Resource } from './backend.js';
import * as definitions from './definitions.js';
import type { OverlapBox, OverlapSphere, QueryFilter, Ray, ShapeCast, SphereCast } from './definitions.js';
import { expectArray, PlinthError } from './errors.js';
import { RayLane, RayResultLane } from './lanes.js';
import { vec3At } from './rows.js';
import { type Write, Writer } from './writer.js';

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
}

const everything: QueryFilter = {};
const input = new Writer();
const hits = new Writer();

function writeFilter(filter: QueryFilter): void {
  input.size = 0;
  input.within('filter', filter, definitions.writeQueryFilter);
}

function hitAt(index: number): Hit {
  const { words, floats } = hits;
  const at = index * hitWords;
  return {
    body: words[at],
    point: vec3At(floats, at + 1),
    normal: vec3At(floats, at + 4),
    distance: floats[at + 7],
    child: words[at + 8],
    triangle: words[at + 9],
    startedInside: words[at + 10] !== 0,
  };
}

/** Spatial questions. They see every command applied so far, and ties go to the lower id. */
export class Queries {
  /** @internal */
  readonly scene: Resource;

  /** @internal */
  constructor(scene: Resource) {
    this.scene = scene;
  }

  raycast(ray: Ray, filter = everything): Hit | undefined {
    return this.#ask(Query.raycast, 'ray', ray, definitions.writeRay, filter) ? hitAt(0) : undefined;
  }

  /** Casts many rays in one crossing, with no object for any. `RayLane` and `RayResultLane` give the layouts. */
  raycastBatch(rays: Float32Array, results: Float32Array, filter = everything): void {
    expectArray('rays', rays, 'Float32Array');
    expectArray('results', results, 'Float32Array');
    if (rays.length % RayLane.stride !== 0) {
      throw new PlinthError('bad-input', `rays: must hold ${RayLane.stride} numbers a ray, got ${rays.length}`);
    }
    const wanted = (rays.length / RayLane.stride) * RayResultLane.stride;
    if (results.length < wanted) {
      throw new PlinthError('bad-input', `results: needs room for ${wanted} numbers, and has ${results.length}`);
    }
    writeFilter(filter);
    this.scene.backend.raycastBatch(this.scene.handle, input.words, rays, results);
  }

  sphereCast(cast: SphereCast, filter = everything): Hit | undefined {
    return this.#ask(Query.sphereCast, 'cast', cast, definitions.writeSphereCast, filter) ? hitAt(0) : undefined;
  }

  shapeCast(cast: ShapeCast, filter = everything): Hit | undefined {
    return this.#ask(Query.shapeCast, 'cast', cast, definitions.writeShapeCast, filter) ? hitAt(0) : undefined;
  }

  /** One hit a body, nearest first. */
  overlapSphere(sphere: OverlapSphere, filter = everything): Hit[] {
    const length = this.#ask(Query.overlapSphere, 'sphere', sphere, definitions.writeOverlapSphere, filter);
    return Array.from({ length }, (_, index) => hitAt(index));
  }

  /** One hit a body, nearest first. */
  overlapBox(box: OverlapBox, filter = everything): Hit[] {
    const length = this.#ask(Query.overlapBox, 'box', box, definitions.writeOverlapBox, filter);
    return Array.from({ length }, (_, index) => hitAt(index));
  }

  /** Leaves every hit in `hits`, and returns how many. */
  #ask<T>(kind: number, name: string, query: T, write: Write<T>, filter: QueryFilter): number {
    writeFilter(filter);
    input.within(name, query, write);
    for (;;) {
      const count = this.scene.backend.query(this.scene.handle, kind, input.words, hits.words);
      if (count * hitWords <= hits.words.length) return count;
      hits.size = 0;
      hits.reserve(count * hitWords);
    }
  }
}

/** Queries against the poses in a snapshot. They throw once the world has changed. */
export class Rewound extends Queries {
  dispose(): void {
    this.scene.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
