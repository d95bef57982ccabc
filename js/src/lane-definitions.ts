// Generated from the definitions of tables and queries; do not edit. See lanes.ts.
export {
  combineNames,
  bodyTypeNames,
  axisNames,
  jointTypeNames,
  boneRoleNames,
  eventTypeNames,
  groundNames,
} from './definitions.js';

export const BodyLane = {
  id: 0,
  position: 1,
  rotation: 4,
  /** For a character, what it really reached, in world space. */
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
  /** Zero in the air. */
  floorNormal: 3,
  /** What it reached relative to the ground that carries it: the speed to animate. */
  velocity: 6,
  /** The capsule's present size, which lags a request to grow until there is room. */
  radius: 9,
  halfHeight: 10,
  stride: 11,
} as const;

export const JointLane = {
  id: 0,
  /** An index into `jointTypeNames`. */
  type: 1,
  /** A hinge's angle, a slider's travel or a distance joint's length; else 0. */
  position: 2,
  /** What it carried when its bodies were last awake. (N) */
  force: 3,
  /** Likewise. (N m) */
  torque: 4,
  stride: 5,
} as const;

export const EventLane = {
  /** An index into `eventTypeNames`. */
  type: 0,
  a: 1,
  b: 2,
  joint: 3,
  point: 4,
  /** From `a` to `b`. */
  normal: 7,
  /** What the step applied along the normal, or what the joint carried. (N s) */
  impulse: 10,
  stride: 11,
} as const;

export const EventSurfacesLane = {
  a: 0,
  b: 1,
  stride: 2,
} as const;

export const FootingLane = {
  id: 0,
  /** Of what it stands or slides on; 0 in the air. */
  groundSurface: 1,
  /** From its feet up to the surface of the fluid that it is in, or 0. (m) */
  fluidDepth: 2,
  stride: 3,
} as const;

export const VehicleLane = {
  id: 0,
  /** Along the chassis's +Z. (m/s) */
  speed: 1,
  /** This and the next three are the controls, as last set. */
  throttle: 2,
  steer: 3,
  brake: 4,
  handBrake: 5,
  /** 0 without an engine. (rad/s) */
  engineSpeed: 6,
  /** From 1; -1 in reverse, and 0 in neutral or without an engine. */
  gear: 7,
  /** Where its wheels start among the wheel rows. */
  firstWheel: 8,
  wheelCount: 9,
  stride: 10,
} as const;

export const WheelLane = {
  vehicle: 0,
  /** In world space. */
  position: 1,
  /** In world space, steered and spun. The axle is its X. */
  rotation: 4,
  radius: 8,
  width: 9,
  /** 0 in the air. */
  groundBody: 10,
  /** Of the ground. */
  surface: 11,
  /** Where it touches the ground, in world space; zero in the air. */
  point: 12,
  /** How far the spring is short of its full length. (m) */
  compression: 15,
  /** About the chassis's +Y. (rad) */
  steer: 16,
  /** Positive rolls forwards. (rad/s) */
  spin: 17,
  /** How fast the tread slides over the ground. (m/s) */
  slip: 18,
  /** How hard it presses on the ground. (N) */
  load: 19,
  stride: 20,
} as const;

export const RayLane = {
  /** Where it starts. (m) */
  origin: 0,
  /** Of any length. */
  direction: 3,
  /** How far it goes. (m) */
  maxDistance: 6,
  stride: 7,
} as const;

export const SphereCastLane = {
  /** Where it starts. (m) */
  origin: 0,
  /** Of any length. */
  direction: 3,
  /** How far it goes. (m) */
  maxDistance: 6,
  /** Radius. (m) */
  radius: 7,
  stride: 8,
} as const;

export const ShapeCastLane = {
  /** Where it starts. (m) */
  origin: 0,
  /** Of any length. */
  direction: 3,
  /** How far it goes. (m) */
  maxDistance: 6,
  /** A convex shape. */
  shape: 7,
  /** How it is turned. */
  rotation: 8,
  stride: 12,
} as const;

export const OverlapSphereLane = {
  /** Its centre. (m) */
  center: 0,
  /** Radius. (m) */
  radius: 3,
  stride: 4,
} as const;

export const OverlapBoxLane = {
  /** Its centre. (m) */
  center: 0,
  /** Half the size on each axis. (m) */
  halfExtents: 3,
  /** How it is turned. */
  rotation: 6,
  stride: 10,
} as const;

export const OverlapShapeLane = {
  /** A convex shape, or a compound of them. */
  shape: 0,
  /** Where its origin is. Distances are from here. (m) */
  position: 1,
  /** How it is turned. */
  rotation: 4,
  stride: 8,
} as const;

export const ClosestPointLane = {
  /** Where to measure from. (m) */
  point: 0,
  /** How far to look. (m) */
  maxDistance: 3,
  stride: 4,
} as const;
