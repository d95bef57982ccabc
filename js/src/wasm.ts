// The back end over the wasm module's C ABI. No view of its memory leaves this file, so growth invalidates nothing.
import { type Backend, filterWords, hitWords, type Judge, ReplyLane, type StepReport } from './backend.js';
import { tables } from './definitions.js';
import { errorOfStatus, type PlinthError, type Refusal } from './errors.js';
import { BodyLane, PoseLane, RayLane, RayResultLane } from './lanes.js';
import { type Exports, Heap } from './wasm-heap.js';
import { importsFor } from './wasm-imports.js';

const Status = { ok: 0, shortBuffer: 3, refused: 5 } as const;
/** Of the C structs that cross with their size. */
const Size = {
  filter: 4 * filterWords + 8,
  view: 16,
  stepReport: 12,
  worldInfo: 16,
  snapshotInfo: 16,
  replayInfo: 24,
  skeletonPose: 4 * PoseLane.stride + 8,
} as const;

export async function instantiate(module: WebAssembly.Module): Promise<Backend> {
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  if (!names.includes('plinth_definitions')) throw new Error('it is some other module');
  const imports = importsFor(module, () => heap);
  const instance = await WebAssembly.instantiate(module, imports);
  const heap: Heap = new Heap(instance.exports as unknown as Exports);
  heap.exports._initialize();
  return new WasmBackend(heap);
}

class WasmBackend implements Backend {
  readonly name = 'wasm';
  readonly #heap: Heap;
  readonly #c: Exports;
  /** Room for the small outputs of one call. */
  readonly #out: number;
  /** Room for a `plinth_query_filter`. */
  readonly #filter: number;
  readonly #destroyers;

  constructor(heap: Heap) {
    const c = heap.exports;
    this.#heap = heap;
    this.#c = c;
    this.#out = heap.allocate(64);
    this.#filter = heap.allocate(Size.filter);
    this.#destroyers = [
      c.plinth_world_destroy,
      c.plinth_snapshot_destroy,
      c.plinth_queries_destroy,
      c.plinth_replay_destroy,
      c.plinth_level_destroy,
      c.plinth_snapshot_base_destroy,
      c.plinth_ragdoll_destroy,
      c.plinth_object_destroy,
    ];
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

  call(
    code: number,
    first: number | undefined,
    second: number | undefined,
    args: Uint32Array,
    words: number,
    reply: Uint32Array,
  ): number | undefined {
    const at = this.#heap.putWords(args, words);
    const status = this.#c.plinth_call(code, first ?? 0, second ?? 0, at, 4 * words, 0, this.#out);
    const size = this.#output(1) / 4;
    reply[ReplyLane.status] = status;
    reply[ReplyLane.words] = size;
    if (ReplyLane.result + size <= reply.length) this.#heap.get(this.#output(0), size, reply, ReplyLane.result);
    return this.#output(2);
  }

  copyReply(into: Uint32Array): void {
    this.#heap.get(this.#output(0), this.#output(1) / 4, into);
  }

  lastError(): string {
    return this.#heap.text(this.#c.plinth_last_error());
  }

  setDamageRule(physics: number, id: number, judge: Judge): void {
    this.#heap.judge = judge;
    this.#check(this.#c.plinth_physics_use_host_rule(physics, id));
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
    return this.#hashResult(this.#c.plinth_world_hash(world, this.#out));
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
    return this.#copyLent(this.#c.plinth_world_table(world, table, this.#out, this.#out + 4), 1, into);
  }

  readChanged(world: number, rows: Float32Array): boolean {
    const lend = this.#c.plinth_world_table;
    const first = this.#result(lend(world, tables.bodies.code, this.#out, this.#out + 4)) >> 2;
    if (this.#output(1) !== rows.length) return false;
    const changed = this.#result(lend(world, tables.changedRows.code, this.#out, this.#out + 4)) >> 2;
    const count = this.#output(1);
    const { words, floats } = this.#heap;
    for (let i = 0; i < count; i++) {
      const at = BodyLane.stride * words[changed + i];
      for (let lane = at; lane < at + BodyLane.stride; lane++) rows[lane] = floats[first + lane];
    }
    return true;
  }

  characterState(world: number, id: number, into: Uint32Array): boolean {
    const at = this.#heap.scratch(into.byteLength);
    const found = this.#result(this.#c.plinth_world_character_state(world, id, at, into.byteLength, this.#out));
    this.#heap.get(at, into.length, into);
    return found !== 0;
  }

  debugLines(world: number, view: Uint32Array, alpha: number, into: Uint32Array): number {
    const draw = this.#c.plinth_world_interpolated_debug_lines;
    const status = draw(world, this.#heap.put(view), Size.view, alpha, this.#out, this.#out + 4);
    return this.#copyLent(status, 8, into);
  }

  queries(world: number): number {
    return this.#c.plinth_world_queries(world);
  }

  rewind(world: number, snapshot: number): number {
    return this.#result(this.#c.plinth_world_rewind(world, snapshot, this.#out));
  }

  ask(queries: number, code: number, words: number, input: Uint32Array, hits: Uint32Array, surfaces: Uint32Array) {
    const capacity = surfaces.length;
    const found = this.#scratchWithFilter(input, words, 4 * (words + (hitWords + 1) * capacity));
    const beside = found + 4 * hitWords * capacity;
    const query = beside + 4 * capacity;
    const memory = this.#heap.words;
    for (let i = 0; i < words; i++) memory[query / 4 + i] = input[i];
    const { plinth_queries_ask: ask } = this.#c;
    const status = ask(queries, code, query, 4 * words, this.#filter, Size.filter, found, beside, capacity, this.#out);
    const count = this.#result(status === Status.shortBuffer ? Status.ok : status);
    this.#heap.get(found, hitWords * Math.min(count, capacity), hits);
    this.#heap.get(beside, Math.min(count, capacity), surfaces);
    return count;
  }

  askBatch(
    queries: number,
    code: number,
    inputs: Uint32Array,
    filter: Uint32Array,
    hits: Uint32Array,
    surfaces: Uint32Array,
    counts: Uint32Array,
  ): void {
    const [size, capacity] = [counts.length, surfaces.length];
    if (size === 0) return;
    const batch = this.#scratchWithFilter(filter, 0, inputs.byteLength + 4 * ((hitWords + 1) * capacity + size));
    const found = batch + inputs.byteLength;
    const beside = found + 4 * hitWords * capacity;
    const totals = beside + 4 * capacity;
    this.#heap.words.set(inputs, batch / 4);
    const [ask, each] = [this.#c.plinth_queries_ask_batch, inputs.byteLength / size];
    this.#check(ask(queries, code, batch, each, size, this.#filter, Size.filter, found, beside, capacity, totals));
    this.#heap.get(found, hitWords * capacity, hits);
    this.#heap.get(beside, capacity, surfaces);
    this.#heap.get(totals, size, counts);
  }

  raycastBatch(queries: number, filter: Uint32Array, rays: Float32Array, results: Float32Array): void {
    const count = rays.length / RayLane.stride;
    const lanes = RayResultLane.stride * count;
    const input = this.#scratchWithFilter(filter, 0, rays.byteLength + 4 * lanes);
    const output = input + rays.byteLength;
    this.#heap.floats.set(rays, input / 4);
    this.#check(this.#c.plinth_queries_raycast_batch(queries, input, count, this.#filter, Size.filter, output, count));
    results.set(this.#heap.floats.subarray(output / 4, output / 4 + lanes));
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

  createLevel(commands: Uint8Array): number {
    return this.#result(this.#c.plinth_level_create(this.#heap.put(commands), commands.length, this.#out));
  }

  levelFromCooked(bytes: Uint8Array): number {
    return this.#result(this.#c.plinth_level_from_cooked(this.#heap.put(bytes), bytes.length, this.#out));
  }

  cookLevel(level: number): Uint8Array {
    return this.#lentBytes(this.#c.plinth_level_cook(level, this.#out, this.#out + 4));
  }

  levelInfo(level: number, into: Uint32Array): void {
    const at = this.#heap.scratch(into.byteLength);
    this.#check(this.#c.plinth_level_get_info(level, at, into.byteLength));
    this.#heap.get(at, into.length, into);
  }

  levelNames(level: number, kind: number) {
    const first = this.#result(this.#c.plinth_level_names(level, kind, this.#out, this.#out + 4)) / 4;
    const { words } = this.#heap;
    return Array.from({ length: this.#output(1) }, (_, index) => ({
      text: this.#heap.text(words[first + 2 * index]),
      number: words[first + 2 * index + 1],
    }));
  }

  addLevel(world: number, level: number, placement: Uint32Array): void {
    this.#check(this.#c.plinth_world_add_level(world, level, this.#heap.put(placement), placement.byteLength));
  }

  removeLevel(world: number, level: number, idOffset: number): void {
    this.#check(this.#c.plinth_world_remove_level(world, level, idOffset));
  }

  addLevelShape(world: number, id: number, level: number, body: number): void {
    this.#check(this.#c.plinth_world_add_level_shape(world, id, level, body));
  }

  baseFromSnapshot(snapshot: number): number {
    return this.#result(this.#c.plinth_snapshot_base_from_snapshot(snapshot, this.#out));
  }

  baseFromLevels(levels: number[]): number {
    const list = this.#heap.put(Uint32Array.from(levels));
    return this.#result(this.#c.plinth_snapshot_base_from_levels(list, levels.length, this.#out));
  }

  baseKey(base: number): bigint {
    return this.#hashResult(this.#c.plinth_snapshot_base_key(base, this.#out));
  }

  baseKeyIn(bytes: Uint8Array): bigint {
    return this.#hashResult(this.#c.plinth_snapshot_base_key_in(this.#heap.put(bytes), bytes.length, this.#out));
  }

  snapshotToBytesAgainst(snapshot: number, base: number): Uint8Array {
    return this.#lentBytes(this.#c.plinth_snapshot_to_bytes_against(snapshot, base, this.#out, this.#out + 4));
  }

  snapshotFromBytesAgainst(bytes: Uint8Array, base: number): number {
    const at = this.#heap.put(bytes);
    return this.#result(this.#c.plinth_snapshot_from_bytes_against(at, bytes.length, base, this.#out));
  }

  createRagdoll(skeleton: Uint32Array, settings: Uint32Array, firstBody: number, firstJoint: number): number {
    const bones = this.#heap.put(skeleton, settings.byteLength);
    const fit = bones + skeleton.byteLength;
    this.#heap.words.set(settings, fit / 4);
    const create = this.#c.plinth_ragdoll_create;
    return this.#result(create(bones, skeleton.byteLength, fit, settings.byteLength, firstBody, firstJoint, this.#out));
  }

  ragdollWithIds(ragdoll: number, firstBody: number, firstJoint: number): number {
    return this.#result(this.#c.plinth_ragdoll_with_ids(ragdoll, firstBody, firstJoint, this.#out));
  }

  ragdollBodies(ragdoll: number, into: Uint32Array): number {
    return this.#copyLent(this.#c.plinth_ragdoll_bodies(ragdoll, this.#out, this.#out + 4), 1, into);
  }

  ragdollRestPose(ragdoll: number, into: Uint32Array): number {
    return this.#copyLent(this.#c.plinth_ragdoll_rest_pose(ragdoll, this.#out, this.#out + 4), PoseLane.stride, into);
  }

  addRagdoll(world: number, ragdoll: number, pose: Uint32Array, before: Uint32Array, seconds: number): void {
    this.#check(this.#c.plinth_world_add_ragdoll(world, ragdoll, ...this.#putPoses(pose, before), seconds));
  }

  setRagdollPose(world: number, ragdoll: number, pose: Uint32Array, before: Uint32Array, seconds: number): void {
    this.#check(this.#c.plinth_world_set_ragdoll_pose(world, ragdoll, ...this.#putPoses(pose, before), seconds));
  }

  driveRagdoll(world: number, ragdoll: number, pose: Uint32Array, drive: Uint32Array): void {
    const at = this.#heap.put(drive, Size.skeletonPose + pose.byteLength);
    const target = this.#writePose(pose, at + drive.byteLength);
    this.#check(this.#c.plinth_world_drive_ragdoll(world, ragdoll, target, at, drive.byteLength));
  }

  makeRagdollLimp(world: number, ragdoll: number): void {
    this.#check(this.#c.plinth_world_make_ragdoll_limp(world, ragdoll));
  }

  removeRagdoll(world: number, ragdoll: number): void {
    this.#check(this.#c.plinth_world_remove_ragdoll(world, ragdoll));
  }

  readRagdollPose(world: number, ragdoll: number, pose: Uint32Array): void {
    const at = this.#heap.put(pose);
    const count = pose.length / PoseLane.stride - 1;
    this.#check(this.#c.plinth_world_read_ragdoll_pose(world, ragdoll, at, at + 4 * PoseLane.stride, count));
    this.#heap.get(at, pose.length, pose);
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

  /** Fills `#filter` from the wire form at `first` in `source`, and returns `size` bytes of scratch space. */
  #scratchWithFilter(source: Uint32Array, first: number, size: number): number {
    const ignored = source[first + filterWords];
    const list = this.#heap.scratch(4 * ignored + size);
    const { words } = this.#heap;
    const filter = this.#filter / 4;
    for (let i = 0; i < filterWords; i++) words[filter + i] = source[first + i];
    words[filter + filterWords] = list;
    words[filter + filterWords + 1] = ignored;
    for (let i = 0; i < ignored; i++) words[list / 4 + i] = source[first + filterWords + 1 + i];
    return list + 4 * ignored;
  }

  /** Writes a `plinth_skeleton_pose` at `at`, with the words of `pose` after it, and returns `at`. Null for none. */
  #writePose(pose: Uint32Array, at: number): number {
    if (pose.length === 0) return 0;
    const { words } = this.#heap;
    const copy = at + Size.skeletonPose;
    words.set(pose, copy / 4);
    words.copyWithin(at / 4, copy / 4, copy / 4 + PoseLane.stride);
    words[at / 4 + PoseLane.stride] = copy + 4 * PoseLane.stride;
    words[at / 4 + PoseLane.stride + 1] = pose.length / PoseLane.stride - 1;
    return at;
  }

  #putPoses(pose: Uint32Array, before: Uint32Array): [number, number] {
    const at = this.#heap.scratch(2 * Size.skeletonPose + pose.byteLength + before.byteLength);
    return [this.#writePose(pose, at), this.#writePose(before, at + Size.skeletonPose + pose.byteLength)];
  }

  #check(status: number): void {
    if (status !== Status.ok) throw errorOfStatus(status, this.lastError());
  }

  /** Checks a call, and returns the first word of its output. */
  #result(status: number): number {
    this.#check(status);
    return this.#output(0);
  }

  #hashResult(status: number): bigint {
    return BigInt(this.#result(status)) | (BigInt(this.#output(1)) << 32n);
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
