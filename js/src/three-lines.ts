// Debug lines as a three.js object.
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, LineBasicMaterial, LineSegments } from 'three';
import { expectMethod } from './errors.js';
import { VertexLane } from './lanes.js';
import type { Physics } from './physics.js';
import type { DebugView, World } from './world.js';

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

  /** Shows what the solver built: a world's in metres, and a `Physics`'s in its world units. */
  update(source: World | Physics, view?: DebugView): void {
    expectMethod('source', source, 'step', 'a World or a Physics');
    if ('world' in source) this.#show(source.world.debugLines(view), source.settings.unitsPerMetre);
    else this.#show(source.debugLines(view), 1);
  }

  /** In place of `update`, shows colliders as their components have them, for an editor. It needs no step or sync. */
  updateAuthoring(physics: Physics): void {
    expectMethod('physics', physics, 'outlineColliders', 'a Physics');
    this.#show(physics.outlineColliders(), 1);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }

  #show(vertices: Float32Array, scale: number): void {
    const bytes = new Uint8Array(vertices.buffer, vertices.byteOffset, vertices.byteLength);
    const count = vertices.length / VertexLane.stride;
    if (count > this.#positions.count) this.#reserve(2 * count);

    const positions = this.#positions.array;
    const colors = this.#colors.array;
    for (let vertex = 0; vertex < count; vertex++) {
      const at = vertex * VertexLane.stride;
      for (let i = 0; i < 3; i++) {
        positions[3 * vertex + i] = scale * vertices[at + VertexLane.position + i];
        colors[3 * vertex + i] = linearOfSrgb[bytes[4 * (at + VertexLane.color) + i]];
      }
    }
    this.#positions.needsUpdate = true;
    this.#colors.needsUpdate = true;
    this.geometry.setDrawRange(0, count);
  }

  /** A buffer on the GPU cannot grow, so the old ones are released. */
  #reserve(count: number): void {
    this.geometry.dispose();
    this.#positions = new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
    this.#colors = new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('position', this.#positions).setAttribute('color', this.#colors);
  }
}
