// Helpers for three.js, imported as 'plinth-physics/three'.
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  type Object3D,
  Quaternion,
  Vector3,
} from 'three';
import { BodyLane, VertexLane } from './lanes.js';
import type { DebugView, World } from './world.js';

const identity = new Matrix4();
/** From the world's space to that of the last parent that `copyRows` met. */
const toParent = { matrix: new Matrix4(), rotation: new Quaternion() };
const unused = new Vector3();

function depthOf(object: Object3D): number {
  let depth = 0;
  for (let above = object.parent; above; above = above.parent) depth++;
  return depth;
}

/** Sets `toParent`, or returns false if the parent's space is the world's. */
function isMoved(parent: Object3D): boolean {
  parent.updateWorldMatrix(true, false);
  if (parent.matrixWorld.equals(identity)) return false;
  toParent.matrix.copy(parent.matrixWorld).invert();
  parent.matrixWorld.decompose(unused, toParent.rotation, unused);
  toParent.rotation.normalize().invert();
  return true;
}

/** Puts each object whose body id has a row at that pose in the world, wherever its parents are. */
export function copyRows(rows: Float32Array, objects: ReadonlyMap<number, Object3D>): void {
  // A parent may have a row too, so each pass takes one depth of the scene, from the top down.
  for (let depth = 0; depth >= 0;) depth = copyRowsAtDepth(rows, objects, depth);
}

/** Returns the next depth that has an object, or -1. */
function copyRowsAtDepth(rows: Float32Array, objects: ReadonlyMap<number, Object3D>, depth: number): number {
  let next = -1;
  let parent: Object3D | null = null;
  let moved = false;
  for (let at = 0; at < rows.length; at += BodyLane.stride) {
    const object = objects.get(rows[at + BodyLane.id] | 0);
    if (!object) continue;
    const own = depthOf(object);
    if (own > depth && (next < 0 || own < next)) next = own;
    if (own !== depth) continue;

    object.position.fromArray(rows, at + BodyLane.position);
    object.quaternion.fromArray(rows, at + BodyLane.rotation);
    if (object.parent !== parent) {
      parent = object.parent;
      moved = parent !== null && isMoved(parent);
    }
    if (!moved) continue;
    object.position.applyMatrix4(toParent.matrix);
    object.quaternion.premultiply(toParent.rotation);
  }
  return next;
}

/** three.js takes vertex colours as linear. */
const linearOfSrgb = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** A world's wireframe, drawn over everything else. Add it to a scene, and call `update` before each render. */
export class DebugLines extends LineSegments<BufferGeometry, LineBasicMaterial> {
  #positions = new BufferAttribute(new Float32Array(), 3);
  #colors = new BufferAttribute(new Float32Array(), 3);

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true, toneMapped: false }));
    // three.js draws all that is transparent after all that is not, whatever their `renderOrder`.
    this.material.setValues({ depthTest: false, depthWrite: false, transparent: true });
    this.renderOrder = Number.MAX_SAFE_INTEGER;
    this.frustumCulled = false;
    this.#reserve(0);
  }

  update(world: World, view?: DebugView): void {
    const vertices = world.debugLines(view);
    const bytes = new Uint8Array(vertices.buffer, vertices.byteOffset, vertices.byteLength);
    const count = vertices.length / VertexLane.stride;
    if (count > this.#positions.count) this.#reserve(2 * count);

    const positions = this.#positions.array;
    const colors = this.#colors.array;
    for (let vertex = 0; vertex < count; vertex++) {
      const at = vertex * VertexLane.stride;
      for (let i = 0; i < 3; i++) {
        positions[3 * vertex + i] = vertices[at + VertexLane.position + i];
        colors[3 * vertex + i] = linearOfSrgb[bytes[4 * (at + VertexLane.color) + i]];
      }
    }
    this.#positions.needsUpdate = true;
    this.#colors.needsUpdate = true;
    this.geometry.setDrawRange(0, count);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }

  /** A buffer on the GPU cannot grow, so the old ones are released. */
  #reserve(count: number): void {
    this.geometry.dispose();
    this.#positions = new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
    this.#colors = new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('position', this.#positions).setAttribute('color', this.#colors);
  }
}
