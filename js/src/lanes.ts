// Where each value sits in a packed array. Row `i` starts at `i * stride`; a vector takes three lanes, a rotation four.
export * from './lane-definitions.js';

/** A row of a batch's `hits`, with the members of `Hit`. `startedInside` is 0 or 1. */
export const HitLane = {
  body: 0,
  point: 1,
  normal: 4,
  distance: 7,
  child: 8,
  triangle: 9,
  startedInside: 10,
  surface: 11,
  stride: 12,
} as const;

/** A bone of a skeleton's pose. */
export const PoseLane = { position: 0, rotation: 3, stride: 7 } as const;

/** What `physics.readTransforms` writes for each entity. */
export const TransformLane = { position: 0, rotation: 3, scale: 7, stride: 10 } as const;

/** All zero for a miss. */
export const RayResultLane = { hit: 0, body: 1, point: 2, normal: 5, distance: 8, stride: 9 } as const;

/** One end of a debug line. The `color` lane is four bytes, sRGB and alpha: read it through a `Uint8Array`. */
export const VertexLane = { position: 0, color: 3, stride: 4 } as const;
