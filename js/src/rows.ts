// One row of a packed array, as an object of its own.
import { type EventType, eventTypeNames, type JointType, jointTypeNames } from './definitions.js';
import { BodyLane, CharacterLane, EventLane, type Ground, groundNames, JointLane } from './lanes.js';

export interface BodyRow {
  id: number;
  position: [number, number, number];
  rotation: [number, number, number, number];
  /** For a character, what it really reached, in world space. */
  linearVelocity: [number, number, number];
  angularVelocity: [number, number, number];
  /** 'none' unless it is a character that has stepped. */
  ground: Ground;
}

export interface CharacterRow {
  id: number;
  ground: Ground;
  /** What it stands or slides on, or 0. */
  groundBody: number;
  /** Zero in the air. */
  floorNormal: [number, number, number];
  /** What it reached relative to the ground that carries it: the speed to animate. */
  velocity: [number, number, number];
  /** The capsule's present size, which lags a request to grow until there is room. */
  radius: number;
  halfHeight: number;
}

export interface JointRow {
  id: number;
  type: JointType;
  /** A hinge's angle, a slider's travel or a distance joint's length; else 0. */
  position: number;
  /** What it carried when its bodies were last awake. (N) */
  force: number;
  /** Likewise. (N m) */
  torque: number;
}

export interface WorldEvent {
  /** A later release may add types. */
  type: EventType;
  /** A contact's lower id, a sensor, or a broken joint's `body`. */
  a: number;
  /** A contact's higher id, a sensor's visitor, or a broken joint's `connected`. */
  b: number;
  /** Only for 'joint-break'. */
  joint: number;
  /** For a contact's begin and stay, and a joint's break. */
  point: [number, number, number];
  /** From `a` to `b`. */
  normal: [number, number, number];
  /** An estimate that ignores third bodies. (N s) */
  impulse: number;
}

export function vec3At(lanes: Float32Array, at: number): [number, number, number] {
  return [lanes[at], lanes[at + 1], lanes[at + 2]];
}

/** Where the row of `id` starts, in rows that ascend by the id in their first lane. */
export function findRow(rows: Float32Array, stride: number, id: number): number | undefined {
  let low = 0;
  let high = rows.length / stride;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = rows[middle * stride];
    if (found === id) return middle * stride;
    if (found < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export function bodyIn(rows: Float32Array, id: number): BodyRow | undefined {
  const at = findRow(rows, BodyLane.stride, id);
  if (at === undefined) return undefined;
  return {
    id,
    position: vec3At(rows, at + BodyLane.position),
    rotation: [...vec3At(rows, at + BodyLane.rotation), rows[at + BodyLane.rotation + 3]],
    linearVelocity: vec3At(rows, at + BodyLane.linearVelocity),
    angularVelocity: vec3At(rows, at + BodyLane.angularVelocity),
    ground: groundNames[rows[at + BodyLane.ground]],
  };
}

export function characterIn(rows: Float32Array, id: number): CharacterRow | undefined {
  const at = findRow(rows, CharacterLane.stride, id);
  if (at === undefined) return undefined;
  return {
    id,
    ground: groundNames[rows[at + CharacterLane.ground]],
    groundBody: rows[at + CharacterLane.groundBody],
    floorNormal: vec3At(rows, at + CharacterLane.floorNormal),
    velocity: vec3At(rows, at + CharacterLane.velocity),
    radius: rows[at + CharacterLane.radius],
    halfHeight: rows[at + CharacterLane.halfHeight],
  };
}

export function jointIn(rows: Float32Array, id: number): JointRow | undefined {
  const at = findRow(rows, JointLane.stride, id);
  if (at === undefined) return undefined;
  return {
    id,
    type: jointTypeNames[rows[at + JointLane.type]],
    position: rows[at + JointLane.position],
    force: rows[at + JointLane.force],
    torque: rows[at + JointLane.torque],
  };
}

export function eventsIn(rows: Float32Array): WorldEvent[] {
  const events: WorldEvent[] = [];
  for (let at = 0; at < rows.length; at += EventLane.stride) {
    events.push({
      type: eventTypeNames[rows[at + EventLane.type]],
      a: rows[at + EventLane.a],
      b: rows[at + EventLane.b],
      joint: rows[at + EventLane.joint],
      point: vec3At(rows, at + EventLane.point),
      normal: vec3At(rows, at + EventLane.normal),
      impulse: rows[at + EventLane.impulse],
    });
  }
  return events;
}
