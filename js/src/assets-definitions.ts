// Levels, meshes, clips, skins and entities from files. Generated from the tables in src/capi/functions; do not edit.
import type { Backend, Handle, Resource } from './backend.js';
import { begin, callQuotingFiles } from './call.js';
import { decodeClip, decodeClipNode, type Asset, type ClipData, type ClipNodeData, type Entity, type TriangleMesh, writeTriangleMesh } from './components-definitions.js';
import { decodeHull, decodeMesh, decodeSkeleton, type HullData, type MeshData, type SkeletonData } from './core-definitions.js';
import type { Reader } from './reader.js';
import type { Like, Writer } from './writer.js';

// Defaults and lists of fields are made once, so that writing a record allocates nothing.
const list0 = ['allowOutsideFolder', 'maxBytes', 'maxNesting', 'maxTriangles'] as const;
const list1 = ['firstId', 'scale', 'surfaces', 'maxHulls'] as const;
const list6 = ['node', 'scale'] as const;
const list3 = ['node', 'withSurfaces', 'surfaces'] as const;
const list4 = ['node'] as const;
const list7 = ['scale', 'physics', 'surfaces', 'maxHulls'] as const;
const list5 = ['scale'] as const;
const list2 = [] as const;

/** What a file may ask of this machine. */
export interface FileLimits {
  /** A glTF buffer may lie outside the file's folder. A remote one is never read. Default: false. */
  allowOutsideFolder?: boolean | undefined;
  /** Of a file and its buffers together, after decompression. Default: 2147483648. */
  maxBytes?: number | undefined;
  /** Of JSON values, and of nodes. Default: 1000. */
  maxNesting?: number | undefined;
  /** After decoding. A shared mesh counts once. Default: 20000000. */
  maxTriangles?: number | undefined;
}

/** @internal */
export function writeFileLimits(out: Writer, it: Like<FileLimits>): void {
  out.only(it, list0);
  out.flag('allowOutsideFolder', it.allowOutsideFolder ?? false);
  out.count('maxBytes', it.maxBytes ?? 2147483648);
  out.whole('maxNesting', it.maxNesting ?? 1000);
  out.whole('maxTriangles', it.maxTriangles ?? 20000000);
}

/** @internal */
export function filesOnDisk(backend: Backend, limits: Like<FileLimits> = {}): Handle {
  const out = begin();
  out.record('limits', limits, writeFileLimits);
  const from = callQuotingFiles(backend, 200);
  return from.handle;
}

/** @internal */
export function filesInMemory(backend: Backend, limits: Like<FileLimits> = {}): Handle {
  const out = begin();
  out.record('limits', limits, writeFileLimits);
  const from = callQuotingFiles(backend, 201);
  return from.handle;
}

/** @internal */
export function filesAdd(files: Resource, file: string, bytes: Uint8Array): void {
  const out = begin();
  out.text('file', file);
  out.blob('bytes', bytes);
  callQuotingFiles(files.backend, 202, files.handle);
}

/** It ends at a fault, which the load will report. */
export interface ModelNeeds {
  /** The files that it names and may read. */
  buffers: string[];
  /** It has data that Draco compressed. */
  draco: boolean;
  /** It has data that meshoptimizer compressed. */
  meshopt: boolean;
}

/** @internal */
export function decodeModelNeeds(from: Reader): ModelNeeds {
  from.skipLength();
  return {
    buffers: from.list(() => from.text()),
    draco: from.flag(),
    meshopt: from.flag(),
  };
}

/** @internal */
export function filesNeededByModel(files: Resource, file: string): ModelNeeds {
  const out = begin();
  out.text('file', file);
  const from = callQuotingFiles(files.backend, 203, files.handle);
  return decodeModelNeeds(from);
}

/** For a cooked level, these were fixed as it was cooked. */
export interface LevelOptions {
  /** Bodies count up from it in the order of their nodes, as do joints. Default: 1. */
  firstId?: number | undefined;
  /** Metres in one of the file's units. Default: 1. */
  scale?: number | undefined;
  /** The names of the surfaces that are numbered already. Default: []. */
  surfaces?: readonly string[] | undefined;
  /** Above 1, a mesh on a dynamic body is cut into at most this many hulls. The npm package cannot do that. Default: 1. */
  maxHulls?: number | undefined;
}

/** @internal */
export function writeLevelOptions(out: Writer, it: Like<LevelOptions>): void {
  out.only(it, list1);
  out.whole('firstId', it.firstId ?? 1);
  out.number('scale', it.scale ?? 1);
  out.texts('surfaces', it.surfaces ?? list2);
  out.whole('maxHulls', it.maxHulls ?? 1);
}

/** @internal */
export function importLevel(files: Resource, file: string, options: Like<LevelOptions> = {}): Handle {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeLevelOptions);
  const from = callQuotingFiles(files.backend, 204, files.handle);
  return from.handle;
}

/** The node that one of a level's bodies came from. */
export interface BodyOrigin {
  /** The body's id in the level. */
  id: number;
  /** The node's index in the file. */
  node: number;
  /** The node's name, which may be empty or repeated. */
  name: string;
  /** For a vehicle's chassis, the node of each wheel. */
  wheelNodes: Uint32Array;
}

/** @internal */
export function decodeBodyOrigin(from: Reader): BodyOrigin {
  from.skipLength();
  return {
    id: from.whole(),
    node: from.whole(),
    name: from.text(),
    wheelNodes: from.wholes(),
  };
}

/** What a level keeps of the file that it came from. */
export interface LevelOrigin {
  /** Ascending by id. */
  bodies: BodyOrigin[];
  /** The name of each surface, by its number. Pass it on to the next file. */
  surfaces: string[];
  /** What was approximated or left out. Cooking drops them. */
  warnings: string[];
}

/** @internal */
export function decodeLevelOrigin(from: Reader): LevelOrigin {
  from.skipLength();
  return {
    bodies: from.list(() => decodeBodyOrigin(from)),
    surfaces: from.list(() => from.text()),
    warnings: from.list(() => from.text()),
  };
}

/** @internal */
export function levelGetOrigin(level: Resource): LevelOrigin {
  begin();
  const from = callQuotingFiles(level.backend, 205, level.handle);
  return decodeLevelOrigin(from);
}

/** Which triangles of a file to take. */
export interface MeshOptions {
  /** Only the first node of this name and its descendants, with it at the origin. Default: ''. */
  node?: string | undefined;
  /** Each triangle gets the surface of its material. Default: false. */
  withSurfaces?: boolean | undefined;
  /** The names of those numbered already. Any implies `withSurfaces`. Default: []. */
  surfaces?: readonly string[] | undefined;
}

/** @internal */
export function writeMeshOptions(out: Writer, it: Like<MeshOptions>): void {
  out.only(it, list3);
  out.text('node', it.node ?? '');
  out.flag('withSurfaces', it.withSurfaces ?? false);
  out.texts('surfaces', it.surfaces ?? list2);
}

/** A file's triangles. */
export interface LoadedMesh {
  /** As a shape takes it. */
  geometry: MeshData;
  /** What was approximated or left out. Each names the file. */
  warnings: string[];
  /** The name of each surface, by its number. Pass it on to the next file. */
  surfaces: string[];
}

/** @internal */
export function decodeLoadedMesh(from: Reader): LoadedMesh {
  from.skipLength();
  return {
    geometry: decodeMesh(from),
    warnings: from.list(() => from.text()),
    surfaces: from.list(() => from.text()),
  };
}

/** @internal */
export function loadMesh(files: Resource, file: string, options: Like<MeshOptions> = {}): LoadedMesh {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeMeshOptions);
  const from = callQuotingFiles(files.backend, 206, files.handle);
  return decodeLoadedMesh(from);
}

/** Which vertices of a file to take. */
export interface HullOptions {
  /** Only the first node of this name and its descendants, with it at the origin. Default: ''. */
  node?: string | undefined;
}

/** @internal */
export function writeHullOptions(out: Writer, it: Like<HullOptions>): void {
  out.only(it, list4);
  out.text('node', it.node ?? '');
}

/** A file's vertices. */
export interface LoadedHull {
  /** As a shape takes it. */
  geometry: HullData;
  /** What was approximated or left out. Each names the file. */
  warnings: string[];
}

/** @internal */
export function decodeLoadedHull(from: Reader): LoadedHull {
  from.skipLength();
  return {
    geometry: decodeHull(from),
    warnings: from.list(() => from.text()),
  };
}

/** @internal */
export function loadHull(files: Resource, file: string, options: Like<HullOptions> = {}): LoadedHull {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeHullOptions);
  const from = callQuotingFiles(files.backend, 207, files.handle);
  return decodeLoadedHull(from);
}

/** The size of a file's units. */
export interface ScaleOptions {
  /** Metres in one of the file's units. Default: 1. */
  scale?: number | undefined;
}

/** @internal */
export function writeScaleOptions(out: Writer, it: Like<ScaleOptions>): void {
  out.only(it, list5);
  out.number('scale', it.scale ?? 1);
}

/** A file's nodes and clips. */
export interface Animations {
  /** Every node at rest, by its index in the file. */
  nodes: ClipNodeData[];
  /** They have no events, since glTF has none. */
  clips: ClipData[];
}

/** @internal */
export function decodeAnimations(from: Reader): Animations {
  from.skipLength();
  return {
    nodes: from.list(() => decodeClipNode(from)),
    clips: from.list(() => decodeClip(from)),
  };
}

/** @internal */
export function loadAnimations(files: Resource, file: string, options: Like<ScaleOptions> = {}): Animations {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeScaleOptions);
  const from = callQuotingFiles(files.backend, 208, files.handle);
  return decodeAnimations(from);
}

/** Which skin of a file to take. */
export interface SkinOptions {
  /** The name of a skinned node, or of a skin. Empty: the skin with the most joints. Default: ''. */
  node?: string | undefined;
  /** Metres in one of the file's units. Default: 1. */
  scale?: number | undefined;
}

/** @internal */
export function writeSkinOptions(out: Writer, it: Like<SkinOptions>): void {
  out.only(it, list6);
  out.text('node', it.node ?? '');
  out.number('scale', it.scale ?? 1);
}

/** A glTF skin at rest. */
export interface Skin {
  /** One bone for each of the skin's joints, in the file's space. */
  skeleton: SkeletonData;
  /** For each bone. */
  names: string[];
  /** For each bone, the index of its node, as clips have it. */
  nodes: Uint32Array;
  /** What was approximated or left out. Each names the file. */
  warnings: string[];
}

/** @internal */
export function decodeSkin(from: Reader): Skin {
  from.skipLength();
  return {
    skeleton: decodeSkeleton(from),
    names: from.list(() => from.text()),
    nodes: from.wholes(),
    warnings: from.list(() => from.text()),
  };
}

/** @internal */
export function loadSkin(files: Resource, file: string, options: Like<SkinOptions> = {}): Skin {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeSkinOptions);
  const from = callQuotingFiles(files.backend, 209, files.handle);
  return decodeSkin(from);
}

/** @internal */
export function cutIntoHulls(backend: Backend, mesh: Like<TriangleMesh>, maxHulls?: number): HullData[] {
  const out = begin();
  out.record('mesh', mesh, writeTriangleMesh);
  if (out.given(maxHulls)) out.whole('maxHulls', maxHulls);
  const from = callQuotingFiles(backend, 210);
  return from.list(() => decodeHull(from));
}

/** How a file becomes entities. */
export interface EntityImportOptions {
  /** Metres in one of the file's units. Default: 1. */
  scale?: number | undefined;
  /** Otherwise only nodes and clips are made, as for a character whose capsule does its colliding. Default: true. */
  physics?: boolean | undefined;
  /** The names of the surfaces that are numbered already. Default: []. */
  surfaces?: readonly string[] | undefined;
  /** Above 1, a mesh on a dynamic body is cut into at most this many hulls. The npm package cannot do that. Default: 1. */
  maxHulls?: number | undefined;
}

/** @internal */
export function writeEntityImportOptions(out: Writer, it: Like<EntityImportOptions>): void {
  out.only(it, list7);
  out.number('scale', it.scale ?? 1);
  out.flag('physics', it.physics ?? true);
  out.texts('surfaces', it.surfaces ?? list2);
  out.whole('maxHulls', it.maxHulls ?? 1);
}

/** The first node of a name. */
export interface NamedEntity {
  /** As the file has it. */
  name: string;
  /** The node's. */
  entity: Entity;
}

/** @internal */
export function decodeNamedEntity(from: Reader): NamedEntity {
  from.skipLength();
  return {
    name: from.text(),
    entity: from.whole(),
  };
}

/** The first clip of a name. */
export interface NamedClip {
  /** One without a name goes by its index. */
  name: string;
  /** For a clip player. */
  clip: Asset;
}

/** @internal */
export function decodeNamedClip(from: Reader): NamedClip {
  from.skipLength();
  return {
    name: from.text(),
    clip: from.whole(),
  };
}

/** The entities that a file became. */
export interface EntityImport {
  /** The parent of the file's roots. Give it a transform to place them. */
  root: Entity;
  /** One for each of the file's nodes, by index, as a clip player takes them. */
  nodes: Entity[];
  /** Ascending by name. */
  named: NamedEntity[];
  /** Ascending by name. */
  clips: NamedClip[];
  /** The settings that would keep the file's collision filters. */
  layerMasks: Uint32Array;
  /** What was approximated or left out. Each names the file. */
  warnings: string[];
  /** The name of each surface, by its number. Pass it on to the next file. */
  surfaces: string[];
}

/** @internal */
export function decodeEntityImport(from: Reader): EntityImport {
  from.skipLength();
  return {
    root: from.whole(),
    nodes: from.list(() => from.whole()),
    named: from.list(() => decodeNamedEntity(from)),
    clips: from.list(() => decodeNamedClip(from)),
    layerMasks: from.wholes(),
    warnings: from.list(() => from.text()),
    surfaces: from.list(() => from.text()),
  };
}

/** @internal */
export function importEntities(physics: Resource, files: Resource, file: string, options: Like<EntityImportOptions> = {}): EntityImport {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeEntityImportOptions);
  const from = callQuotingFiles(physics.backend, 211, physics.handle, files.handleFor(physics.backend, 'files'));
  return decodeEntityImport(from);
}

/** @internal */
export function loadLayerMasks(files: Resource, file: string, options: Like<ScaleOptions> = {}): Uint32Array {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writeScaleOptions);
  const from = callQuotingFiles(files.backend, 212, files.handle);
  return from.wholes();
}
