import { type BackendName, hashText, Resource, type StepReport } from './backend.js';
import { CommandBuffer } from './command-buffer.js';
import { worldInterpolatedBodies, WorldMethods } from './core-definitions.js';
import {
  type BodyRow,
  type CharacterRow,
  type CharacterState,
  characterStateBytes,
  type Commands,
  type EventSurfaces,
  type FootingRow,
  type JointRow,
  readBodyRow,
  readCharacterRow,
  readCharacterState,
  readEventSurfaces,
  readFootingRow,
  readJointRow,
  readVehicleRow,
  readWheelRow,
  readWorldEvent,
  readWorldSettings,
  tables,
  type VehicleRow,
  type WheelRow,
  type WorldEvent,
  type WorldSettings,
  worldSettingsBytes,
  writeWorldSettings,
} from './definitions.js';
import { camelCase, expectArray, expectMadeBy, type Refusal } from './errors.js';
import { BodyLane, EventLane } from './lanes.js';
import { type Level, levelFor, type Placement, writePlacement } from './level.js';
import { type BackendOptions, loadBackend, type OwnModule, poolOf } from './load.js';
import { Mirror } from './mirror.js';
import { type PortableMath, portableMath } from './portable.js';
import { Rewound } from './queries.js';
import { findRow, listRows, rowWithId } from './rows.js';
import { type Settings, Snapshot } from './snapshot.js';
import { type Like, Writer } from './writer.js';

const debugShapeNames = ['none', 'outlines', 'bounds'] as const;
const debugContactNames = ['none', 'reported', 'all'] as const;

export interface DebugView {
  /** What the solver built, or one oriented box a body. Default: 'outlines'. */
  shapes?: (typeof debugShapeNames)[number] | undefined;
  /** The last step's begins and stays, or whatever touches. Default: 'none'. */
  contacts?: (typeof debugContactNames)[number] | undefined;
  /** Each joint's frame on both sides. Default: false. */
  joints?: boolean | undefined;
  /** Across a contact's cross and along a joint's axes. (m) Default: 0.2. */
  markerSize?: number | undefined;
  /** How far through the last step to draw each body, as for `interpolatedBodies`. Default: 1. */
  alpha?: number | undefined;
}

function writeDebugView(out: Writer, view: DebugView): void {
  out.only(view, ['shapes', 'contacts', 'joints', 'markerSize', 'alpha']);
  out.choice('shapes', view.shapes ?? 'outlines', debugShapeNames);
  out.choice('contacts', view.contacts ?? 'none', debugContactNames);
  out.flag('joints', view.joints ?? false);
  out.number('markerSize', view.markerSize ?? 0.2);
  out.number('alpha', view.alpha ?? 1);
}

/** Where `writeDebugView` puts that, just after a `plinth_debug_view`. */
const alphaWord = 4;

export interface WorldOptions extends WorldSettings, BackendOptions {}

const noRefusals: readonly Refusal[] = Object.freeze([]);
const quietStep: StepReport = Object.freeze({ contactsOverflowed: false, droppedEvents: 0, warning: '' });

/**
 * A simulation: commands go in; rows, events and answers to queries come out.
 *
 * Its arrays are reused and must not be written to. Ask for one again after the world changes.
 */
export class World extends WorldMethods {
  readonly backend: BackendName;
  /** Equal commands give equal bits under equal ids, so peers should compare theirs before they play. */
  readonly simulationId: string;
  /** Trigonometry for commands that peers must agree on. */
  readonly portable: PortableMath;
  /** @internal What has bodies in it. The garbage collector would otherwise take those out, at a time of its own. */
  readonly dependants = new Set<object>();
  readonly #world: Resource;
  #interpolated = new Float32Array();
  /** By the code of each table. */
  readonly #tables: Mirror[];
  readonly #lines: Mirror;
  readonly #view = new Writer();
  /** The step count and the revision. */
  readonly #info = new Float64Array(2);
  /** The revision at which the body rows were copied whole, and whether some have been written since. */
  #copiedRevision = -1;
  #rowsWritten = true;

  /** @internal */
  constructor(world: Resource) {
    const { backend } = world;
    super(new Resource(backend, backend.queries(world.handle), world));
    this.backend = backend.name;
    this.simulationId = backend.simulationId();
    this.portable = portableMath(backend);
    this.#world = world;
    this.#tables = Object.values(tables).map(
      ({ code }) => new Mirror((into) => backend.read(world.handle, code, into)),
    );
    this.#lines = new Mirror((into) =>
      backend.debugLines(world.handle, this.#view.words, this.#view.floats[alphaWord], into),
    );
  }

  /** Applies commands in order, at once. A refused one changes nothing and the rest still run. */
  apply(commands: Commands | Uint8Array): readonly Refusal[] {
    const bytes = commands instanceof CommandBuffer ? commands.bytes : commands;
    expectArray('commands', bytes, 'Uint8Array');
    const refusals = this.#world.backend.apply(this.#world.handle, bytes);
    this.changed();
    return refusals?.map(translated) ?? noRefusals;
  }

  /** Adds all of a copy of the level, or throws and changes nothing. */
  addLevel(level: Level, placement: Like<Placement> = {}): void {
    const { backend, handle } = this.#world;
    backend.addLevel(handle, levelFor(backend, level), placementWords(placement));
    this.changed();
  }

  /** Removes the bodies that have that copy's ids, wherever they are now, with their joints. */
  removeLevel(level: Level, placement: Like<Placement> = {}): void {
    const { backend, handle } = this.#world;
    placementWords(placement);
    backend.removeLevel(handle, levelFor(backend, level), placement.idOffset ?? 0);
    this.changed();
  }

  /** Gives the shape of one of a level's bodies an id, to make more bodies with. By default it is the first body. */
  addLevelShape(id: number, level: Level, body = 0): void {
    const { backend, handle } = this.#world;
    const check = new Writer();
    check.whole('id', id);
    check.whole('body', body);
    backend.addLevelShape(handle, id, levelFor(backend, level), body);
  }

  /** Advances by `1 / hz` seconds. */
  step(): StepReport {
    const report = this.#world.backend.step(this.#world.handle);
    this.changed();
    // The list of changed rows covers one step, so the copy follows at each.
    this.#refreshBodies();
    return report ? { ...report, warning: camelCase(report.warning) } : quietStep;
  }

  /** Enabled bodies and characters that are not static, ascending by id, as `BodyLane` lays them out. */
  get bodies(): Float32Array {
    return this.#refreshBodies();
  }

  /**
   * `bodies`, with each pose from 0 to 1 of the way through the last step, for drawing. A body that was added or
   * teleported starts from where it arrived. The next call overwrites the array.
   */
  interpolatedBodies(alpha: number): Float32Array {
    const rows = worldInterpolatedBodies(this.#world, alpha);
    if (rows.length !== this.#interpolated.length) this.#interpolated = new Float32Array(rows.length);
    this.#interpolated.set(rows);
    return this.#interpolated;
  }

  /** Where the row of `id` starts in `bodies`, if it has one. */
  rowOf(id: number): number | undefined {
    return findRow(this.bodies, BodyLane.stride, id);
  }

  /** A copy of one row of `bodies`. A static, disabled or unknown body has none. */
  body(id: number): BodyRow | undefined {
    return rowWithId(this.bodies, tables.bodies.words, id, readBodyRow);
  }

  /** A copy of one row of `characters`. Its pose is in `body(id)`. */
  character(id: number): CharacterRow | undefined {
    return rowWithId(this.characters, tables.characters.words, id, readCharacterRow);
  }

  /** A copy of one row of `footings`. */
  footing(id: number): FootingRow | undefined {
    return rowWithId(this.footings, tables.footings.words, id, readFootingRow);
  }

  /** For `setCharacterState`, here or on another machine. It is plain data, which JSON carries exactly. */
  characterState(id: number): CharacterState | undefined {
    const words = new Uint32Array(characterStateBytes / 4);
    const found = id >>> 0 === id && this.#world.backend.characterState(this.#world.handle, id, words);
    return found ? readCharacterState(new DataView(words.buffer)) : undefined;
  }

  /** A copy of one row of `vehicles`, by the id of its chassis. */
  vehicle(id: number): VehicleRow | undefined {
    return rowWithId(this.vehicles, tables.vehicles.words, id, readVehicleRow);
  }

  /** A copy of one vehicle's rows of `wheels`. Empty when it has no row. */
  wheelsOf(id: number): WheelRow[] {
    const { firstWheel = 0, wheelCount = 0 } = this.vehicle(id) ?? {};
    const { words } = tables.wheels;
    return listRows(this.wheels.subarray(firstWheel * words, (firstWheel + wheelCount) * words), words, readWheelRow);
  }

  /** A copy of one row of `joints`. */
  joint(id: number): JointRow | undefined {
    return rowWithId(this.joints, tables.joints.words, id, readJointRow);
  }

  /** A copy of `events`, with an object for each. */
  listEvents(): WorldEvent[] {
    return listRows(this.events, tables.events.words, readWorldEvent);
  }

  /** A copy of `eventSurfaces`, with an object for each event. */
  listEventSurfaces(): EventSurfaces[] {
    return listRows(this.eventSurfaces, tables.eventSurfaces.words, readEventSurfaces);
  }

  /** Ascending indices of the rows written by the last step, or by commands since the step before it. */
  get changedRows(): Uint32Array {
    return this.#table(tables.changedRows).words;
  }

  /** Ids that were added, enabled or teleported just before the last step: do not interpolate them. */
  get teleported(): Uint32Array {
    return this.#table(tables.teleported).words;
  }

  /** Enabled characters, ascending by id, as `CharacterLane` lays them out. */
  get characters(): Float32Array {
    return this.#table(tables.characters).floats;
  }

  /** What each of those stands on and in, as `FootingLane` lays it out. */
  get footings(): Float32Array {
    return this.#table(tables.footings).floats;
  }

  /** Ascending by id, as `VehicleLane` lays them out. */
  get vehicles(): Float32Array {
    return this.#table(tables.vehicles).floats;
  }

  /** Vehicle by vehicle, as `WheelLane` lays them out. */
  get wheels(): Float32Array {
    return this.#table(tables.wheels).floats;
  }

  /** Ascending by id, as `JointLane` lays them out. */
  get joints(): Float32Array {
    return this.#table(tables.joints).floats;
  }

  /** Of the last step, as `EventLane` lays them out. */
  get events(): Float32Array {
    const events = this.#tables[tables.events.code];
    if (events.refresh()) {
      // The C ABI gives the first lanes as integers. Floats hold them exactly, and let one array serve.
      const { words, floats } = events;
      for (let at = 0; at < words.length; at += EventLane.stride) {
        for (let lane = at; lane < at + EventLane.point; lane++) floats[lane] = words[lane];
      }
    }
    return events.floats;
  }

  /** For each of `events`, the surfaces where a contact touches, as `EventSurfacesLane` lays them out. */
  get eventSurfaces(): Uint32Array {
    return this.#table(tables.eventSurfaces).words;
  }

  get stepCount(): number {
    this.#world.backend.info(this.#world.handle, this.#info);
    return this.#info[0];
  }

  /** As they are now. */
  get settings(): Settings {
    const words = new Uint32Array(worldSettingsBytes / 4);
    this.#world.backend.settings(this.#world.handle, words);
    return readWorldSettings(new DataView(words.buffer));
  }

  /** 16 hexadecimal digits, equal for equal commands on any back end, platform and thread count. */
  hash(): string {
    return hashText(this.#world.backend.hash(this.#world.handle));
  }

  /** Two vertices a line, as `VertexLane` lays them out. The next call overwrites them. */
  debugLines(view: DebugView = {}): Float32Array {
    this.#view.size = 0;
    this.#view.within('view', view, writeDebugView);
    this.#lines.stale = true;
    this.#lines.refresh();
    return this.#lines.floats;
  }

  /** Cheap enough for every step. Dispose of each when you are done with it. */
  save(): Snapshot {
    return new Snapshot(this.#world.backend, this.#world.backend.save(this.#world.handle));
  }

  /** Takes on all of the snapshot but its capacities. Throws, changing nothing, if it does not fit. */
  restore(snapshot: Snapshot): void {
    const { backend, handle } = this.#world;
    checked(snapshot).lend(backend, (state) => {
      backend.restore(handle, state);
    });
    this.replaced();
  }

  /** Queries against a snapshot's poses, for lag compensation. Use them before the world next changes. */
  rewind(snapshot: Snapshot): Rewound {
    const { backend, handle } = this.#world;
    const past = checked(snapshot).lend(backend, (state) => backend.rewind(handle, state));
    return new Rewound(new Resource(backend, past, 'rewound view'));
  }

  /** Records the world from its present state on. */
  startRecording(): void {
    this.#world.backend.startRecording(this.#world.handle);
  }

  /** The recording's bytes since the last call, to append to a file as the game runs. */
  takeRecording(): Uint8Array {
    return this.#world.backend.takeRecording(this.#world.handle);
  }

  /** Ends the recording, and returns the bytes that have not been taken: all of it, if none were. */
  stopRecording(): Uint8Array {
    this.#world.backend.stopRecording(this.#world.handle);
    return this.takeRecording();
  }

  /** Frees the world at once. The garbage collector would too, but it does not know how large a world is. */
  dispose(): void {
    this.#world.dispose();
    this.replaced();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  get resource(): Resource {
    return this.#world;
  }

  /** @internal Any row may have changed. */
  replaced(): void {
    this.#copiedRevision = -1;
    this.changed();
  }

  /** @internal Commands or a step have changed it. */
  changed(): void {
    this.#rowsWritten = true;
    for (const table of this.#tables) table.stale = true;
  }

  #table({ code }: { code: number }): Mirror {
    this.#tables[code].refresh();
    return this.#tables[code];
  }

  /** Costs in proportion to the awake bodies, unless the set of bodies has changed. */
  #refreshBodies(): Float32Array {
    const bodies = this.#tables[tables.bodies.code];
    const { backend, handle } = this.#world;
    if (!this.#rowsWritten) return bodies.floats;
    backend.info(handle, this.#info);
    if (this.#info[1] !== this.#copiedRevision || !backend.readChanged(handle, bodies.floats)) bodies.refresh();
    this.#copiedRevision = this.#info[1];
    this.#rowsWritten = false;
    return bodies.floats;
  }
}

function checked(snapshot: Snapshot): Snapshot {
  expectMadeBy('snapshot', snapshot, Snapshot, 'save() or loadSnapshot()');
  return snapshot;
}

function placementWords(placement: Like<Placement>): Uint32Array {
  const out = new Writer();
  out.within('placement', placement, writePlacement);
  return out.written;
}

function translated({ index, op, field, reason, message }: Refusal): Refusal {
  return { index, op, field: camelCase(field), reason: camelCase(reason), message: camelCase(message) };
}

/** @internal */
export async function makeWorld(own: OwnModule, options: Like<WorldSettings> & BackendOptions = {}): Promise<World> {
  const settings = new Writer();
  settings.within('options', options, (out, given) => {
    const rest = { ...given };
    delete rest.backend;
    delete rest.threads;
    delete rest.wasm;
    writeWorldSettings(out, rest);
  });
  const backend = await loadBackend(own, { backend: options.backend, threads: options.threads, wasm: options.wasm });
  const handle = backend.createWorld(settings.written, poolOf(backend, options));
  return new World(new Resource(backend, handle, 'world'));
}
