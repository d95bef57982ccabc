import type { Resource } from './backend.js';
import { type QueryDefinition, type QueryFilter, QueryMethods, writeQueryFilter } from './definitions.js';
import { expectArray, PlinthError } from './errors.js';
import { type Hit, HitBuffer } from './hits.js';
import { HitLane, RayLane, RayResultLane } from './lanes.js';
import { Writer } from './writer.js';

const everything: QueryFilter = {};
const input = new Writer();
const batchInput = new Writer();
const batchCounts = new Writer();
const found = new HitBuffer();

function badInput(message: string): never {
  throw new PlinthError('bad-input', message);
}

/** A batch as the C ABI takes it, with an integer in each lane that holds an id. */
function wordsOf(query: QueryDefinition<never>, batch: Float32Array): Uint32Array {
  batchInput.size = 0;
  batchInput.reserve(batch.length);
  const { words, floats } = batchInput;
  floats.set(batch);
  for (const lane of query.wholeLanes) {
    for (let at = lane; at < batch.length; at += query.words) {
      if (batch[at] >>> 0 !== batch[at]) badInput(`batch[${at}]: must be a whole number, got ${batch[at]}`);
      words[at] = batch[at];
    }
  }
  return words.subarray(0, batch.length);
}

/** Spatial questions. They see every command applied so far, and ties go to the lower id. */
export class Queries extends QueryMethods {
  /** @internal */
  readonly scene: Resource;

  /** @internal */
  constructor(scene: Resource) {
    super();
    this.scene = scene;
  }

  /** As `raycastHitBatch`, but faster, with less in each result. `RayLane` and `RayResultLane` give the layouts. */
  raycastBatch(rays: Float32Array, results: Float32Array, filter = everything): void {
    expectArray('rays', rays, 'Float32Array');
    expectArray('results', results, 'Float32Array');
    if (rays.length % RayLane.stride !== 0) {
      badInput(`rays: must hold ${RayLane.stride} numbers a ray, got ${rays.length}`);
    }
    const wanted = (rays.length / RayLane.stride) * RayResultLane.stride;
    if (results.length < wanted) badInput(`results: needs room for ${wanted} numbers, and has ${results.length}`);
    input.size = 0;
    input.within('filter', filter, writeQueryFilter);
    this.scene.backend.raycastBatch(this.scene.handle, input.words, rays, results);
  }

  /** @internal */
  protected nearest<Input>(query: QueryDefinition<Input>, asked: Input, filter = everything): Hit | undefined {
    return this.#ask(query, asked, filter) > 0 ? found.hit(0) : undefined;
  }

  /** @internal */
  protected all<Input>(query: QueryDefinition<Input>, asked: Input, filter = everything): Hit[] {
    return Array.from({ length: this.#ask(query, asked, filter) }, (_, index) => found.hit(index));
  }

  /** @internal */
  protected batch(
    query: QueryDefinition<never>,
    batch: Float32Array,
    hits: Float32Array,
    counts?: Uint32Array,
    filter = everything,
  ): void {
    expectArray('batch', batch, 'Float32Array');
    expectArray('hits', hits, 'Float32Array');
    if (query.findsAll) expectArray('counts', counts, 'Uint32Array');
    const size = batch.length / query.words;
    if (size % 1 !== 0) badInput(`batch: must hold ${query.words} numbers a query, got ${batch.length}`);
    if (counts && counts.length < size) badInput(`counts: needs room for ${size} numbers, and has ${counts.length}`);
    const share = query.findsAll ? Math.floor(hits.length / HitLane.stride / Math.max(size, 1)) : 1;
    const rows = share * size;
    if (hits.length < rows * HitLane.stride) {
      badInput(`hits: needs room for ${rows * HitLane.stride} numbers, and has ${hits.length}`);
    }
    input.size = 0;
    input.within('filter', filter, writeQueryFilter);
    found.holds(rows);
    batchCounts.size = 0;
    batchCounts.reserve(size);
    const totals = (counts ?? batchCounts.words).subarray(0, size);
    const { backend, handle } = this.scene;
    const surfaces = found.surfaces.subarray(0, rows);
    backend.askBatch(handle, query.code, wordsOf(query, batch), input.words, found.words, surfaces, totals);
    hits.fill(0, 0, rows * HitLane.stride);
    for (let i = 0; i < size; i++) {
      for (let row = i * share; row < i * share + Math.min(totals[i], share); row++) found.copyToLanes(row, hits);
    }
  }

  /** Leaves every hit in `found`, and returns how many. */
  #ask<Input>(query: QueryDefinition<Input>, asked: Input, filter: QueryFilter): number {
    input.size = 0;
    input.within(query.parameter, asked, query.write);
    input.within('filter', filter, writeQueryFilter);
    const { backend, handle } = this.scene;
    for (;;) {
      const count = backend.ask(handle, query.code, query.words, input.words, found.words, found.surfaces);
      if (found.holds(count)) return count;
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
