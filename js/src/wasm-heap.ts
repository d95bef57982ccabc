import type { Judge } from './backend.js';
import { PlinthError } from './errors.js';

type CName =
  | 'version'
  | 'simulation_id'
  | 'definitions'
  | 'last_error'
  | 'pool_create'
  | 'call'
  | 'object_destroy'
  | 'physics_use_host_rule'
  | `world_${'create' | 'destroy' | 'apply' | 'refusals' | 'step' | 'hash' | 'get_info' | 'get_settings'}`
  | `world_${'table' | 'character_state' | 'interpolated_debug_lines'}`
  | `world_${'queries' | 'rewind' | 'save' | 'restore' | 'start_recording' | 'stop_recording' | 'take_recording'}`
  | `queries_${'destroy' | 'ask' | 'ask_batch' | 'raycast_batch'}`
  | `snapshot_${'destroy' | 'to_bytes' | 'from_bytes' | 'get_info' | 'get_settings'}`
  | `snapshot_${'to' | 'from'}_bytes_against`
  | `snapshot_base_${'from_snapshot' | 'from_levels' | 'destroy' | 'key' | 'key_in'}`
  | `level_${'create' | 'from_cooked' | 'cook' | 'destroy' | 'get_info' | 'names'}`
  | `world_${'add_level' | 'remove_level' | 'add_level_shape'}`
  | `ragdoll_${'create' | 'with_ids' | 'destroy' | 'bodies' | 'rest_pose'}`
  | `world_${'add_ragdoll' | 'drive_ragdoll' | 'make_ragdoll_limp' | 'remove_ragdoll'}`
  | `world_${'set' | 'read'}_ragdoll_pose`
  | `replay_${'create' | 'destroy' | 'step' | 'seek' | 'get_info' | 'world'}`;

type CFunction = (...words: (number | bigint)[]) => number;

export type Exports = Record<`plinth_${CName}` | 'malloc' | 'free', CFunction> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
};

const utf8 = new TextDecoder();
/** This many are copied one by one, since a view to copy them from would be an object to collect. */
const fewWords = 64;

/** The module's memory. Any call may grow it, so ask for a view after the call, never before. */
export class Heap {
  readonly exports: Exports;
  /** Set just before the trap of a failed allocation. */
  exhausted = false;
  /** After a trap, which may leave anything in the memory half changed. */
  lost: PlinthError | undefined;
  /** What the module calls for each blow under a damage rule. */
  judge: Judge | undefined;
  #bytes = new Uint8Array();
  #words = new Uint32Array();
  #floats = new Float32Array();
  #scratch = 0;
  #scratchSize = 0;

  constructor(exports: Exports) {
    const entries = Object.entries(exports).map(([name, value]) => [
      name,
      typeof value === 'function' ? this.#guarded(value as CFunction) : value,
    ]);
    this.exports = Object.fromEntries(entries) as Exports;
  }

  // Growth detaches the old views, which then have no length.
  get bytes(): Uint8Array {
    return this.#bytes.length > 0 ? this.#bytes : (this.#bytes = new Uint8Array(this.exports.memory.buffer));
  }

  get words(): Uint32Array {
    return this.#words.length > 0 ? this.#words : (this.#words = new Uint32Array(this.exports.memory.buffer));
  }

  get floats(): Float32Array {
    return this.#floats.length > 0 ? this.#floats : (this.#floats = new Float32Array(this.exports.memory.buffer));
  }

  allocate(size: number): number {
    const at = size < 2 ** 31 ? this.exports.malloc(size) : 0;
    if (at === 0) throw new PlinthError('out-of-memory', `the wasm module has no room for ${size} more bytes`);
    return at;
  }

  /** Room for one call's arguments. */
  scratch(size: number): number {
    if (size > this.#scratchSize) {
      const at = this.allocate(size + (size >>> 2));
      this.exports.free(this.#scratch);
      this.#scratch = at;
      this.#scratchSize = size + (size >>> 2);
    }
    return this.#scratch;
  }

  /** Copies an array to the scratch space, leaving `extra` bytes after it. */
  put(array: Uint8Array | Uint32Array | Float32Array, extra = 0): number {
    const at = this.scratch(array.byteLength + extra);
    if (array.BYTES_PER_ELEMENT === 1) this.bytes.set(array, at);
    else if (array instanceof Uint32Array) this.words.set(array, at / 4);
    else this.floats.set(array, at / 4);
    return at;
  }

  /** Copies the first `count` words of an array to the scratch space. */
  putWords(array: Uint32Array, count: number): number {
    if (count > fewWords) return this.put(array.subarray(0, count));
    const at = this.scratch(4 * count);
    const { words } = this;
    for (let i = 0; i < count; i++) words[(at >> 2) + i] = array[i];
    return at;
  }

  get(at: number, count: number, into: Uint32Array, offset = 0): void {
    const { words } = this;
    const first = at >> 2;
    if (count > fewWords) into.set(words.subarray(first, first + count), offset);
    else for (let i = 0; i < count; i++) into[offset + i] = words[first + i];
  }

  text(at: number): string {
    return utf8.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }

  /** The parameters are spelt out, since a rest parameter would allocate. A function ignores those it does not have. */
  #guarded(call: CFunction): CFunction {
    return (a, b, c, d, e, f, g, h, i, j, k) => {
      if (this.lost) throw this.lost;
      try {
        return call(a, b, c, d, e, f, g, h, i, j, k);
      } catch (cause) {
        const [code, what] = this.exhausted
          ? (['out-of-memory', 'ran out of memory'] as const)
          : (['internal', 'crashed'] as const);
        throw (this.lost = new PlinthError(code, `the wasm module ${what}, and all of its worlds are lost`, { cause }));
      }
    };
  }
}
