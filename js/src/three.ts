// Helpers for three.js, imported as 'plinth-physics/three'.
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  type Object3D,
} from 'three';
import { BodyLane, VertexLane } from './lanes.js';
import type { DebugView, World } from './world.js';

/** Sets the position and rotation of each object whose body id has a row. The poses are in world space. */
export function copyRows(rows: Float32Array, objects: ReadonlyMap<number, Object3D>): void {
  for (let at = 0; at < rows.length; at += BodyLane.stride) {
    const object = objects.get(rows[at + BodyLane.id] | 0);
    if (!object) continue;
    object.position.fromArray(rows, at + BodyLane.position);
    object.quaternion.fromArray(rows, at + BodyLane.rotation);
  }
}

/** three.js takes vertex colours as linear. */
const linearOfSrgb = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** A world's wireframe. Add it to a scene, and call `update` before each render. */
export class DebugLines extends LineSegments<BufferGeometry, LineBasicMaterial> {
  #positions = new BufferAttribute(new Float32Array(), 3);
  #colors = new BufferAttribute(new Float32Array(), 3);

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true, toneMapped: false }));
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
