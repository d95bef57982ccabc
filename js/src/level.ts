import { type Backend, type Handle, hashText, Resource } from './backend.js';
import { CommandBuffer } from './command-buffer.js';
import type { Commands } from './definitions.js';
import { expectArray, expectMadeBy } from './errors.js';
import { type BackendOptions, loadBackend, type OwnModule } from './load.js';
import type { Like, Quat, Vec3, Writer } from './writer.js';

/** Where one copy of a level is in a world, and which ids it has there. */
export interface Placement {
  /** Of the level's origin. Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Added to the id of each body and joint. Default: 0. */
  idOffset?: number | undefined;
}

/** @internal */
export function writePlacement(out: Writer, placement: Like<Placement>): void {
  out.only(placement, ['position', 'rotation', 'idOffset']);
  out.vec3('position', placement.position ?? [0, 0, 0]);
  out.quat('rotation', placement.rotation ?? [0, 0, 0, 1]);
  out.whole('idOffset', placement.idOffset ?? 0);
}

/** In the order of the C ABI's PLINTH_NAMES_ values. */
const nameKinds = ['bodies', 'joints', 'layers', 'surfaces'] as const;

/** The words of a `plinth_level_info`. */
const InfoLane = { keyLow: 0, keyHigh: 1, bodyCount: 2, lastId: 3, min: 4, max: 7, stride: 10 } as const;

/** Bodies and joints whose shapes are already built, so that adding them to a world costs little. */
export class Level {
  /** A hash of its shapes and commands: the same in every process, and after cooking. */
  readonly key: string;
  readonly bodyCount: number;
  /** Its highest body or joint id. Copies whose `idOffset`s are this far apart share no id. */
  readonly lastId: number;
  /** Of its bodies as they start, in its own space. */
  readonly bounds: { min: [number, number, number]; max: [number, number, number] };
  /** @internal */
  readonly resource: Resource;

  /** @internal */
  constructor(backend: Backend, handle: Handle) {
    this.resource = new Resource(backend, handle, 'level');
    const words = new Uint32Array(InfoLane.stride);
    backend.levelInfo(handle, words);
    const [minX, minY, minZ, maxX, maxY, maxZ] = new Float32Array(words.buffer).subarray(InfoLane.min);
    this.key = hashText((BigInt(words[InfoLane.keyHigh]) << 32n) | BigInt(words[InfoLane.keyLow]));
    this.bodyCount = words[InfoLane.bodyCount];
    this.lastId = words[InfoLane.lastId];
    this.bounds = { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] };
  }

  /** What its file called things: each name's id in the level, layer bit or surface. */
  names(kind: (typeof nameKinds)[number]): Map<string, number> {
    const names = this.resource.backend.levelNames(this.resource.handle, nameKinds.indexOf(kind) >>> 0);
    return new Map(names.map(({ text, number }) => [text, number]));
  }

  /** Bytes for `loadLevel`, on any platform and back end, under this simulation id only. */
  cook(): Uint8Array {
    return this.resource.backend.cookLevel(this.resource.handle);
  }

  /** Worlds keep what they need of it. */
  dispose(): void {
    this.resource.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** @internal */
export function levelFor(backend: Backend, level: Level): Handle {
  expectMadeBy('level', level, Level, 'prepareLevel() or loadLevel()');
  return level.resource.handleFor(backend, 'level');
}

/** @internal */
export async function levelFromCommands(
  own: OwnModule,
  commands: Commands | Uint8Array,
  options: BackendOptions = {},
): Promise<Level> {
  const bytes = commands instanceof CommandBuffer ? commands.bytes : commands;
  expectArray('commands', bytes, 'Uint8Array');
  // The caller may reuse its batch while a back end loads.
  const copy = new Uint8Array(bytes);
  const backend = await loadBackend(own, options);
  return new Level(backend, backend.createLevel(copy));
}

/** @internal */
export async function levelFromCooked(own: OwnModule, bytes: Uint8Array, options: BackendOptions = {}): Promise<Level> {
  expectArray('bytes', bytes, 'Uint8Array');
  const backend = await loadBackend(own, options);
  return new Level(backend, backend.levelFromCooked(bytes));
}
