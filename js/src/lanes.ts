// Where each value sits in a packed array. Row `i` starts at `i * stride`; a vector takes three lanes, a rotation four.

export const BodyLane = {
  id: 0,
  position: 1,
  rotation: 4,
  linearVelocity: 8,
  angularVelocity: 11,
  /** An index into `groundNames`. */
  ground: 14,
  stride: 15,
} as const;

export const CharacterLane = {
  id: 0,
  /** An index into `groundNames`. */
  ground: 1,
  /** What it stands or slides on, or 0. */
  groundBody: 2,
  floorNormal: 3,
  /** Relative to the ground that carries it. */
  velocity: 6,
  radius: 9,
  halfHeight: 10,
  stride: 11,
} as const;

export const JointLane = {
  id: 0,
  /** An index into `jointTypeNames`. */
  type: 1,
  /** A hinge's angle, a slider's travel or a distance joint's length. */
  position: 2,
  force: 3,
  torque: 4,
  stride: 5,
} as const;

export const EventLane = {
  /** An index into `eventTypeNames`. */
  type: 0,
  /** A contact's lower id, a sensor, or a broken joint's `body`. */
  a: 1,
  /** A contact's higher id, a sensor's visitor, or a broken joint's `connected`. */
  b: 2,
  joint: 3,
  point: 4,
  /** From `a` to `b`. */
  normal: 7,
  impulse: 10,
  stride: 11,
} as const;

export const RayLane = { origin: 0, direction: 3, maxDistance: 6, stride: 7 } as const;

/** All zero for a miss. */
export const RayResultLane = { hit: 0, body: 1, point: 2, normal: 5, distance: 8, stride: 9 } as const;

/** One end of a debug line. The `color` lane is four bytes, sRGB and alpha: read it through a `Uint8Array`. */
export const VertexLane = { position: 0, color: 3, stride: 4 } as const;

export const groundNames = ['none', 'ground', 'steep', 'unsupported', 'air'] as const;
export type Ground = (typeof groundNames)[number];
