// Reads the triangles that a three.js object draws.
import {
  type BufferGeometry,
  type InstancedMesh,
  type LOD,
  Matrix4,
  Mesh,
  type Object3D,
  type SkinnedMesh,
  Vector3,
} from 'three';
import { PlinthError } from './errors.js';
import { Writer } from './writer.js';

/** Whether a mesh collides. Its children are asked about on their own. */
export type MeshFilter = (mesh: Mesh) => boolean;

export interface ObjectMeshOptions {
  /** Default: every mesh, hidden ones too. */
  filter?: MeshFilter | undefined;
  /** The object in whose space the vertices are given. Default: they are in the world's. */
  relativeTo?: Object3D | undefined;
}

/** Three numbers a vertex, and three indices a triangle, counter-clockwise from the front. */
export interface ObjectMesh {
  vertices: Float32Array;
  indices: Uint32Array;
}

/** @internal In a mesh's own space. Every vertex is in use. */
export interface Triangles {
  vertices: number[];
  indices: number[];
}

/** @internal A mesh, or one instance of one. */
export interface Drawn {
  mesh: Mesh;
  instance: number | undefined;
  /** The same object for all that draw the same triangles. */
  triangles: Triangles;
  toWorld: Matrix4;
}

/** These flags, unlike `instanceof`, also know objects from a second copy of three.js. */
interface Kinds {
  isObject3D: Object3D;
  isMesh: Mesh;
  isInstancedMesh: InstancedMesh;
  isSkinnedMesh: SkinnedMesh;
  isLOD: LOD;
}

function is<Flag extends keyof Kinds>(value: unknown, flag: Flag): value is Kinds[Flag] {
  return (value as Partial<Record<Flag, boolean>> | null | undefined)?.[flag] === true;
}

function refuse(place: string | Mesh, cause: string): never {
  const name =
    typeof place === 'string' ? place : `mesh ${place.name ? JSON.stringify(place.name) : `with id ${place.id}`}`;
  throw new PlinthError('bad-input', `${name}: ${cause}`);
}

/** Each is a first corner and an end. With a list of materials, three.js draws only the groups that have one. */
function rangesOf({ geometry, material }: Mesh): [number, number][] {
  const { drawRange, groups, index } = geometry;
  const corners = geometry.hasAttribute('position') ? (index ?? geometry.getAttribute('position')).count : 0;
  const drawn = Array.isArray(material) ? groups.filter((group) => material.at(group.materialIndex ?? 0)) : [drawRange];
  return drawn.map(({ start, count }) => [
    Math.max(0, start, drawRange.start),
    Math.min(corners, start + count, drawRange.start + drawRange.count),
  ]);
}

/** `getVertexPosition` undoes interleaving and quantisation, and applies morphs and skins. */
function readTriangles(mesh: Mesh): Triangles {
  const { geometry } = mesh;
  const triangles: Triangles = { vertices: [], indices: [] };
  const renumbered = new Map<number, number>();
  const point = new Vector3();
  for (const [start, end] of rangesOf(mesh)) {
    for (let corner = start; corner < end - ((end - start) % 3); corner++) {
      const vertex = geometry.index?.getX(corner) ?? corner;
      let index = renumbered.get(vertex);
      if (index === undefined) {
        const { count } = geometry.getAttribute('position');
        if (vertex >= count) refuse(mesh, `index ${corner} must be below the ${count} vertices, got ${vertex}`);
        const { x, y, z } = mesh.getVertexPosition(vertex, point);
        if (!Number.isFinite(x + y + z)) refuse(mesh, `vertex ${vertex} must be finite`);
        renumbered.set(vertex, (index = renumbered.size));
        triangles.vertices.push(x, y, z);
      }
      triangles.indices.push(index);
    }
  }
  return triangles;
}

/** Depth first. Of a `LOD`'s levels it takes only the finest. */
function meshesUnder(object: Object3D, found: Mesh[] = []): Mesh[] {
  if (is(object, 'isMesh')) found.push(object);
  const coarser = is(object, 'isLOD') ? object.levels.slice(1).map((level) => level.object) : [];
  for (const child of object.children) if (!coarser.includes(child)) meshesUnder(child, found);
  return found;
}

/** @internal */
export function drawnBy(root: Object3D, filter: MeshFilter = () => true): Drawn[] {
  if (!is(root, 'isObject3D')) refuse('object', 'must be a three.js Object3D');
  if (typeof filter !== 'function') refuse('options.filter', 'must be a function');
  root.updateWorldMatrix(true, false);
  // Only this call brings a skinned mesh's bind matrix up to date.
  root.updateMatrixWorld(true);

  const shared = new Map<BufferGeometry, Map<string, Triangles>>();
  function trianglesOf(mesh: Mesh): Triangles {
    if (is(mesh, 'isSkinnedMesh')) {
      for (const bone of mesh.skeleton.bones) bone.updateWorldMatrix(true, false);
      return readTriangles(mesh);
    }
    const variants = shared.get(mesh.geometry) ?? new Map<string, Triangles>();
    const key = JSON.stringify([rangesOf(mesh), mesh.morphTargetInfluences]);
    const triangles = variants.get(key) ?? readTriangles(mesh);
    shared.set(mesh.geometry, variants.set(key, triangles));
    return triangles;
  }

  const drawn: Drawn[] = [];
  for (const mesh of meshesUnder(root).filter((each) => filter(each))) {
    if ('isBatchedMesh' in mesh) refuse(mesh, 'a BatchedMesh cannot be read; leave it out with `filter`');
    if ('isInstancedBufferGeometry' in mesh.geometry) {
      refuse(mesh, 'only its shader knows where an InstancedBufferGeometry is; leave it out with `filter`');
    }
    const add = (triangles: Triangles, toWorld: Matrix4, instance?: number) => {
      if (!toWorld.elements.every(Number.isFinite)) refuse(mesh, 'its transform must be finite');
      drawn.push({ mesh, instance, triangles, toWorld });
    };
    if (!is(mesh, 'isInstancedMesh')) {
      add(trianglesOf(mesh), mesh.matrixWorld.clone());
      continue;
    }
    const morphed = mesh.morphTexture ? new Mesh(mesh.geometry, mesh.material) : undefined;
    const common = trianglesOf(mesh);
    for (let instance = 0; instance < mesh.count; instance++) {
      const matrix = new Matrix4();
      mesh.getMatrixAt(instance, matrix);
      if (morphed) mesh.getMorphAt(instance, morphed);
      add(morphed ? trianglesOf(morphed) : common, matrix.premultiply(mesh.matrixWorld), instance);
    }
  }
  return drawn;
}

/** @internal Moves triangles by a matrix, keeps their fronts, and leaves out those of `leastArea` or less. */
export function transformed(triangles: Triangles, matrix: Matrix4, leastArea: number): ObjectMesh {
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  const vertices = new Float32Array(triangles.vertices.length);
  for (let at = 0; at < vertices.length; at += 3)
    a.fromArray(triangles.vertices, at).applyMatrix4(matrix).toArray(vertices, at);

  const [second, third] = matrix.determinant() < 0 ? [2, 1] : [1, 2];
  const indices = new Uint32Array(triangles.indices.length);
  let kept = 0;
  for (let at = 0; at < indices.length; at += 3) {
    a.fromArray(vertices, 3 * (indices[kept] = triangles.indices[at]));
    b.fromArray(vertices, 3 * (indices[kept + 1] = triangles.indices[at + second]));
    c.fromArray(vertices, 3 * (indices[kept + 2] = triangles.indices[at + third]));
    if (b.sub(a).cross(c.sub(a)).length() > 2 * leastArea) kept += 3;
  }
  return { vertices, indices: indices.subarray(0, kept) };
}

/** All the triangles of an object and its descendants as one mesh, for `physics.addMesh` or `addShape`. */
export function meshFromObject(object: Object3D, options: ObjectMeshOptions = {}): ObjectMesh {
  new Writer().within('options', options, (out) => out.only(options, ['filter', 'relativeTo']));
  const { filter, relativeTo } = options;
  const drawn = drawnBy(object, filter);
  const fromWorld = new Matrix4();
  if (relativeTo !== undefined) {
    if (!is(relativeTo, 'isObject3D')) refuse('options.relativeTo', 'must be a three.js Object3D');
    relativeTo.updateWorldMatrix(true, false);
    if (relativeTo.matrixWorld.determinant() === 0) refuse('options.relativeTo', 'must not have a scale of 0');
    fromWorld.copy(relativeTo.matrixWorld).invert();
  }
  const parts = drawn
    .map(({ triangles, toWorld }) => transformed(triangles, toWorld.premultiply(fromWorld), 0))
    .filter(({ indices }) => indices.length > 0);
  if (parts.length === 0) refuse('object', 'has no triangle with an area');

  const total = (list: keyof ObjectMesh) => parts.reduce((sum, part) => sum + part[list].length, 0);
  const merged = { vertices: new Float32Array(total('vertices')), indices: new Uint32Array(total('indices')) };
  let [vertexCount, indexCount] = [0, 0];
  for (const { vertices, indices } of parts) {
    merged.vertices.set(vertices, 3 * vertexCount);
    for (const index of indices) merged.indices[indexCount++] = vertexCount + index;
    vertexCount += vertices.length / 3;
  }
  return merged;
}
