// Makes a level of a three.js object.
import { Matrix4, type Mesh, type Object3D, Quaternion, Vector3 } from 'three';
import { type AddBody, Commands } from './definitions.js';
import { PlinthError } from './errors.js';
import { drawnBy, type MeshFilter, transformed, type Triangles } from './three-meshes.js';
import { type Like, Writer } from './writer.js';

export interface ObjectLevelOptions {
  /** Default: every mesh, hidden ones too. */
  filter?: MeshFilter | undefined;
  /** The scene's units in a metre. Default: 1. */
  unitsPerMetre?: number | undefined;
  /** Body ids count up from here, and so do shape ids. Default: 1. */
  firstId?: number | undefined;
  /** More fields for a mesh's bodies, such as `friction`, `surface` and `layer`. */
  body?: ((mesh: Mesh) => Like<Omit<AddBody, 'id' | 'shape' | 'position' | 'rotation'>>) | undefined;
}

export interface ObjectLevel {
  /** For `prepareLevel` or `world.apply`. */
  commands: Commands;
  /** The body of each mesh that has one. For an `InstancedMesh` it is the first of them. */
  bodyIds: Map<Object3D, number>;
  /** What each body was made from, by its id. */
  origins: Map<number, { mesh: Mesh; instance: number | undefined }>;
}

/** m2. The world drops triangles of half this, and refuses a mesh that has no others. */
const leastArea = 1e-6;
/** The cosine between two axes that counts as square, and the share by which equal scales differ: 32-bit rounding. */
const rounding = 1e-6;
/** Scales within this factor may share triangles. Further apart, the smaller would lose some that the larger needs. */
const sharedScales = 4;

/** Undefined for a matrix that shears or flattens. A mirror goes into X. */
function splitLinearPart(matrix: Matrix4): { rotation: Quaternion; scale: Vector3 } | undefined {
  const [x, y, z] = [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column));
  const scale = new Vector3(Math.sign(matrix.determinant()) * x.length(), y.length(), z.length());
  if (scale.x === 0) return undefined;
  x.divideScalar(scale.x);
  y.divideScalar(scale.y);
  z.divideScalar(scale.z);
  if (Math.max(Math.abs(x.dot(y)), Math.abs(y.dot(z)), Math.abs(z.dot(x))) > rounding) return undefined;
  return { rotation: new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, y, z)).normalize(), scale };
}

/** Adds the shapes for meshes. Each method gives undefined if no triangle has an area. */
class Shapes {
  readonly #commands: Commands;
  #nextId: number;
  /** By triangles, and then by the band that their scale is in. */
  readonly #built = new Map<Triangles, Map<string, { id: number; scale: Vector3 }>>();

  constructor(commands: Commands, firstId: number) {
    this.#commands = commands;
    this.#nextId = firstId;
  }

  copy(triangles: Triangles, matrix: Matrix4): number | undefined {
    const mesh = transformed(triangles, matrix, leastArea);
    if (mesh.indices.length === 0) return undefined;
    this.#commands.addShape({ id: this.#nextId, geometry: { type: 'mesh', ...mesh } });
    return this.#nextId++;
  }

  share(triangles: Triangles, scale: Vector3): number | undefined {
    const bands = this.#built.get(triangles) ?? new Map<string, { id: number; scale: Vector3 }>();
    const band = [...scale].map((size) => Math.round(Math.log2(Math.abs(size)) / Math.log2(sharedScales))).join();
    const first = bands.get(band);
    if (!first) {
      const id = this.copy(triangles, new Matrix4().scale(scale));
      if (id !== undefined) this.#built.set(triangles, bands.set(band, { id, scale }));
      return id;
    }
    const ratio = scale.clone().divide(first.scale);
    if ([...ratio].every((factor) => Math.abs(factor - 1) <= rounding)) return first.id;
    this.#commands.addShape({ id: this.#nextId, geometry: { type: 'instance', shape: first.id }, scale: ratio });
    return this.#nextId++;
  }
}

/** A static body for each mesh and each instance at or under an object, where it is in the world now. */
export function commandsFromObject(object: Object3D, options: ObjectLevelOptions = {}): ObjectLevel {
  new Writer().within('options', options, (out) => {
    out.only(options, ['filter', 'unitsPerMetre', 'firstId', 'body']);
    out.whole('firstId', options.firstId ?? 1);
  });
  const { filter, unitsPerMetre = 1, firstId = 1, body = () => ({}) } = options;
  if (!Number.isFinite(unitsPerMetre) || unitsPerMetre <= 0) {
    throw new PlinthError('bad-input', `options.unitsPerMetre: must be above 0, got ${unitsPerMetre}`);
  }
  if (typeof body !== 'function') throw new PlinthError('bad-input', 'options.body: must be a function');

  const level: ObjectLevel = { commands: new Commands(), bodyIds: new Map(), origins: new Map() };
  const shapes = new Shapes(level.commands, firstId);
  const toMetres = new Matrix4().scale(new Vector3().setScalar(1 / unitsPerMetre));
  for (const { mesh, instance, triangles, toWorld } of drawnBy(object, filter)) {
    const matrix = toWorld.premultiply(toMetres);
    const position = new Vector3().setFromMatrixPosition(matrix);
    const { rotation, scale } = splitLinearPart(matrix) ?? {};
    const shape = scale ? shapes.share(triangles, scale) : shapes.copy(triangles, matrix.setPosition(0, 0, 0));
    if (shape === undefined) continue;

    const id = firstId + level.origins.size;
    level.commands.addBody({ type: 'static', ...body(mesh), id, shape, position, rotation });
    level.origins.set(id, { mesh, instance });
    if (!level.bodyIds.has(mesh)) level.bodyIds.set(mesh, id);
  }
  return level;
}
