// The back end over the wasm module's C ABI. No view of its memory leaves this file, so growth invalidates nothing.
import { type Backend, filterWords, hitWords, Query, type StepReport, Table } from './backend.js';
import { errorOfStatus, type PlinthError, type Refusal } from './errors.js';
import { BodyLane } from './lanes.js';
import { type Exports, Heap } from './wasm-heap.js';
import { importsFor } from './wasm-imports.js';

const Status = { ok: 0, shortBuffer: 3, refused: 5 } as const;
/** Of the C structs that cross with their size. */
const Size = {
  filter: 4 * filterWords,
  view: 16,
  stepReport: 12,
  worldInfo: 16,
  snapshotInfo: 16,
  replayInfo: 24,
} as const;

export async function instantiate(module: WebAssembly.Module): Promise<Backend> {
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  if (!names.includes('plinth_definitions')) throw new Error('it is some other module');
  const host = importsFor(module, () => heap);
  const instance = await WebAssembly.instantiate(module, host.imports);
  const heap: Heap = new Heap(instance.exports as unknown as Exports);
  heap.exports._initialize();
  return new WasmBackend(heap, host.loadInflater);
}

class WasmBackend implements Backend {
  readonly name = 'wasm';
  readonly prepareReplays: () => Promise<void>;
  readonly #heap: Heap;
  readonly #c: Exports;
  /** Room for the small outputs of one call. */
  readonly #out: number;
  readonly #tables;
  readonly #destroyers;
  readonly #casts;

  constructor(heap: Heap, prepareReplays: () => Promise<void>) {
    const c = heap.exports;
    this.prepareReplays = prepareReplays;
    this.#heap = heap;
    this.#c = c;
    this.#out = heap.allocate(64);
    this.#tables = [
      { lend: c.plinth_world_bodies, words: BodyLane.stride },
      { lend: c.plinth_world_characters, words: 11 },
      { lend: c.plinth_world_joints, words: 5 },
      { lend: c.plinth_world_events, words: 11 },
      { lend: c.plinth_world_changed_rows, words: 1 },
      { lend: c.plinth_world_teleported, words: 1 },
    ];
    this.#destroyers = [
      c.plinth_world_destroy,
      c.plinth_snapshot_destroy,
      c.plinth_queries_destroy,
      c.plinth_replay_destroy,
    ];
    this.#casts = [c.plinth_queries_raycast, c.plinth_queries_sphere_cast, c.plinth_queries_shape_cast];
  }

  get lost(): PlinthError | undefined {
    return this.#heap.lost;
  }

  identity(): string {
    return `${this.#heap.text(this.#c.plinth_version())}/${this.#c.plinth_definitions() >>> 0}`;
  }

  simulationId(): string {
    return this.#heap.text(this.#c.plinth_simulation_id());
  }

  createPool(): number {
    return this.#result(this.#c.plinth_pool_create(1, this.#out));
  }

  createWorld(settings: Uint32Array, pool: number): number {
    return this.#result(this.#c.plinth_world_create(this.#heap.put(settings), settings.byteLength, pool, this.#out));
  }

  destroy(kind: number, handle: number): void {
    if (!this.lost) this.#destroyers[kind](handle);
  }

  apply(world: number, commands: Uint8Array): Refusal[] | undefined {
    const status = this.#c.plinth_world_apply(world, this.#heap.put(commands), commands.length);
    if (status !== Status.refused) {
      this.#check(status);
      return undefined;
    }
    const first = this.#result(this.#c.plinth_world_refusals(world, this.#out, this.#out + 4));
    return Array.from({ length: this.#output(1) }, (_, index) => {
      const at = first / 4 + 5 * index;
      const [op, field, reason, message] = [0, 1, 2, 3].map((i) => this.#heap.text(this.#heap.words[at + i]));
      return { index: this.#heap.words[at + 4], op, field, reason, message };
    });
  }

  step(world: number): StepReport | undefined {
    const contactsOverflowed = this.#result(this.#c.plinth_world_step(world, this.#out, Size.stepReport)) !== 0;
    const droppedEvents = this.#output(1);
    if (!contactsOverflowed && droppedEvents === 0 && this.#heap.bytes[this.#output(2)] === 0) return undefined;
    return { contactsOverflowed, droppedEvents, warning: this.#heap.text(this.#output(2)) };
  }

  hash(world: number): bigint {
    const low = this.#result(this.#c.plinth_world_hash(world, this.#out));
    return (BigInt(this.#output(1)) << 32n) | BigInt(low);
  }

  info(world: number, into: Float64Array): void {
    this.#check(this.#c.plinth_world_get_info(world, this.#out, Size.worldInfo));
    into[0] = this.#longOutput(0);
    into[1] = this.#longOutput(2);
  }

  settings(world: number, into: Uint32Array): void {
    const at = this.#heap.scratch(into.byteLength);
    this.#check(this.#c.plinth_world_get_settings(world, at, into.byteLength));
    this.#heap.get(at, into.length, into);
  }

  read(world: number, table: number, into: Uint32Array): number {
    const { lend, words } = this.#tables[table];
    return this.#copyLent(lend(world, this.#out, this.#out + 4), words, into);
  }

  readChanged(world: number, rows: Float32Array): boolean {
    const first = this.#result(this.#tables[Table.bodies].lend(world, this.#out, this.#out + 4)) >> 2;
    if (this.#output(1) * BodyLane.stride !== rows.length) return false;
    const changed = this.#result(this.#c.plinth_world_changed_rows(world, this.#out, this.#out + 4)) >> 2;
    const count = this.#output(1);
    const { words, floats } = this.#heap;
    for (let i = 0; i < count; i++) {
      const at = BodyLane.stride * words[changed + i];
      for (let lane = at; lane < at + BodyLane.stride; lane++) rows[lane] = floats[first + lane];
    }
    return true;
  }

  debugLines(world: number, view: Uint32Array, into: Uint32Array): number {
    const status = this.#c.plinth_world_debug_lines(world, this.#heap.put(view), Size.view, this.#out, this.#out + 4);
    return this.#copyLent(status, 8, into);
  }

  queries(world: number): number {
    return this.#c.plinth_world_queries(world);
  }

  rewind(world: number, snapshot: number): number {
    return this.#result(this.#c.plinth_world_rewind(world, snapshot, this.#out));
  }

  query(queries: number, kind: number, input: Uint32Array, hits: Uint32Array): number {
    const filter = this.#heap.put(input, Math.max(hits.byteLength, 4 * hitWords));
    const query = filter + Size.filter;
    const found = filter + input.byteLength;
    const capacity = Math.floor(hits.length / hitWords);
    let count;
    if (kind < Query.overlapSphere) {
      this.#check(this.#casts[kind](queries, query, filter, Size.filter, found));
      count = this.#heap.words[found / 4] === 0 ? 0 : 1;
    } else {
      const overlap =
        kind === Query.overlapSphere ? this.#c.plinth_queries_overlap_sphere : this.#c.plinth_queries_overlap_box;
      const status = overlap(queries, query, filter, Size.filter, found, capacity, this.#out);
      count = this.#result(status === Status.shortBuffer ? Status.ok : status);
    }
    this.#heap.get(found, hitWords * Math.min(count, capacity), hits);
    return count;
  }

  raycastBatch(queries: number, filter: Uint32Array, rays: Float32Array, results: Float32Array): void {
    const count = rays.length / 7;
    const input = this.#heap.put(rays, 36 * count);
    const output = input + rays.byteLength;
    const { words } = this.#heap;
    for (let i = 0; i < filterWords; i++) words[this.#out / 4 + i] = filter[i];
    this.#check(this.#c.plinth_queries_raycast_batch(queries, input, count, this.#out, Size.filter, output, count));
    results.set(this.#heap.floats.subarray(output / 4, output / 4 + 9 * count));
  }

  save(world: number): number {
    return this.#result(this.#c.plinth_world_save(world, this.#out));
  }

  restore(world: number, snapshot: number): void {
    this.#check(this.#c.plinth_world_restore(world, snapshot));
  }

  snapshotToBytes(snapshot: number): Uint8Array {
    return this.#lentBytes(this.#c.plinth_snapshot_to_bytes(snapshot, this.#out, this.#out + 4));
  }

  snapshotFromBytes(bytes: Uint8Array): number {
    return this.#result(this.#c.plinth_snapshot_from_bytes(this.#heap.put(bytes), bytes.length, this.#out));
  }

  snapshotInfo(snapshot: number, settings: Uint32Array) {
    const at = this.#heap.scratch(settings.byteLength);
    this.#check(this.#c.plinth_snapshot_get_settings(snapshot, at, settings.byteLength));
    this.#heap.get(at, settings.length, settings);
    this.#check(this.#c.plinth_snapshot_get_info(snapshot, this.#out, Size.snapshotInfo));
    return { stepCount: this.#longOutput(0), exact: this.#output(2) !== 0 };
  }

  startRecording(world: number): void {
    this.#check(this.#c.plinth_world_start_recording(world));
  }

  stopRecording(world: number): void {
    this.#check(this.#c.plinth_world_stop_recording(world));
  }

  takeRecording(world: number): Uint8Array {
    return this.#lentBytes(this.#c.plinth_world_take_recording(world, this.#out, this.#out + 4));
  }

  createReplay(bytes: Uint8Array, pool: number): number {
    return this.#result(this.#c.plinth_replay_create(this.#heap.put(bytes), bytes.length, pool, this.#out));
  }

  replayStep(replay: number): boolean {
    return this.#result(this.#c.plinth_replay_step(replay, this.#out)) !== 0;
  }

  replaySeek(replay: number, step: number): void {
    this.#check(this.#c.plinth_replay_seek(replay, BigInt(step)));
  }

  replayInfo(replay: number) {
    this.#check(this.#c.plinth_replay_get_info(replay, this.#out, Size.replayInfo));
    return {
      steps: this.#longOutput(0),
      divergedStep: this.#longOutput(2),
      diverged: this.#output(4) !== 0,
      warnings: this.#heap.text(this.#output(5)),
    };
  }

  replayWorld(replay: number): number {
    return this.#c.plinth_replay_world(replay);
  }

  #check(status: number): void {
    if (status !== Status.ok) throw errorOfStatus(status, this.#heap.text(this.#c.plinth_last_error()));
  }

  /** Checks a call, and returns the first word of its output. */
  #result(status: number): number {
    this.#check(status);
    return this.#output(0);
  }

  #output(word: number): number {
    return this.#heap.words[(this.#out >> 2) + word];
  }

  #longOutput(word: number): number {
    return this.#output(word) + 2 ** 32 * this.#output(word + 1);
  }

  #copyLent(status: number, itemWords: number, into: Uint32Array): number {
    const first = this.#result(status);
    const words = itemWords * this.#output(1);
    if (words <= into.length) this.#heap.get(first, words, into);
    return words;
  }

  #lentBytes(status: number): Uint8Array {
    const first = this.#result(status);
    return this.#heap.bytes.slice(first, first + this.#output(1));
  }
}
