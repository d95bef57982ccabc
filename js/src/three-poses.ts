// Moves three.js objects to where their bodies or entities are.
import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Entity } from './components-definitions.js';
import { expectArray, expectMethod } from './errors.js';
import { BodyLane, TransformLane } from './lanes.js';
import type { Physics } from './physics.js';

const identity = new Matrix4();
/** From the world's space to that of the last parent that was met. */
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
  expectArray('rows', rows, 'Float32Array');
  expectMethod('objects', objects, 'get', 'a Map');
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
    if (moved) {
      object.position.applyMatrix4(toParent.matrix);
      object.quaternion.premultiply(toParent.rotation);
    }
    if (!object.matrixAutoUpdate) object.updateMatrix();
  }
  return next;
}

const local = new Matrix4();
let transforms = new Float32Array();

/**
 * Gives each entity's object that entity's position, rotation and scale in the world, wherever its parents are. With
 * `alpha`, from 0 to 1, bodies are that far through the last step.
 */
export function copyTransforms(physics: Physics, objects: ReadonlyMap<Entity, Object3D>, alpha?: number): void {
  expectMethod('physics', physics, 'readTransforms', 'a Physics');
  expectMethod('objects', objects, 'get', 'a Map');
  const { stride } = TransformLane;
  if (transforms.length < stride * objects.size) transforms = new Float32Array(2 * stride * objects.size);
  physics.readTransforms([...objects.keys()], transforms, alpha);

  // A parent may be in the map too, and must move before its children.
  const list = [...objects.values()];
  const byDepth: (number[] | undefined)[] = [];
  list.forEach((object, index) => (byDepth[depthOf(object)] ??= []).push(index));

  let parent: Object3D | null = null;
  let moved = false;
  for (const indices of byDepth) {
    for (const index of indices ?? []) {
      const object = list[index];
      object.position.fromArray(transforms, index * stride + TransformLane.position);
      object.quaternion.fromArray(transforms, index * stride + TransformLane.rotation);
      object.scale.fromArray(transforms, index * stride + TransformLane.scale);
      if (object.parent !== parent) {
        parent = object.parent;
        moved = parent !== null && isMoved(parent);
      }
      if (moved) takeIntoParentSpace(object);
      if (!object.matrixAutoUpdate) object.updateMatrix();
    }
  }
}

function takeIntoParentSpace({ position, quaternion, scale }: Object3D): void {
  local.compose(position, quaternion, scale).premultiply(toParent.matrix).decompose(position, quaternion, scale);
  // Shear, from an uneven scale above a turned object, leaves it off unit length.
  quaternion.normalize();
}
