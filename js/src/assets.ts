// Levels, meshes, clips, skins and entities from model files.
import * as importers from './assets-definitions.js';
import type { Backend, Handle, Resource } from './backend.js';
import type { Entity } from './components-definitions.js';
import { camelCase, expectMadeBy, PlinthError } from './errors.js';
import { type FileKind, type FileOptions, type FileSource, openFile, splitFileOptions } from './files.js';
import { fullModule } from './host.js';
import { Level } from './level.js';
import { type BackendOptions, loadBackend } from './load.js';
import { Physics } from './physics.js';

const model: FileKind = { defaultName: 'model.glb', modelsOf: () => [] };

/** Messages quote the file's own words, so only the names of options are respelt, and only where they stand as such. */
const optionName = /^(?:first_id|max_hulls)(?=:)|\b(?:max_(?:bytes|nesting|triangles)(?=\)$)|allow_outside_folder$)/;

async function read<Options, Result>(
  backend: Backend | Promise<Backend>,
  source: FileSource,
  where: FileOptions,
  options: Options,
  load: (files: Resource, name: string, options: Options) => Result,
): Promise<Result> {
  const { files, name } = await openFile(backend, source, model, where);
  try {
    return load(files, name, options);
  } catch (error) {
    if (!(error instanceof PlinthError) || !optionName.test(error.message)) throw error;
    throw new PlinthError(error.code, error.message.replace(optionName, camelCase));
  } finally {
    files.dispose();
  }
}

/** What every loader but `importEntities` takes. */
export type LoadOptions = FileOptions & BackendOptions;

async function loadWith<Options extends object, Result>(
  load: (files: Resource, name: string, options: Options) => Result,
  source: FileSource,
  options: Options & LoadOptions,
): Promise<Result> {
  const [where, { backend, threads, wasm, ...rest }] = splitFileOptions(options);
  return read(loadBackend(fullModule, { backend, threads, wasm }), source, where, rest as Options, load);
}

/** A level that knows the file that it came from. */
export class ImportedLevel extends Level {
  /** The node that each body came from, ascending by id. */
  readonly bodies: readonly importers.BodyOrigin[];
  /** The name of each `surface`, by its number. Pass it on to the next file. */
  readonly surfaces: readonly string[];
  /** What was approximated or left out. Each names the file and the node. */
  readonly warnings: readonly string[];

  /** @internal */
  constructor(backend: Backend, handle: Handle) {
    super(backend, handle);
    const origin = importers.levelGetOrigin(this.resource);
    this.bodies = origin.bodies;
    this.surfaces = origin.surfaces;
    this.warnings = origin.warnings;
  }
}

/**
 * A model file's physics, or a cooked level, for `world.addLevel`. A file without physics gives a static body for each
 * node that has a mesh. Building it blocks this thread, so cook a large level ahead of time, or in a worker.
 */
export function importLevel(
  file: FileSource,
  options: importers.LevelOptions & LoadOptions = {},
): Promise<ImportedLevel> {
  const load = (files: Resource, name: string, given: importers.LevelOptions) =>
    new ImportedLevel(files.backend, importers.importLevel(files, name, given));
  return loadWith(load, file, options);
}

export interface LoadedMesh extends importers.LoadedMesh {
  /** The same arrays, as `physics.addMesh` takes them. */
  mesh: Omit<importers.LoadedMesh['geometry'], 'type'>;
}

/** Every triangle that a file draws, in the file's space and units. */
export async function loadMesh(
  file: FileSource,
  options: importers.MeshOptions & LoadOptions = {},
): Promise<LoadedMesh> {
  const loaded = await loadWith<importers.MeshOptions, importers.LoadedMesh>(importers.loadMesh, file, options);
  const { vertices, indices, surfaces } = loaded.geometry;
  return { ...loaded, mesh: { vertices, indices, surfaces } };
}

/** The vertices that `loadMesh` would give, and those of points and lines. */
export function loadHull(
  file: FileSource,
  options: importers.HullOptions & LoadOptions = {},
): Promise<importers.LoadedHull> {
  return loadWith<importers.HullOptions, importers.LoadedHull>(importers.loadHull, file, options);
}

/** A file's nodes at rest, and its clips. */
export function loadAnimations(
  file: FileSource,
  options: importers.ScaleOptions & LoadOptions = {},
): Promise<importers.Animations> {
  return loadWith<importers.ScaleOptions, importers.Animations>(importers.loadAnimations, file, options);
}

/** A glTF skin at rest, to make a ragdoll of. */
export function loadSkin(file: FileSource, options: importers.SkinOptions & LoadOptions = {}): Promise<importers.Skin> {
  return loadWith<importers.SkinOptions, importers.Skin>(importers.loadSkin, file, options);
}

/** The `layerMasks` to give `new Physics`, so that `importEntities` keeps the file's collision filters. */
export function loadLayerMasks(
  file: FileSource,
  options: importers.ScaleOptions & LoadOptions = {},
): Promise<Uint32Array> {
  return loadWith<importers.ScaleOptions, Uint32Array>(importers.loadLayerMasks, file, options);
}

export interface ImportedEntities extends Omit<importers.EntityImport, 'named' | 'clips'> {
  /** The first node of each name. */
  named: Map<string, Entity>;
  /** The first clip of each name, for a clip player. One without a name goes by its index. */
  clips: Map<string, importers.NamedClip['clip']>;
}

/**
 * Makes an entity with a name, transform and parent for each of a file's nodes, and gives bodies, colliders, joints
 * and vehicles their components, in the units of `physics`. A bad file makes no entity.
 */
export async function importEntities(
  physics: Physics,
  file: FileSource,
  options: importers.EntityImportOptions & FileOptions = {},
): Promise<ImportedEntities> {
  expectMadeBy('physics', physics, Physics, 'new Physics()');
  const [where, rest] = splitFileOptions(options);
  const made = await read(physics.resource.backend, file, where, rest, (files, name, given) =>
    importers.importEntities(physics.resource, files, name, given),
  );
  return {
    ...made,
    named: new Map(made.named.map(({ name, entity }) => [name, entity])),
    clips: new Map(made.clips.map(({ name, clip }) => [name, clip])),
  };
}
