// Runs game logic from a wasm module. docs/guests.md gives the interface, and plinth/guest.hpp is its other side.
import { expectArray, messageOf, PlinthError, type Refusal } from './errors.js';
import { exportGlobals, GuestGlobals, startName } from './guest-globals.js';
import { guestImports } from './guest-imports.js';
import { GuestMemory } from './guest-memory.js';
import { faultOf, type Log, runtimeImports } from './guest-runtime.js';
import { BodyLane, CharacterLane, EventLane, JointLane } from './lanes.js';
import type { World } from './world.js';

const interfaceVersion = 1;
const pageSize = 65536;
const headerBytes = 56;
const noInput = new Uint8Array();

interface GuestExports {
  memory: WebAssembly.Memory;
  plinth_guest_version(): number;
  plinth_frame(size: number): number;
  tick(frame: number): number;
  _initialize?(): void;
  [startName]?(): void;
}

export interface GuestOptions {
  /** Gets what an AssemblyScript guest passes to `console` and `trace`. Default: the host's console. */
  log?: Log | undefined;
}

export class GuestError extends PlinthError {
  override readonly name = 'GuestError';
  /** When there are some, the tick's other commands were applied and the guest can go on. */
  readonly refusals: readonly Refusal[];

  constructor(message: string, refusals: readonly Refusal[] = [], options?: ErrorOptions) {
    super('guest', message, options);
    this.refusals = refusals;
  }
}

export class Guest {
  readonly #world: World;
  readonly #module: WebAssembly.Module;
  /** Tells this guest's saved memory from another's. */
  readonly #checksum: number;
  readonly #memory = new GuestMemory(() => this.#exports?.memory ?? this.#running().memory);
  readonly #log: Log;
  #exports: GuestExports | undefined;
  #globals = new GuestGlobals();
  /** Why its memory cannot be trusted. */
  #failure: string | undefined;

  /** @internal */
  constructor(world: World, module: WebAssembly.Module, checksum: number, log: Log) {
    this.#world = world;
    this.#module = module;
    this.#checksum = checksum;
    this.#log = log;
    this.#start();
  }

  /**
   * Gives the guest the last step's rows and events, and applies the commands that it returns. Step the world next.
   * If it traps or gives a bad pointer, this throws and applies nothing, and the guest stays stopped until `restore`.
   */
  tick(input: Uint8Array = noInput): void {
    expectArray('input', input, 'Uint8Array');
    const exports = this.#running();
    this.#world.scene.expectAlive();
    let commands;
    try {
      const [at, size] = this.#memory.words('its reply', exports.tick(this.#writeFrame(exports, input)), 2);
      commands = new Uint8Array(this.#memory.buffer('its commands', at, size, 1), size > 0 ? at : 0, size);
    } catch (cause) {
      const { verb, reason } = faultOf(cause);
      this.#failure = `${verb} at step ${this.#world.stepCount}: ${reason}`;
      throw new GuestError(`the guest ${this.#failure}`, [], { cause });
    }
    const refusals = this.#world.apply(commands);
    if (refusals.length === 0) return;
    const others = refusals.length > 1 ? ` (and ${refusals.length - 1} more)` : '';
    const message = `the guest gave a bad command at step ${this.#world.stepCount}: ${refusals[0].message}${others}`;
    throw new GuestError(message, refusals);
  }

  /** A copy of the guest's memory, to keep beside the world's snapshot of the same step. */
  save(): Uint8Array {
    const { buffer } = this.#running().memory;
    const saved = new Uint8Array(buffer.byteLength + this.#globals.byteLength + 4);
    saved.set(new Uint8Array(buffer));
    this.#globals.save(new DataView(saved.buffer, buffer.byteLength));
    new DataView(saved.buffer).setUint32(saved.length - 4, this.#checksum, true);
    return saved;
  }

  /** Takes the guest back to what `save` gave, in this process or another. It also revives one that has stopped. */
  restore(saved: Uint8Array): void {
    expectArray('saved', saved, 'Uint8Array');
    const size = saved.length - this.#globals.byteLength - 4;
    if (
      size < 0 ||
      size % pageSize !== 0 ||
      new DataView(saved.buffer, saved.byteOffset).getUint32(saved.length - 4, true) !== this.#checksum
    ) {
      throw new PlinthError('bad-input', 'saved: is cut short, or is the memory of a different guest module');
    }
    // Memory cannot shrink, and a trap leaves the stack pointer adrift: both take a new instance.
    let exports = this.#exports;
    if (!exports || this.#failure !== undefined || exports.memory.buffer.byteLength > size) exports = this.#start();
    exports.memory.grow((size - exports.memory.buffer.byteLength) / pageSize);
    new Uint8Array(exports.memory.buffer).set(saved.subarray(0, size));
    this.#globals.restore(new DataView(saved.buffer, saved.byteOffset + size));
    this.#failure = undefined;
  }

  #running(): GuestExports {
    if (this.#exports && this.#failure === undefined) return this.#exports;
    throw new GuestError(`the guest is stopped until it is restored, since it ${this.#failure ?? 'did not start'}`);
  }

  #start(): GuestExports {
    const plinth = guestImports(this.#world, this.#memory);
    const env = runtimeImports(this.#memory, this.#log);
    for (const { module, name } of WebAssembly.Module.imports(this.#module)) {
      if (!Object.hasOwn(module === 'plinth' ? plinth : module === 'env' ? env : {}, name)) {
        throw new GuestError(`the guest imports ${module}.${name}, and may import only Plinth's queries and reads`);
      }
    }
    const exported = WebAssembly.Module.exports(this.#module);
    for (const wanted of ['memory', 'plinth_guest_version', 'plinth_frame', 'tick']) {
      const kind = wanted === 'memory' ? 'memory' : 'function';
      if (!exported.some((entry) => entry.name === wanted && entry.kind === kind)) {
        throw new GuestError(`the guest does not export ${wanted}`);
      }
    }
    try {
      const instance = new WebAssembly.Instance(this.#module, { plinth, env });
      const exports = instance.exports as unknown as GuestExports;
      const version = exports.plinth_guest_version();
      if (version !== interfaceVersion)
        throw new Error(`it has interface ${version}, and this host ${interfaceVersion}`);
      this.#exports = exports;
      this.#globals = new GuestGlobals(instance.exports);
      exports[startName]?.();
      exports._initialize?.();
      return exports;
    } catch (cause) {
      throw new GuestError(`the guest could not start: ${faultOf(cause).reason}`, [], { cause });
    }
  }

  /** Copies the frame to room that the guest sets aside, and returns its address. */
  #writeFrame(exports: GuestExports, input: Uint8Array): number {
    const { bodies, characters, joints, events, stepCount, settings } = this.#world;
    const size = headerBytes + bodies.byteLength + characters.byteLength + joints.byteLength + events.byteLength;
    const start = exports.plinth_frame(size + input.length) >>> 0;
    const buffer = this.#memory.buffer('its frame', start, size + input.length, 8);
    const [words, floats] = [new Uint32Array(buffer, start, size / 4), new Float32Array(buffer, start, size / 4)];
    words[0] = stepCount % 2 ** 32;
    words[1] = stepCount / 2 ** 32;
    floats[2] = settings.hz;
    words[3] = 0;

    let slot = 4;
    let end = headerBytes / 4;
    const append = (table: Float32Array, stride: number) => {
      words[slot++] = start + 4 * end;
      words[slot++] = table.length / stride;
      floats.set(table, end);
      end += table.length;
    };
    append(bodies, BodyLane.stride);
    append(characters, CharacterLane.stride);
    append(joints, JointLane.stride);
    append(events, EventLane.stride);
    // A guest gets events as the C ABI lays them out, with integers in the first lanes.
    for (let at = end - events.length; at < end; at += EventLane.stride) {
      for (let lane = at; lane < at + EventLane.point; lane++) words[lane] = floats[lane];
    }
    words[slot++] = start + size;
    words[slot] = input.length;
    new Uint8Array(buffer, start + size).set(input);
    return start;
  }
}

function compile(bytes: Uint8Array): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>).catch((cause: unknown) => {
    throw new GuestError(`the guest is not a valid wasm module: ${messageOf(cause)}`, [], { cause });
  });
}

/** Starts a guest, from the bytes of its wasm file, as the game logic of `world`. */
export async function loadGuest(bytes: Uint8Array, world: World, options: GuestOptions = {}): Promise<Guest> {
  expectArray('bytes', bytes, 'Uint8Array');
  const log: Log = options.log ?? ((text, level) => console[level]('%s', text));
  if (typeof log !== 'function') throw new PlinthError('bad-input', 'log: must be a function');
  let module = await compile(bytes);
  if (WebAssembly.Module.exports(module).some(({ name }) => name === 'plinth_state_in_globals')) {
    module = await compile(exportGlobals(bytes));
  }
  const fnv1a = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261);
  return new Guest(world, module, fnv1a >>> 0, log);
}
