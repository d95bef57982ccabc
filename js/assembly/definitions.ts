// Generated from the field tables in include/plinth; do not edit.
import { Hit } from './hits';
import { all, allOfEach, nearest, nearestOfEach, setFilter } from './queries';
import { nameAt, Table } from './rows';
import { Flag, Like, noFlag, Or } from './types';
import { Interval, Quat, Vec3 } from './vectors';
import { CommandBuffer, expectField, given, noNumber, noWhole, Writer } from './writer';

export type Combine = Or<'automatic', Or<'average', Or<'minimum', Or<'maximum', 'multiply'>>>>;
export const combineNames: string[] = ['automatic', 'average', 'minimum', 'maximum', 'multiply'];

export type BodyType = Or<'dynamic', Or<'kinematic', 'static'>>;
export const bodyTypeNames: string[] = ['dynamic', 'kinematic', 'static'];

export type Axis = Or<'x', Or<'y', Or<'z', Or<'turn-x', Or<'turn-y', 'turn-z'>>>>>;
export const axisNames: string[] = ['x', 'y', 'z', 'turn-x', 'turn-y', 'turn-z'];

export type JointType = Or<'point', Or<'hinge', Or<'slider', Or<'distance', Or<'fixed', Or<'cone-twist', 'six-axis'>>>>>>;
export const jointTypeNames: string[] = ['point', 'hinge', 'slider', 'distance', 'fixed', 'cone-twist', 'six-axis'];

/**
 * - 'contact-begin': Two bodies met, and one has `reportContacts` or `reportStay`. `a` is the lower id, and `b` the higher id. It also has `point`, `normal`, `impulse`, surfaces.
 * - 'contact-stay': Two bodies still touch and are awake, and one has `reportStay`. `a` is the lower id, and `b` the higher id. It also has `point`, `normal`, `impulse`, surfaces.
 * - 'contact-end': Two bodies whose begin was reported have parted. `a` is the lower id, and `b` the higher id.
 * - 'sensor-enter': A body or character entered a sensor. `a` is the sensor, and `b` the visitor.
 * - 'sensor-exit': A body or character left a sensor. `a` is the sensor, and `b` the visitor.
 * - 'joint-break': A joint carried more than its break force or torque, and is gone. `a` is the joint's `body`, and `b` its `connected`. It also has `joint`, `point`, `impulse`.
 */
export type EventType = Or<'contact-begin', Or<'contact-stay', Or<'contact-end', Or<'sensor-enter', Or<'sensor-exit', 'joint-break'>>>>>;
export const eventTypeNames: string[] = ['contact-begin', 'contact-stay', 'contact-end', 'sensor-enter', 'sensor-exit', 'joint-break'];

export type Ground = Or<'none', Or<'ground', Or<'steep', Or<'unsupported', 'air'>>>>;
export const groundNames: string[] = ['none', 'ground', 'steep', 'unsupported', 'air'];

/** The friction and bounce of one child of a compound. */
export class Material {
  /** Sliding friction. Default: 0.5. */
  friction: number = 0.5;
  /** The share of speed kept in a bounce. Default: 0.0. */
  restitution: number = 0.0;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number = noNumber;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine: Combine = 'automatic';
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine: Combine = 'automatic';
}

/** @internal */
export function writeMaterial(out: Writer, it: Material): void {
  out.number('material.friction', it.friction);
  out.number('material.restitution', it.restitution);
  if (out.given(it.staticFriction)) out.number('material.staticFriction', it.staticFriction);
  out.choice('material.frictionCombine', it.frictionCombine, combineNames);
  out.choice('material.restitutionCombine', it.restitutionCombine, combineNames);
}

/** One part of a compound. */
export class Child {
  /** The part's shape. Required. */
  shape: i64 = noWhole;
  /** Its place in the compound. (m) Default: [0, 0, 0]. */
  position: Vec3 = [0, 0, 0];
  /** Its rotation in the compound. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
  /** Its friction and bounce. Absent: the body's. */
  material: Like<Material> | null = null;
  /** What this part is. It narrows the body's `layer`, which should include it. */
  layer: i64 = noWhole;
  /** What this part collides with. It narrows the body's `mask`, which should include it. */
  mask: i64 = noWhole;
  /** The game's own number for what it is made of. Absent: the body's. */
  surface: i64 = noWhole;
}

/** @internal */
export function writeChild(out: Writer, it: Child): void {
  out.whole('child.shape', it.shape);
  out.vector('child.position', it.position, 3);
  out.vector('child.rotation', it.rotation, 4);
  if (out.given(it.material)) out.record<Material>(<Material>it.material, writeMaterial);
  if (out.given(it.layer)) out.whole('child.layer', it.layer);
  if (out.given(it.mask)) out.whole('child.mask', it.mask);
  if (out.given(it.surface)) out.whole('child.surface', it.surface);
}

/** How one freedom of a six-axis joint is limited and driven. */
export class JointAxis {
  /** The freedom. Required. */
  axis!: Axis;
  /** Absent: free. Equal ends lock it. (m or rad) */
  limits: Interval | null = null;
  /** Of the limits. 0 is hard. (N/m or N m/rad) Default: 0.0. */
  stiffness: number = 0.0;
  /** Of soft limits. (N s/m or N m s/rad) Default: 0.0. */
  damping: number = 0.0;
  /** 0 is no drive. (N or N m) Default: 0.0. */
  maxDriveForce: number = 0.0;
  /** Where the drive pulls to. (m or rad) Default: 0.0. */
  drivePosition: number = 0.0;
  /** The speed the drive holds. (m/s or rad/s) Default: 0.0. */
  driveSpeed: number = 0.0;
  /** Force per unit of position error. (N/m or N m/rad) Default: 0.0. */
  driveStiffness: number = 0.0;
  /** Force per unit of speed error. With no stiffness either, the drive holds its speed rigidly. (N s/m or N m s/rad) Default: 0.0. */
  driveDamping: number = 0.0;
  /** The drive's stiffness and damping are per unit of mass or inertia. Default: false. */
  driveAcceleration: boolean = false;
}

/** @internal */
export function writeJointAxis(out: Writer, it: JointAxis): void {
  out.choice('jointAxis.axis', it.axis, axisNames);
  if (out.given(it.limits)) out.vector('jointAxis.limits', it.limits, 2);
  out.number('jointAxis.stiffness', it.stiffness);
  out.number('jointAxis.damping', it.damping);
  out.number('jointAxis.maxDriveForce', it.maxDriveForce);
  out.number('jointAxis.drivePosition', it.drivePosition);
  out.number('jointAxis.driveSpeed', it.driveSpeed);
  out.number('jointAxis.driveStiffness', it.driveStiffness);
  out.number('jointAxis.driveDamping', it.driveDamping);
  out.flag('jointAxis.driveAcceleration', it.driveAcceleration);
}

/** A rotation that a joint is driven towards. */
export class JointTarget {
  /** Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
  /** Of the spring that pulls it there. At 0 there is none, and `maxTorque` is friction. (Hz) Default: 10.0. */
  frequency: number = 10.0;
  /** That spring's damping ratio. Default: 1.0. */
  damping: number = 1.0;
  /** 0 is limp. (N m) Default: 0.0. */
  maxTorque: number = 0.0;
}

/** @internal */
export function writeJointTarget(out: Writer, it: JointTarget): void {
  out.vector('jointTarget.rotation', it.rotation, 4);
  out.number('jointTarget.frequency', it.frequency);
  out.number('jointTarget.damping', it.damping);
  out.number('jointTarget.maxTorque', it.maxTorque);
}

/** All that stepping and steering change in a character. */
export class CharacterState {
  /** The capsule's centre. (m) Required. */
  position!: Vec3;
  /** As in its row. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
  /** The capsule's present radius. (m) Default: 0.3. */
  radius: number = 0.3;
  /** Half the present height of its cylinder. (m) Default: 0.6. */
  halfHeight: number = 0.6;
  /** The radius that it takes once there is room. (m) Default: 0.3. */
  targetRadius: number = 0.3;
  /** The half height that it takes once there is room. (m) Default: 0.6. */
  targetHalfHeight: number = 0.6;
  /** What it reached in its last step, as in its row. (m/s) Default: [0, 0, 0]. */
  velocity: Vec3 = [0, 0, 0];
  /** As last asked for. A positive y is a jump in the next step. (m/s) Default: [0, 0, 0]. */
  walkVelocity: Vec3 = [0, 0, 0];
  /** Its vertical speed off the ground, and what a launch or a platform added to its walk. (m/s) Default: [0, 0, 0]. */
  airVelocity: Vec3 = [0, 0, 0];
  /** At which its ground moved it in its last step. (m/s) Default: [0, 0, 0]. */
  groundVelocity: Vec3 = [0, 0, 0];
  /** What bodies gave it, if it yields. y is 0. (m/s) Default: [0, 0, 0]. */
  knockbackVelocity: Vec3 = [0, 0, 0];
  /** At which it was pushed in its last step, and so pushes other characters. (m/s) Default: [0, 0, 0]. */
  pushedVelocity: Vec3 = [0, 0, 0];
  /** How it would move by gravity and inertia, which sets its load on a dynamic ground. (m/s) Default: [0, 0, 0]. */
  freeVelocity: Vec3 = [0, 0, 0];
  /** As in its row: 0 none, 1 ground, 2 steep, 3 unsupported, 4 air. Default: 0. */
  groundLane: u32 = 0;
  /** What it stands or slides on. If that is not in the world, it looks for its ground afresh. Default: 0. */
  groundBody: u32 = 0;
  /** Of that ground; zero in the air. Default: [0, 0, 0]. */
  floorNormal: Vec3 = [0, 0, 0];
  /** Where it last stood, from its centre. (m) Default: [0, 0, 0]. */
  foothold: Vec3 = [0, 0, 0];
  /** It stands between steep faces. Default: false. */
  wedged: boolean = false;
  /** How far it has walked up between them. (m) Default: 0.0. */
  grooveClimb: number = 0.0;
  /** It was just launched off the ground, so the next step still takes a jump. Default: false. */
  mayJump: boolean = false;
  /** What that ground's rise adds to such a jump. (m/s) Default: 0.0. */
  jumpLift: number = 0.0;
}

/** @internal */
export function writeCharacterState(out: Writer, it: CharacterState): void {
  out.vector('characterState.position', it.position, 3);
  out.vector('characterState.rotation', it.rotation, 4);
  out.number('characterState.radius', it.radius);
  out.number('characterState.halfHeight', it.halfHeight);
  out.number('characterState.targetRadius', it.targetRadius);
  out.number('characterState.targetHalfHeight', it.targetHalfHeight);
  out.vector('characterState.velocity', it.velocity, 3);
  out.vector('characterState.walkVelocity', it.walkVelocity, 3);
  out.vector('characterState.airVelocity', it.airVelocity, 3);
  out.vector('characterState.groundVelocity', it.groundVelocity, 3);
  out.vector('characterState.knockbackVelocity', it.knockbackVelocity, 3);
  out.vector('characterState.pushedVelocity', it.pushedVelocity, 3);
  out.vector('characterState.freeVelocity', it.freeVelocity, 3);
  out.whole('characterState.groundLane', it.groundLane);
  out.whole('characterState.groundBody', it.groundBody);
  out.vector('characterState.floorNormal', it.floorNormal, 3);
  out.vector('characterState.foothold', it.foothold, 3);
  out.flag('characterState.wedged', it.wedged);
  out.number('characterState.grooveClimb', it.grooveClimb);
  out.flag('characterState.mayJump', it.mayJump);
  out.number('characterState.jumpLift', it.jumpLift);
}

/** One wheel of a vehicle, with its spring, brakes and tyre. */
export class Wheel {
  /** In the chassis's space: the wheel's centre with the spring at full length. (m) Required. */
  position!: Vec3;
  /** Radius. (m) Required. */
  radius: number = noNumber;
  /** Along the axle. Absent: two thirds of the radius. (m) */
  width: number = noNumber;
  /** For its spin alone. The chassis has all of the weight. (kg) Default: 20.0. */
  mass: number = 20.0;
  /** How far up it can go. (m) Default: 0.3. */
  travel: number = 0.3;
  /** Of the chassis on all its springs. (Hz) Default: 1.5. */
  frequency: number = 1.5;
  /** The spring's damping ratio. Default: 0.5. */
  damping: number = 0.5;
  /** Its angle at full lock, before Ackermann's correction. Negative steers a rear wheel against the front. (rad) Default: 0.0. */
  maxSteer: number = 0.0;
  /** It gets an equal share of the drive torque. Default: false. */
  driven: boolean = false;
  /** At full `brake`. (N m) Default: 1500.0. */
  maxBrakeTorque: number = 1500.0;
  /** At full `handBrake`. (N m) Default: 0.0. */
  maxHandBrakeTorque: number = 0.0;
  /** Its friction is this times the ground's. Default: 1.0. */
  grip: number = 1.0;
}

/** @internal */
export function writeWheel(out: Writer, it: Wheel): void {
  out.vector('wheel.position', it.position, 3);
  out.number('wheel.radius', it.radius);
  if (out.given(it.width)) out.number('wheel.width', it.width);
  out.number('wheel.mass', it.mass);
  out.number('wheel.travel', it.travel);
  out.number('wheel.frequency', it.frequency);
  out.number('wheel.damping', it.damping);
  out.number('wheel.maxSteer', it.maxSteer);
  out.flag('wheel.driven', it.driven);
  out.number('wheel.maxBrakeTorque', it.maxBrakeTorque);
  out.number('wheel.maxHandBrakeTorque', it.maxHandBrakeTorque);
  out.number('wheel.grip', it.grip);
}

/** An engine, its gearbox and its differential. */
export class Engine {
  /** At the crankshaft. (N m) Default: 250.0. */
  maxTorque: number = 250.0;
  /** Shares of `maxTorque`, at even intervals from `idleSpeed` to `maxSpeed`. Empty: 0.7, 0.9, 1, 1, 0.85. Default: []. */
  torqueCurve: number[] = [];
  /** Below this the clutch slips. (rad/s) Default: 90.0. */
  idleSpeed: number = 90.0;
  /** The limiter cuts the torque here. (rad/s) Default: 650.0. */
  maxSpeed: number = 650.0;
  /** The forward ratios, falling from first gear. Empty: 3.5, 2.1, 1.45, 1.1, 0.85. Default: []. */
  gears: number[] = [];
  /** The ratio that a negative throttle uses. Default: 3.4. */
  reverseGear: number = 3.4;
  /** Multiplies every ratio. Default: 3.7. */
  finalDrive: number = 3.7;
  /** It picks its own gear. Otherwise `drive-vehicle` does. Default: true. */
  automatic: boolean = true;
  /** How long a change of gear cuts the drive. (s) Default: 0.25. */
  shiftSeconds: number = 0.25;
  /** The share of `maxTorque` that drags at `maxSpeed` with the throttle closed. Default: 0.1. */
  engineBraking: number = 0.1;
  /** The share of the drive torque that can pass from spinning wheels to gripping ones. 0 is an open differential. Default: 0.3. */
  limitedSlip: number = 0.3;
}

/** @internal */
export function writeEngine(out: Writer, it: Engine): void {
  out.number('engine.maxTorque', it.maxTorque);
  out.numbers('engine.torqueCurve', it.torqueCurve, 1);
  out.number('engine.idleSpeed', it.idleSpeed);
  out.number('engine.maxSpeed', it.maxSpeed);
  out.numbers('engine.gears', it.gears, 1);
  out.number('engine.reverseGear', it.reverseGear);
  out.number('engine.finalDrive', it.finalDrive);
  out.flag('engine.automatic', it.automatic);
  out.number('engine.shiftSeconds', it.shiftSeconds);
  out.number('engine.engineBraking', it.engineBraking);
  out.number('engine.limitedSlip', it.limitedSlip);
}

export type GeometryType = Or<'box', Or<'sphere', Or<'capsule', Or<'cylinder', Or<'tapered-capsule', Or<'tapered-cylinder', Or<'plane', Or<'hull', Or<'mesh', Or<'height-field', Or<'compound', Or<'instance', 'empty'>>>>>>>>>>>>;
export const geometryTypeNames: string[] = ['box', 'sphere', 'capsule', 'cylinder', 'tapered-capsule', 'tapered-cylinder', 'plane', 'hull', 'mesh', 'height-field', 'compound', 'instance', 'empty'];

export class Geometry {
  /**
   * - 'box': A box about the origin.
   * - 'sphere': A sphere about the origin. Its scale must be even.
   * - 'capsule': An upright capsule. Its scale must be even.
   * - 'cylinder': An upright cylinder. Its X and Z scale must match.
   * - 'tapered-capsule': An upright capsule with two radii. Its scale must be even.
   * - 'tapered-cylinder': An upright cylinder with two radii; a cone when one is 0. Its X and Z scale must match.
   * - 'plane': Solid ground below y = 0. Not for dynamic bodies.
   * - 'hull': The smallest convex solid around some points.
   * - 'mesh': One-sided triangles. Not for dynamic bodies.
   * - 'height-field': A grid of heights that starts at the origin and runs along +X and +Z. Not for dynamic bodies.
   * - 'compound': Several shapes that move as one.
   * - 'instance': Another shape at a new scale, sharing its data.
   * - 'empty': No extent, for a body that only carries joints or mass.
   */
  type!: GeometryType;
  /**
   * - 'box': Half the size on each axis. (m) Required.
   */
  halfExtents: Vec3 | null = null;
  /**
   * - 'sphere': Radius. (m) Required.
   * - 'capsule': Radius. (m) Required.
   * - 'cylinder': Radius. (m) Required.
   */
  radius: number = noNumber;
  /**
   * - 'capsule': Half the distance along Y between the centres of the caps. (m) Required.
   * - 'cylinder': Half the height along Y. (m) Required.
   * - 'tapered-capsule': Half the distance along Y between the centres of the caps. (m) Required.
   * - 'tapered-cylinder': Half the height along Y. (m) Required.
   */
  halfHeight: number = noNumber;
  /**
   * - 'tapered-capsule': Radius of the upper cap. (m) Required.
   * - 'tapered-cylinder': Radius at the top. (m) Required.
   */
  topRadius: number = noNumber;
  /**
   * - 'tapered-capsule': Radius of the lower cap. (m) Required.
   * - 'tapered-cylinder': Radius at the bottom. (m) Required.
   */
  bottomRadius: number = noNumber;
  /**
   * - 'plane': How far it reaches from its origin. (m) Default: 1000.0.
   */
  halfExtent: number = noNumber;
  /**
   * - 'hull': At least four points that are not in one plane. (m) Three numbers each. Required.
   * - 'mesh': The corners. (m) Three numbers each. Required.
   */
  vertices: number[] | null = null;
  /**
   * - 'mesh': Three corners a triangle, counter-clockwise from the front. Required.
   */
  indices: u32[] | null = null;
  /**
   * - 'mesh': One for each triangle. Empty: the child's or the body's. Default: [].
   * - 'height-field': One for each cell, in the order of the heights. Empty: the child's or the body's. Default: [].
   */
  surfaces: u32[] | null = null;
  /**
   * - 'height-field': Rows along X, one after another along Z. (m) Required.
   */
  heights: number[] | null = null;
  /**
   * - 'height-field': Heights in one row. Required.
   */
  columns: i64 = noWhole;
  /**
   * - 'height-field': Distance between neighbouring heights. (m) Default: 1.0.
   */
  spacing: number = noNumber;
  /**
   * - 'compound': At least one part. Required.
   */
  children: Like<Child>[] | null = null;
  /**
   * - 'instance': The shape to share. Required.
   */
  shape: i64 = noWhole;
}

function expectOnly(it: Geometry, fields: string[]): void {
  if (given(it.halfExtents)) expectField('halfExtents', it.type, fields);
  if (given(it.radius)) expectField('radius', it.type, fields);
  if (given(it.halfHeight)) expectField('halfHeight', it.type, fields);
  if (given(it.topRadius)) expectField('topRadius', it.type, fields);
  if (given(it.bottomRadius)) expectField('bottomRadius', it.type, fields);
  if (given(it.halfExtent)) expectField('halfExtent', it.type, fields);
  if (given(it.vertices)) expectField('vertices', it.type, fields);
  if (given(it.indices)) expectField('indices', it.type, fields);
  if (given(it.surfaces)) expectField('surfaces', it.type, fields);
  if (given(it.heights)) expectField('heights', it.type, fields);
  if (given(it.columns)) expectField('columns', it.type, fields);
  if (given(it.spacing)) expectField('spacing', it.type, fields);
  if (given(it.children)) expectField('children', it.type, fields);
  if (given(it.shape)) expectField('shape', it.type, fields);
}

function writeBox(out: Writer, it: Geometry): void {
  expectOnly(it, ['halfExtents']);
  out.word(1);
  const start = out.begin();
  out.vector('geometry.halfExtents', it.halfExtents, 3);
  out.end(start);
}

function writeSphere(out: Writer, it: Geometry): void {
  expectOnly(it, ['radius']);
  out.word(2);
  const start = out.begin();
  out.number('geometry.radius', it.radius);
  out.end(start);
}

function writeCapsule(out: Writer, it: Geometry): void {
  expectOnly(it, ['radius', 'halfHeight']);
  out.word(3);
  const start = out.begin();
  out.number('geometry.radius', it.radius);
  out.number('geometry.halfHeight', it.halfHeight);
  out.end(start);
}

function writeCylinder(out: Writer, it: Geometry): void {
  expectOnly(it, ['radius', 'halfHeight']);
  out.word(4);
  const start = out.begin();
  out.number('geometry.radius', it.radius);
  out.number('geometry.halfHeight', it.halfHeight);
  out.end(start);
}

function writeTaperedCapsule(out: Writer, it: Geometry): void {
  expectOnly(it, ['topRadius', 'bottomRadius', 'halfHeight']);
  out.word(5);
  const start = out.begin();
  out.number('geometry.topRadius', it.topRadius);
  out.number('geometry.bottomRadius', it.bottomRadius);
  out.number('geometry.halfHeight', it.halfHeight);
  out.end(start);
}

function writeTaperedCylinder(out: Writer, it: Geometry): void {
  expectOnly(it, ['topRadius', 'bottomRadius', 'halfHeight']);
  out.word(6);
  const start = out.begin();
  out.number('geometry.topRadius', it.topRadius);
  out.number('geometry.bottomRadius', it.bottomRadius);
  out.number('geometry.halfHeight', it.halfHeight);
  out.end(start);
}

function writePlane(out: Writer, it: Geometry): void {
  expectOnly(it, ['halfExtent']);
  out.word(7);
  const start = out.begin();
  out.number('geometry.halfExtent', given(it.halfExtent) ? it.halfExtent : 1000.0);
  out.end(start);
}

function writeHull(out: Writer, it: Geometry): void {
  expectOnly(it, ['vertices']);
  out.word(8);
  const start = out.begin();
  out.numbers('geometry.vertices', it.vertices, 3);
  out.end(start);
}

function writeMesh(out: Writer, it: Geometry): void {
  expectOnly(it, ['vertices', 'indices', 'surfaces']);
  out.word(9);
  const start = out.begin();
  out.numbers('geometry.vertices', it.vertices, 3);
  out.wholes('geometry.indices', it.indices);
  out.wholes('geometry.surfaces', given(it.surfaces) ? it.surfaces : []);
  out.end(start);
}

function writeHeightField(out: Writer, it: Geometry): void {
  expectOnly(it, ['heights', 'columns', 'spacing', 'surfaces']);
  out.word(10);
  const start = out.begin();
  out.numbers('geometry.heights', it.heights, 1);
  out.whole('geometry.columns', it.columns);
  out.number('geometry.spacing', given(it.spacing) ? it.spacing : 1.0);
  out.wholes('geometry.surfaces', given(it.surfaces) ? it.surfaces : []);
  out.end(start);
}

function writeCompound(out: Writer, it: Geometry): void {
  expectOnly(it, ['children']);
  out.word(11);
  const start = out.begin();
  out.records<Child>('geometry.children', <Child[] | null>it.children, writeChild);
  out.end(start);
}

function writeInstance(out: Writer, it: Geometry): void {
  expectOnly(it, ['shape']);
  out.word(12);
  const start = out.begin();
  out.whole('geometry.shape', it.shape);
  out.end(start);
}

function writeEmpty(out: Writer, it: Geometry): void {
  expectOnly(it, []);
  out.word(13);
  const start = out.begin();
  out.end(start);
}

function writeGeometry(out: Writer, it: Geometry): void {
  const type: string = it.type;
  if (type == 'box') writeBox(out, it);
  else if (type == 'sphere') writeSphere(out, it);
  else if (type == 'capsule') writeCapsule(out, it);
  else if (type == 'cylinder') writeCylinder(out, it);
  else if (type == 'tapered-capsule') writeTaperedCapsule(out, it);
  else if (type == 'tapered-cylinder') writeTaperedCylinder(out, it);
  else if (type == 'plane') writePlane(out, it);
  else if (type == 'hull') writeHull(out, it);
  else if (type == 'mesh') writeMesh(out, it);
  else if (type == 'height-field') writeHeightField(out, it);
  else if (type == 'compound') writeCompound(out, it);
  else if (type == 'instance') writeInstance(out, it);
  else if (type == 'empty') writeEmpty(out, it);
  else out.choice('geometry.type', type, geometryTypeNames);
}

/** What a query may find. */
export class QueryFilter {
  /** The layers to find. 0 is every layer. Default: 0. */
  mask: u32 = 0;
  /** A body to skip. Default: 0. */
  exclude: u32 = 0;
  /** Find sensors too. Default: false. */
  sensors: boolean = false;
  /** Casts also hit the back of a mesh. Default: false. */
  backFaces: boolean = false;
  /** More bodies to skip. Default: []. */
  ignore: u32[] = [];
}

/** @internal */
export function writeQueryFilter(out: Writer, it: QueryFilter): void {
  out.whole('queryFilter.mask', it.mask);
  out.whole('queryFilter.exclude', it.exclude);
  out.flag('queryFilter.sensors', it.sensors);
  out.flag('queryFilter.backFaces', it.backFaces);
  out.wholes('queryFilter.ignore', it.ignore);
}

/** A line from a point. */
export class Ray {
  /** Where it starts. (m) Required. */
  origin!: Vec3;
  /** Of any length. Required. */
  direction!: Vec3;
  /** How far it goes. (m) Required. */
  maxDistance: number = noNumber;
}

/** @internal */
export function writeRay(out: Writer, it: Ray): void {
  out.vector('ray.origin', it.origin, 3);
  out.vector('ray.direction', it.direction, 3);
  out.number('ray.maxDistance', it.maxDistance);
}

/** A sphere that moves along a line. */
export class SphereCast {
  /** Where it starts. (m) Required. */
  origin!: Vec3;
  /** Of any length. Required. */
  direction!: Vec3;
  /** How far it goes. (m) Required. */
  maxDistance: number = noNumber;
  /** Radius. (m) Required. */
  radius: number = noNumber;
}

/** @internal */
export function writeSphereCast(out: Writer, it: SphereCast): void {
  out.vector('sphereCast.origin', it.origin, 3);
  out.vector('sphereCast.direction', it.direction, 3);
  out.number('sphereCast.maxDistance', it.maxDistance);
  out.number('sphereCast.radius', it.radius);
}

/** A convex shape that moves along a line. */
export class ShapeCast {
  /** Where it starts. (m) Required. */
  origin!: Vec3;
  /** Of any length. Required. */
  direction!: Vec3;
  /** How far it goes. (m) Required. */
  maxDistance: number = noNumber;
  /** A convex shape. Required. */
  shape: i64 = noWhole;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
}

/** @internal */
export function writeShapeCast(out: Writer, it: ShapeCast): void {
  out.vector('shapeCast.origin', it.origin, 3);
  out.vector('shapeCast.direction', it.direction, 3);
  out.number('shapeCast.maxDistance', it.maxDistance);
  out.whole('shapeCast.shape', it.shape);
  out.vector('shapeCast.rotation', it.rotation, 4);
}

/** A sphere to search. */
export class OverlapSphere {
  /** Its centre. (m) Required. */
  center!: Vec3;
  /** Radius. (m) Required. */
  radius: number = noNumber;
}

/** @internal */
export function writeOverlapSphere(out: Writer, it: OverlapSphere): void {
  out.vector('overlapSphere.center', it.center, 3);
  out.number('overlapSphere.radius', it.radius);
}

/** A box to search. */
export class OverlapBox {
  /** Its centre. (m) Required. */
  center!: Vec3;
  /** Half the size on each axis. (m) Required. */
  halfExtents!: Vec3;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
}

/** @internal */
export function writeOverlapBox(out: Writer, it: OverlapBox): void {
  out.vector('overlapBox.center', it.center, 3);
  out.vector('overlapBox.halfExtents', it.halfExtents, 3);
  out.vector('overlapBox.rotation', it.rotation, 4);
}

/** A shape to search. */
export class OverlapShape {
  /** A convex shape, or a compound of them. Required. */
  shape: i64 = noWhole;
  /** Where its origin is. Distances are from here. (m) Default: [0, 0, 0]. */
  position: Vec3 = [0, 0, 0];
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
}

/** @internal */
export function writeOverlapShape(out: Writer, it: OverlapShape): void {
  out.whole('overlapShape.shape', it.shape);
  out.vector('overlapShape.position', it.position, 3);
  out.vector('overlapShape.rotation', it.rotation, 4);
}

/** A point to search around. */
export class ClosestPoint {
  /** Where to measure from. (m) Required. */
  point!: Vec3;
  /** How far to look. (m) Required. */
  maxDistance: number = noNumber;
}

/** @internal */
export function writeClosestPoint(out: Writer, it: ClosestPoint): void {
  out.vector('closestPoint.point', it.point, 3);
  out.number('closestPoint.maxDistance', it.maxDistance);
}

/** Gives a shape an id. Equal shapes are built and stored once. */
export class AddShape {
  /** An unused shape id. Required. */
  id: i64 = noWhole;
  /** What it is. Required. */
  geometry!: Like<Geometry>;
  /** Scale on each axis; negative mirrors. Default: [1, 1, 1]. */
  scale: Vec3 = [1, 1, 1];
}

/** @internal */
export function writeAddShape(out: Writer, it: AddShape): void {
  out.whole('addShape.id', it.id);
  writeGeometry(out, <Geometry>it.geometry);
  out.vector('addShape.scale', it.scale, 3);
}

/** Frees a shape's id. Bodies and compounds that use the shape keep it. */
export class RemoveShape {
  /** The shape. Required. */
  id: i64 = noWhole;
}

/** @internal */
export function writeRemoveShape(out: Writer, it: RemoveShape): void {
  out.whole('removeShape.id', it.id);
}

/** Adds a rigid body. */
export class AddBody {
  /** An id that no body or character has. Required. */
  id: i64 = noWhole;
  /** Its shape. Required. */
  shape: i64 = noWhole;
  /** What moves it. Default: 'dynamic'. */
  type: BodyType = 'dynamic';
  /** Where its origin is. (m) Default: [0, 0, 0]. */
  position: Vec3 = [0, 0, 0];
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
  /** In world space. (m/s) Default: [0, 0, 0]. */
  linearVelocity: Vec3 = [0, 0, 0];
  /** In world space. (rad/s) Default: [0, 0, 0]. */
  angularVelocity: Vec3 = [0, 0, 0];
  /** Absent: from 1000 kg/m3. (kg) */
  mass: number = noNumber;
  /** In the body's space. Absent: from the shape. (m) */
  centerOfMass: Vec3 | null = null;
  /** Principal moments; 0 is infinite. Absent: from the shape and mass. (kg m2) */
  inertia: Vec3 | null = null;
  /** The axes of `inertia` in the body's space. Default: [0, 0, 0, 1]. */
  inertiaRotation: Quat = [0, 0, 0, 1];
  /** Sliding friction. Default: 0.5. */
  friction: number = 0.5;
  /** The share of speed kept in a bounce. Default: 0.0. */
  restitution: number = 0.0;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number = noNumber;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine: Combine = 'automatic';
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine: Combine = 'automatic';
  /** How its surface slides, in the body's space, like a conveyor belt. (m/s) Default: [0, 0, 0]. */
  surfaceVelocity: Vec3 = [0, 0, 0];
  /** How fast it loses speed. (1/s) Default: 0.05. */
  linearDamping: number = 0.05;
  /** How fast it loses spin. (1/s) Default: 0.05. */
  angularDamping: number = 0.05;
  /** Its share of the world's gravity. Default: 1.0. */
  gravityScale: number = 1.0;
  /** It keeps the rotation it is given. Default: false. */
  fixedRotation: boolean = false;
  /** It turns but stays in place. Default: false. */
  fixedPosition: boolean = false;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. Default: false. */
  continuous: boolean = false;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor: boolean = false;
  /** It may stop being simulated while at rest. Default: true. */
  canSleep: boolean = true;
  /** What it is, as bits. Default: 1. */
  layer: u32 = 1;
  /** The layers it collides with. Both sides must agree. Default: 4294967295. */
  mask: u32 = 4294967295;
  /** Report when it starts and stops touching. Default: false. */
  reportContacts: boolean = false;
  /** Report those, and every step that it touches while awake. Default: false. */
  reportStay: boolean = false;
  /** For a sensor: the body or character that it follows from its present pose, and does not report. Default: 0. */
  attachedTo: u32 = 0;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. Default: 0.0. */
  rollingResistance: number = 0.0;
  /** The game's own number for what it is made of. Default: 0. */
  surface: u32 = 0;
  /** A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. Default: [0, 0, 0]. */
  oneWay: Vec3 = [0, 0, 0];
  /** The world's axes along or about which it never moves, while it is dynamic. Default: []. */
  lockedAxes: Axis[] = [];
  /** For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) Default: 0.0. */
  fluidDensity: number = 0.0;
  /** Multiplies the fluid's drag. Default: 1.0. */
  fluidDrag: number = 1.0;
  /** The fluid's current, in world space. (m/s) Default: [0, 0, 0]. */
  fluidVelocity: Vec3 = [0, 0, 0];
}

/** @internal */
export function writeAddBody(out: Writer, it: AddBody): void {
  out.whole('addBody.id', it.id);
  out.whole('addBody.shape', it.shape);
  out.choice('addBody.type', it.type, bodyTypeNames);
  out.vector('addBody.position', it.position, 3);
  out.vector('addBody.rotation', it.rotation, 4);
  out.vector('addBody.linearVelocity', it.linearVelocity, 3);
  out.vector('addBody.angularVelocity', it.angularVelocity, 3);
  if (out.given(it.mass)) out.number('addBody.mass', it.mass);
  if (out.given(it.centerOfMass)) out.vector('addBody.centerOfMass', it.centerOfMass, 3);
  if (out.given(it.inertia)) out.vector('addBody.inertia', it.inertia, 3);
  out.vector('addBody.inertiaRotation', it.inertiaRotation, 4);
  out.number('addBody.friction', it.friction);
  out.number('addBody.restitution', it.restitution);
  if (out.given(it.staticFriction)) out.number('addBody.staticFriction', it.staticFriction);
  out.choice('addBody.frictionCombine', it.frictionCombine, combineNames);
  out.choice('addBody.restitutionCombine', it.restitutionCombine, combineNames);
  out.vector('addBody.surfaceVelocity', it.surfaceVelocity, 3);
  out.number('addBody.linearDamping', it.linearDamping);
  out.number('addBody.angularDamping', it.angularDamping);
  out.number('addBody.gravityScale', it.gravityScale);
  out.flag('addBody.fixedRotation', it.fixedRotation);
  out.flag('addBody.fixedPosition', it.fixedPosition);
  out.flag('addBody.continuous', it.continuous);
  out.flag('addBody.sensor', it.sensor);
  out.flag('addBody.canSleep', it.canSleep);
  out.whole('addBody.layer', it.layer);
  out.whole('addBody.mask', it.mask);
  out.flag('addBody.reportContacts', it.reportContacts);
  out.flag('addBody.reportStay', it.reportStay);
  out.whole('addBody.attachedTo', it.attachedTo);
  out.number('addBody.rollingResistance', it.rollingResistance);
  out.whole('addBody.surface', it.surface);
  out.vector('addBody.oneWay', it.oneWay, 3);
  out.choices('addBody.lockedAxes', it.lockedAxes, axisNames);
  out.number('addBody.fluidDensity', it.fluidDensity);
  out.number('addBody.fluidDrag', it.fluidDrag);
  out.vector('addBody.fluidVelocity', it.fluidVelocity, 3);
}

/** Changes a live body. Absent fields stay as they are. */
export class SetBody {
  /** The body. Required. */
  id: i64 = noWhole;
  /** Its shape. */
  shape: i64 = noWhole;
  /** What moves it. */
  type: BodyType | null = null;
  /** It then stays the same when the shape changes. (kg) */
  mass: number = noNumber;
  /** In the body's space. (m) */
  centerOfMass: Vec3 | null = null;
  /** Principal moments; 0 is infinite. (kg m2) */
  inertia: Vec3 | null = null;
  /** The axes of `inertia` in the body's space. */
  inertiaRotation: Quat | null = null;
  /** Sliding friction. */
  friction: number = noNumber;
  /** The share of speed kept in a bounce. */
  restitution: number = noNumber;
  /** Friction while not sliding. */
  staticFriction: number = noNumber;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine | null = null;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine | null = null;
  /** How its surface slides, in the body's space, like a conveyor belt. (m/s) */
  surfaceVelocity: Vec3 | null = null;
  /** How fast it loses speed. (1/s) */
  linearDamping: number = noNumber;
  /** How fast it loses spin. (1/s) */
  angularDamping: number = noNumber;
  /** Its share of the world's gravity. */
  gravityScale: number = noNumber;
  /** It keeps the rotation it is given. */
  fixedRotation: Flag = noFlag;
  /** It turns but stays in place. */
  fixedPosition: Flag = noFlag;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. */
  continuous: Flag = noFlag;
  /** It reports what enters it and stops nothing. */
  sensor: Flag = noFlag;
  /** It may stop being simulated while at rest. */
  canSleep: Flag = noFlag;
  /** What it is, as bits. */
  layer: i64 = noWhole;
  /** The layers it collides with. Both sides must agree. */
  mask: i64 = noWhole;
  /** Report when it starts and stops touching. */
  reportContacts: Flag = noFlag;
  /** Report those, and every step that it touches while awake. */
  reportStay: Flag = noFlag;
  /** Take `mass`, `centerOfMass` and `inertia` from the shape again, unless given here. Default: false. */
  resetMass: boolean = false;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  rollingResistance: number = noNumber;
  /** The game's own number for what it is made of. */
  surface: i64 = noWhole;
  /** A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. */
  oneWay: Vec3 | null = null;
  /** The world's axes along or about which it never moves, while it is dynamic. */
  lockedAxes: Axis[] | null = null;
  /** For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) */
  fluidDensity: number = noNumber;
  /** Multiplies the fluid's drag. */
  fluidDrag: number = noNumber;
  /** The fluid's current, in world space. (m/s) */
  fluidVelocity: Vec3 | null = null;
}

/** @internal */
export function writeSetBody(out: Writer, it: SetBody): void {
  out.whole('setBody.id', it.id);
  if (out.given(it.shape)) out.whole('setBody.shape', it.shape);
  if (out.given(it.type)) out.choice('setBody.type', it.type, bodyTypeNames);
  if (out.given(it.mass)) out.number('setBody.mass', it.mass);
  if (out.given(it.centerOfMass)) out.vector('setBody.centerOfMass', it.centerOfMass, 3);
  if (out.given(it.inertia)) out.vector('setBody.inertia', it.inertia, 3);
  if (out.given(it.inertiaRotation)) out.vector('setBody.inertiaRotation', it.inertiaRotation, 4);
  if (out.given(it.friction)) out.number('setBody.friction', it.friction);
  if (out.given(it.restitution)) out.number('setBody.restitution', it.restitution);
  if (out.given(it.staticFriction)) out.number('setBody.staticFriction', it.staticFriction);
  if (out.given(it.frictionCombine)) out.choice('setBody.frictionCombine', it.frictionCombine, combineNames);
  if (out.given(it.restitutionCombine)) out.choice('setBody.restitutionCombine', it.restitutionCombine, combineNames);
  if (out.given(it.surfaceVelocity)) out.vector('setBody.surfaceVelocity', it.surfaceVelocity, 3);
  if (out.given(it.linearDamping)) out.number('setBody.linearDamping', it.linearDamping);
  if (out.given(it.angularDamping)) out.number('setBody.angularDamping', it.angularDamping);
  if (out.given(it.gravityScale)) out.number('setBody.gravityScale', it.gravityScale);
  if (out.given(it.fixedRotation)) out.flag('setBody.fixedRotation', it.fixedRotation);
  if (out.given(it.fixedPosition)) out.flag('setBody.fixedPosition', it.fixedPosition);
  if (out.given(it.continuous)) out.flag('setBody.continuous', it.continuous);
  if (out.given(it.sensor)) out.flag('setBody.sensor', it.sensor);
  if (out.given(it.canSleep)) out.flag('setBody.canSleep', it.canSleep);
  if (out.given(it.layer)) out.whole('setBody.layer', it.layer);
  if (out.given(it.mask)) out.whole('setBody.mask', it.mask);
  if (out.given(it.reportContacts)) out.flag('setBody.reportContacts', it.reportContacts);
  if (out.given(it.reportStay)) out.flag('setBody.reportStay', it.reportStay);
  out.flag('setBody.resetMass', it.resetMass);
  if (out.given(it.rollingResistance)) out.number('setBody.rollingResistance', it.rollingResistance);
  if (out.given(it.surface)) out.whole('setBody.surface', it.surface);
  if (out.given(it.oneWay)) out.vector('setBody.oneWay', it.oneWay, 3);
  if (out.given(it.lockedAxes)) out.choices('setBody.lockedAxes', it.lockedAxes, axisNames);
  if (out.given(it.fluidDensity)) out.number('setBody.fluidDensity', it.fluidDensity);
  if (out.given(it.fluidDrag)) out.number('setBody.fluidDrag', it.fluidDrag);
  if (out.given(it.fluidVelocity)) out.vector('setBody.fluidVelocity', it.fluidVelocity, 3);
}

/** Removes a body or character, with its joints. */
export class RemoveBody {
  /** The body or character. Required. */
  id: i64 = noWhole;
}

/** @internal */
export function writeRemoveBody(out: Writer, it: RemoveBody): void {
  out.whole('removeBody.id', it.id);
}

/** Teleports. It pushes nothing and keeps the velocity. */
export class SetBodyTransform {
  /** The body or character. Required. */
  id: i64 = noWhole;
  /** Absent: unchanged. (m) */
  position: Vec3 | null = null;
  /** Absent: unchanged. A character's capsule stays upright whatever its row shows. */
  rotation: Quat | null = null;
}

/** @internal */
export function writeSetBodyTransform(out: Writer, it: SetBodyTransform): void {
  out.whole('setBodyTransform.id', it.id);
  if (out.given(it.position)) out.vector('setBodyTransform.position', it.position, 3);
  if (out.given(it.rotation)) out.vector('setBodyTransform.rotation', it.rotation, 4);
}

/** Takes a kinematic body to a pose by the end of the next step, carrying what it touches; then it stops. */
export class MoveKinematic {
  /** The body. Required. */
  id: i64 = noWhole;
  /** Absent: unchanged. (m) */
  position: Vec3 | null = null;
  /** Absent: unchanged. */
  rotation: Quat | null = null;
}

/** @internal */
export function writeMoveKinematic(out: Writer, it: MoveKinematic): void {
  out.whole('moveKinematic.id', it.id);
  if (out.given(it.position)) out.vector('moveKinematic.position', it.position, 3);
  if (out.given(it.rotation)) out.vector('moveKinematic.rotation', it.rotation, 4);
}

/** Sets a velocity. A kinematic body keeps it. */
export class SetBodyVelocity {
  /** The body. Required. */
  id: i64 = noWhole;
  /** Absent: unchanged. (m/s) */
  linear: Vec3 | null = null;
  /** Absent: unchanged. (rad/s) */
  angular: Vec3 | null = null;
}

/** @internal */
export function writeSetBodyVelocity(out: Writer, it: SetBodyVelocity): void {
  out.whole('setBodyVelocity.id', it.id);
  if (out.given(it.linear)) out.vector('setBodyVelocity.linear', it.linear, 3);
  if (out.given(it.angular)) out.vector('setBodyVelocity.angular', it.angular, 3);
}

/** Strikes a dynamic body. */
export class ApplyImpulse {
  /** The body. Required. */
  id: i64 = noWhole;
  /** In world space. (N s) Default: [0, 0, 0]. */
  impulse: Vec3 = [0, 0, 0];
  /** Where it acts, in world space. Absent: the centre of mass. (m) */
  point: Vec3 | null = null;
  /** In world space. (N m s) Default: [0, 0, 0]. */
  angularImpulse: Vec3 = [0, 0, 0];
}

/** @internal */
export function writeApplyImpulse(out: Writer, it: ApplyImpulse): void {
  out.whole('applyImpulse.id', it.id);
  out.vector('applyImpulse.impulse', it.impulse, 3);
  if (out.given(it.point)) out.vector('applyImpulse.point', it.point, 3);
  out.vector('applyImpulse.angularImpulse', it.angularImpulse, 3);
}

/** Pushes and twists a dynamic body during the next step. */
export class ApplyForce {
  /** The body. Required. */
  id: i64 = noWhole;
  /** In world space. (N) Default: [0, 0, 0]. */
  force: Vec3 = [0, 0, 0];
  /** Where it acts, in world space. Absent: the centre of mass. (m) */
  point: Vec3 | null = null;
  /** In world space. (N m) Default: [0, 0, 0]. */
  torque: Vec3 = [0, 0, 0];
}

/** @internal */
export function writeApplyForce(out: Writer, it: ApplyForce): void {
  out.whole('applyForce.id', it.id);
  out.vector('applyForce.force', it.force, 3);
  if (out.given(it.point)) out.vector('applyForce.point', it.point, 3);
  out.vector('applyForce.torque', it.torque, 3);
}

/** Takes a body or character out of the world, or puts it back as it was. */
export class SetBodyEnabled {
  /** The body or character. Required. */
  id: i64 = noWhole;
  /** A disabled body has no row, nothing hits it, and its joints wait. Required. */
  enabled: Flag = noFlag;
}

/** @internal */
export function writeSetBodyEnabled(out: Writer, it: SetBodyEnabled): void {
  out.whole('setBodyEnabled.id', it.id);
  out.flag('setBodyEnabled.enabled', it.enabled);
}

/** Adds an upright capsule that walks. */
export class AddCharacter {
  /** An id that no body or character has. Required. */
  id: i64 = noWhole;
  /** The capsule's centre. (m) Default: [0, 0, 0]. */
  position: Vec3 = [0, 0, 0];
  /** Radius of the capsule. (m) Default: 0.3. */
  radius: number = 0.3;
  /** Half the height of the capsule's cylinder. (m) Default: 0.6. */
  halfHeight: number = 0.6;
  /** The tallest step it climbs. (m) Default: 0.4. */
  stepHeight: number = 0.4;
  /** How far it reaches down to stay on the ground. (m) Default: 0.5. */
  snapDown: number = 0.5;
  /** The steepest ground it stands on. (rad) Default: 0.7853982. */
  maxSlope: number = 0.7853982;
  /** What it weighs on the body under it. (kg) Default: 70.0. */
  mass: number = 70.0;
  /** The most it spends on pushing props. (N) Default: 500.0. */
  pushForce: number = 500.0;
  /** Its share of the world's gravity along Y. Default: 1.0. */
  gravityScale: number = 1.0;
  /** What it is, as bits. Default: 1. */
  layer: u32 = 1;
  /** The layers it collides with. Both sides must agree. Default: 4294967295. */
  mask: u32 = 4294967295;
  /** Report when it starts and stops touching. Default: false. */
  reportContacts: boolean = false;
  /** Report those, and every step that it touches while awake. Default: false. */
  reportStay: boolean = false;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. Default: false. */
  yields: boolean = false;
}

/** @internal */
export function writeAddCharacter(out: Writer, it: AddCharacter): void {
  out.whole('addCharacter.id', it.id);
  out.vector('addCharacter.position', it.position, 3);
  out.number('addCharacter.radius', it.radius);
  out.number('addCharacter.halfHeight', it.halfHeight);
  out.number('addCharacter.stepHeight', it.stepHeight);
  out.number('addCharacter.snapDown', it.snapDown);
  out.number('addCharacter.maxSlope', it.maxSlope);
  out.number('addCharacter.mass', it.mass);
  out.number('addCharacter.pushForce', it.pushForce);
  out.number('addCharacter.gravityScale', it.gravityScale);
  out.whole('addCharacter.layer', it.layer);
  out.whole('addCharacter.mask', it.mask);
  out.flag('addCharacter.reportContacts', it.reportContacts);
  out.flag('addCharacter.reportStay', it.reportStay);
  out.flag('addCharacter.yields', it.yields);
}

/** Changes a live character. Absent fields stay as they are. The feet stay put, and growing waits for room. */
export class SetCharacter {
  /** The character. Required. */
  id: i64 = noWhole;
  /** Radius of the capsule. (m) */
  radius: number = noNumber;
  /** The tallest step it climbs. (m) */
  stepHeight: number = noNumber;
  /** How far it reaches down to stay on the ground. (m) */
  snapDown: number = noNumber;
  /** The steepest ground it stands on. (rad) */
  maxSlope: number = noNumber;
  /** What it weighs on the body under it. (kg) */
  mass: number = noNumber;
  /** The most it spends on pushing props. (N) */
  pushForce: number = noNumber;
  /** Its share of the world's gravity along Y. */
  gravityScale: number = noNumber;
  /** What it is, as bits. */
  layer: i64 = noWhole;
  /** The layers it collides with. Both sides must agree. */
  mask: i64 = noWhole;
  /** Report when it starts and stops touching. */
  reportContacts: Flag = noFlag;
  /** Report those, and every step that it touches while awake. */
  reportStay: Flag = noFlag;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. */
  yields: Flag = noFlag;
}

/** @internal */
export function writeSetCharacter(out: Writer, it: SetCharacter): void {
  out.whole('setCharacter.id', it.id);
  if (out.given(it.radius)) out.number('setCharacter.radius', it.radius);
  if (out.given(it.stepHeight)) out.number('setCharacter.stepHeight', it.stepHeight);
  if (out.given(it.snapDown)) out.number('setCharacter.snapDown', it.snapDown);
  if (out.given(it.maxSlope)) out.number('setCharacter.maxSlope', it.maxSlope);
  if (out.given(it.mass)) out.number('setCharacter.mass', it.mass);
  if (out.given(it.pushForce)) out.number('setCharacter.pushForce', it.pushForce);
  if (out.given(it.gravityScale)) out.number('setCharacter.gravityScale', it.gravityScale);
  if (out.given(it.layer)) out.whole('setCharacter.layer', it.layer);
  if (out.given(it.mask)) out.whole('setCharacter.mask', it.mask);
  if (out.given(it.reportContacts)) out.flag('setCharacter.reportContacts', it.reportContacts);
  if (out.given(it.reportStay)) out.flag('setCharacter.reportStay', it.reportStay);
  if (out.given(it.yields)) out.flag('setCharacter.yields', it.yields);
}

/** Asks a character to walk or jump. */
export class MoveCharacter {
  /** The character. Required. */
  id: i64 = noWhole;
  /** x and z hold until replaced. A positive y is one jump if grounded, else it is dropped. (m/s) Required. */
  velocity!: Vec3;
}

/** @internal */
export function writeMoveCharacter(out: Writer, it: MoveCharacter): void {
  out.whole('moveCharacter.id', it.id);
  out.vector('moveCharacter.velocity', it.velocity, 3);
}

/** Throws a character, on the ground or in the air: a double jump or a knock-back. */
export class LaunchCharacter {
  /** The character. Required. */
  id: i64 = noWhole;
  /** y replaces the vertical speed. x and z add to the walk until it lands. (m/s) Required. */
  velocity!: Vec3;
}

/** @internal */
export function writeLaunchCharacter(out: Writer, it: LaunchCharacter): void {
  out.whole('launchCharacter.id', it.id);
  out.vector('launchCharacter.velocity', it.velocity, 3);
}

/** Crouches or stands. The feet stay put, and growing waits for headroom. */
export class SetCharacterHeight {
  /** The character. Required. */
  id: i64 = noWhole;
  /** Half the height of the capsule's cylinder. (m) Required. */
  halfHeight: number = noNumber;
}

/** @internal */
export function writeSetCharacterHeight(out: Writer, it: SetCharacterHeight): void {
  out.whole('setCharacterHeight.id', it.id);
  out.number('setCharacterHeight.halfHeight', it.halfHeight);
}

/** Joins two bodies. The pose at creation is the zero of every limit, unless a connected anchor or frame says otherwise. */
export class AddJoint {
  /** An unused joint id. Required. */
  id: i64 = noWhole;
  /** The rule. Required. */
  type!: JointType;
  /** The body that the joint belongs to. Required. */
  body: i64 = noWhole;
  /** The other body; 0 is the world. Default: 0. */
  connected: u32 = 0;
  /** In `body`'s space. (m) Default: [0, 0, 0]. */
  anchor: Vec3 = [0, 0, 0];
  /** In `body`'s space: what a hinge or cone-twist turns about, or a slider runs along. Default: [0, 1, 0]. */
  axis: Vec3 = [0, 1, 0];
  /** In `connected`'s space. Absent: where `anchor` is now, or for `distance` the origin of `connected`. (m) */
  connectedAnchor: Vec3 | null = null;
  /** A hinge's or cone-twist's angles, a slider's travel or a distance's lengths. Absent: free, or for `distance` the present length. (m or rad) */
  limits: Interval | null = null;
  /** For `cone-twist`: how far `axis` may lean. (rad) Default: 0.7853982. */
  swingLimit: number = 0.7853982;
  /** Makes the limits of a distance, hinge or slider a spring. 0 is hard. (Hz) Default: 0.0. */
  frequency: number = 0.0;
  /** In place of `frequency`, a spring that does not depend on the masses. (N/m or N m/rad) Default: 0.0. */
  stiffness: number = 0.0;
  /** That spring's damping ratio; with `stiffness`, in N s/m or N m s/rad. Default: 0.5. */
  damping: number = 0.5;
  /** The speed a hinge's or slider's motor holds; with `motorPosition`, its top speed (0 is no cap). (m/s or rad/s) Default: 0.0. */
  motorSpeed: number = 0.0;
  /** 0 is no motor. (N or N m) Default: 0.0. */
  maxMotorForce: number = 0.0;
  /** Makes the motor go to this angle or travel and hold it. (m or rad) */
  motorPosition: number = noNumber;
  /** For `six-axis`: the joint's axes in `body`'s space. Default: [0, 0, 0, 1]. */
  frame: Quat = [0, 0, 0, 1];
  /** The joint's axes in `connected`'s space, X being `axis`. Absent: as they are now. */
  connectedFrame: Quat | null = null;
  /** For `six-axis`: the freedoms that are limited or driven. The others are free. Default: []. */
  axes: Like<JointAxis>[] = [];
  /** For `six-axis`: the `turn-y` and `turn-z` limits form a cone, not a pyramid. Default: false. */
  roundSwing: boolean = false;
  /** Otherwise all that a chain of joints reaches is one assembly, which does not collide with itself. Default: false. */
  collideConnected: boolean = false;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly: boolean = true;
  /** The joint breaks when it carries more. (N) */
  breakForce: number = noNumber;
  /** The joint breaks when it carries more. (N m) */
  breakTorque: number = noNumber;
  /** As `set-joint-target` gives it. Absent: none. */
  target: Like<JointTarget> | null = null;
}

/** @internal */
export function writeAddJoint(out: Writer, it: AddJoint): void {
  out.whole('addJoint.id', it.id);
  out.choice('addJoint.type', it.type, jointTypeNames);
  out.whole('addJoint.body', it.body);
  out.whole('addJoint.connected', it.connected);
  out.vector('addJoint.anchor', it.anchor, 3);
  out.vector('addJoint.axis', it.axis, 3);
  if (out.given(it.connectedAnchor)) out.vector('addJoint.connectedAnchor', it.connectedAnchor, 3);
  if (out.given(it.limits)) out.vector('addJoint.limits', it.limits, 2);
  out.number('addJoint.swingLimit', it.swingLimit);
  out.number('addJoint.frequency', it.frequency);
  out.number('addJoint.stiffness', it.stiffness);
  out.number('addJoint.damping', it.damping);
  out.number('addJoint.motorSpeed', it.motorSpeed);
  out.number('addJoint.maxMotorForce', it.maxMotorForce);
  if (out.given(it.motorPosition)) out.number('addJoint.motorPosition', it.motorPosition);
  out.vector('addJoint.frame', it.frame, 4);
  if (out.given(it.connectedFrame)) out.vector('addJoint.connectedFrame', it.connectedFrame, 4);
  out.records<JointAxis>('addJoint.axes', <JointAxis[] | null>it.axes, writeJointAxis);
  out.flag('addJoint.roundSwing', it.roundSwing);
  out.flag('addJoint.collideConnected', it.collideConnected);
  out.flag('addJoint.assembly', it.assembly);
  if (out.given(it.breakForce)) out.number('addJoint.breakForce', it.breakForce);
  if (out.given(it.breakTorque)) out.number('addJoint.breakTorque', it.breakTorque);
  if (out.given(it.target)) out.record<JointTarget>(<JointTarget>it.target, writeJointTarget);
}

/** Drives a hinge, a slider or one freedom of a six-axis joint, and wakes its bodies. */
export class SetJointMotor {
  /** The joint. Required. */
  id: i64 = noWhole;
  /** Absent: unchanged. (m/s or rad/s) */
  motorSpeed: number = noNumber;
  /** 0 is no motor. Absent: unchanged. (N or N m) */
  maxMotorForce: number = noNumber;
  /** Go there and hold. Absent: a new `motorSpeed` ends the holding; otherwise unchanged. (m or rad) */
  motorPosition: number = noNumber;
  /** For `six-axis`: the freedom to drive. */
  axis: Axis | null = null;
}

/** @internal */
export function writeSetJointMotor(out: Writer, it: SetJointMotor): void {
  out.whole('setJointMotor.id', it.id);
  if (out.given(it.motorSpeed)) out.number('setJointMotor.motorSpeed', it.motorSpeed);
  if (out.given(it.maxMotorForce)) out.number('setJointMotor.maxMotorForce', it.maxMotorForce);
  if (out.given(it.motorPosition)) out.number('setJointMotor.motorPosition', it.motorPosition);
  if (out.given(it.axis)) out.choice('setJointMotor.axis', it.axis, axisNames);
}

/** Changes a live joint and wakes its bodies. Absent fields stay as they are. */
export class SetJoint {
  /** The joint. Required. */
  id: i64 = noWhole;
  /** In `body`'s space. (m) */
  anchor: Vec3 | null = null;
  /** In `connected`'s space. (m) */
  connectedAnchor: Vec3 | null = null;
  /** As in `add-joint`. (m or rad) */
  limits: Interval | null = null;
  /** As in `add-joint`. (N) */
  breakForce: number = noNumber;
  /** As in `add-joint`. (N m) */
  breakTorque: number = noNumber;
}

/** @internal */
export function writeSetJoint(out: Writer, it: SetJoint): void {
  out.whole('setJoint.id', it.id);
  if (out.given(it.anchor)) out.vector('setJoint.anchor', it.anchor, 3);
  if (out.given(it.connectedAnchor)) out.vector('setJoint.connectedAnchor', it.connectedAnchor, 3);
  if (out.given(it.limits)) out.vector('setJoint.limits', it.limits, 2);
  if (out.given(it.breakForce)) out.number('setJoint.breakForce', it.breakForce);
  if (out.given(it.breakTorque)) out.number('setJoint.breakTorque', it.breakTorque);
}

/** Removes a joint and wakes its bodies. */
export class RemoveJoint {
  /** The joint. Required. */
  id: i64 = noWhole;
}

/** @internal */
export function writeRemoveJoint(out: Writer, it: RemoveJoint): void {
  out.whole('removeJoint.id', it.id);
}

/** Changes gravity or the solver. Absent fields stay as they are. */
export class SetWorld {
  /** The pull on dynamic bodies. Characters feel its Y part. (m/s2) */
  gravity: Vec3 | null = null;
  /** The solver takes two substeps for every five. More is stiffer. */
  velocityIterations: i64 = noWhole;
  /** Deep overlaps are pushed out at 0.5 m/s, and as much again for each. */
  positionIterations: i64 = noWhole;
  /** Collision passes in one step, each with its own solver substeps. */
  substeps: i64 = noWhole;
}

/** @internal */
export function writeSetWorld(out: Writer, it: SetWorld): void {
  if (out.given(it.gravity)) out.vector('setWorld.gravity', it.gravity, 3);
  if (out.given(it.velocityIterations)) out.whole('setWorld.velocityIterations', it.velocityIterations);
  if (out.given(it.positionIterations)) out.whole('setWorld.positionIterations', it.positionIterations);
  if (out.given(it.substeps)) out.whole('setWorld.substeps', it.substeps);
}

/** Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed. */
export class SetPairCollision {
  /** A body or character. Required. */
  a: i64 = noWhole;
  /** Another. Required. */
  b: i64 = noWhole;
  /** True leaves it to their layers and joints again. Required. */
  collide: Flag = noFlag;
}

/** @internal */
export function writeSetPairCollision(out: Writer, it: SetPairCollision): void {
  out.whole('setPairCollision.a', it.a);
  out.whole('setPairCollision.b', it.b);
  out.flag('setPairCollision.collide', it.collide);
}

/** Wakes a dynamic body, or stops it where it is and puts it to sleep with all that it touches or is joined to. */
export class SetBodyAwake {
  /** The body. Required. */
  id: i64 = noWhole;
  /** A sleeper wakes when something touches or changes it. Required. */
  awake: Flag = noFlag;
}

/** @internal */
export function writeSetBodyAwake(out: Writer, it: SetBodyAwake): void {
  out.whole('setBodyAwake.id', it.id);
  out.flag('setBodyAwake.awake', it.awake);
}

/** Moves one character by one step through the world as it stands. Nothing else moves, and the step count stays. */
export class StepCharacter {
  /** The character. Required. */
  id: i64 = noWhole;
}

/** @internal */
export function writeStepCharacter(out: Writer, it: StepCharacter): void {
  out.whole('stepCharacter.id', it.id);
}

/** Puts a character in a state that was read from it, here or on another machine. */
export class SetCharacterState {
  /** The character. Required. */
  id: i64 = noWhole;
  /** From `characterState`. Required. */
  state!: Like<CharacterState>;
}

/** @internal */
export function writeSetCharacterState(out: Writer, it: SetCharacterState): void {
  out.whole('setCharacterState.id', it.id);
  out.record<CharacterState>(<CharacterState>it.state, writeCharacterState);
}

/** Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y. */
export class AddVehicle {
  /** The chassis. Required. */
  id: i64 = noWhole;
  /** From 1 to 256. Required. */
  wheels!: Like<Wheel>[];
  /** In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) */
  maxDriveTorque: number = noNumber;
  /** Absent: the torque is the same at any speed. */
  engine: Like<Engine> | null = null;
  /** What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. Default: 1.0. */
  antiRoll: number = 1.0;
  /** A wheel gets no more torque than its tyre can take. Absent: on, unless `maxDriveTorque` is given. */
  tractionControl: Flag = noFlag;
}

/** @internal */
export function writeAddVehicle(out: Writer, it: AddVehicle): void {
  out.whole('addVehicle.id', it.id);
  out.records<Wheel>('addVehicle.wheels', <Wheel[] | null>it.wheels, writeWheel);
  if (out.given(it.maxDriveTorque)) out.number('addVehicle.maxDriveTorque', it.maxDriveTorque);
  if (out.given(it.engine)) out.record<Engine>(<Engine>it.engine, writeEngine);
  out.number('addVehicle.antiRoll', it.antiRoll);
  if (out.given(it.tractionControl)) out.flag('addVehicle.tractionControl', it.tractionControl);
}

/** Works the controls. Each holds until replaced. */
export class DriveVehicle {
  /** The chassis. Required. */
  id: i64 = noWhole;
  /** Negative drives backwards. */
  throttle: number = noNumber;
  /** Positive turns right-handed about +Y, towards +X. */
  steer: number = noNumber;
  /** A share of each wheel's `maxBrakeTorque`. */
  brake: number = noNumber;
  /** A share of each wheel's `maxHandBrakeTorque`. */
  handBrake: number = noNumber;
  /** For a manual gearbox: from 1, and 0 is neutral. */
  gear: i64 = noWhole;
}

/** @internal */
export function writeDriveVehicle(out: Writer, it: DriveVehicle): void {
  out.whole('driveVehicle.id', it.id);
  if (out.given(it.throttle)) out.number('driveVehicle.throttle', it.throttle);
  if (out.given(it.steer)) out.number('driveVehicle.steer', it.steer);
  if (out.given(it.brake)) out.number('driveVehicle.brake', it.brake);
  if (out.given(it.handBrake)) out.number('driveVehicle.handBrake', it.handBrake);
  if (out.given(it.gear)) out.whole('driveVehicle.gear', it.gear);
}

/** Takes the wheels off, and leaves the body. */
export class RemoveVehicle {
  /** The chassis. Required. */
  id: i64 = noWhole;
}

/** @internal */
export function writeRemoveVehicle(out: Writer, it: RemoveVehicle): void {
  out.whole('removeVehicle.id', it.id);
}

/** Drives a point, hinge, cone-twist or six-axis joint towards a rotation, as a muscle would. */
export class SetJointTarget {
  /** The joint. Required. */
  id: i64 = noWhole;
  /** Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. Default: [0, 0, 0, 1]. */
  rotation: Quat = [0, 0, 0, 1];
  /** Of the spring that pulls it there. At 0 there is none, and `maxTorque` is friction. (Hz) Default: 10.0. */
  frequency: number = 10.0;
  /** That spring's damping ratio. Default: 1.0. */
  damping: number = 1.0;
  /** 0 is limp. (N m) Default: 0.0. */
  maxTorque: number = 0.0;
}

/** @internal */
export function writeSetJointTarget(out: Writer, it: SetJointTarget): void {
  out.whole('setJointTarget.id', it.id);
  out.vector('setJointTarget.rotation', it.rotation, 4);
  out.number('setJointTarget.frequency', it.frequency);
  out.number('setJointTarget.damping', it.damping);
  out.number('setJointTarget.maxTorque', it.maxTorque);
}

/** @internal */
export function readCharacterState(at: usize): CharacterState {
  const it = new CharacterState();
  it.position = [load<f32>(at, 0), load<f32>(at, 4), load<f32>(at, 8)];
  it.rotation = [load<f32>(at, 12), load<f32>(at, 16), load<f32>(at, 20), load<f32>(at, 24)];
  it.radius = load<f32>(at, 28);
  it.halfHeight = load<f32>(at, 32);
  it.targetRadius = load<f32>(at, 36);
  it.targetHalfHeight = load<f32>(at, 40);
  it.velocity = [load<f32>(at, 44), load<f32>(at, 48), load<f32>(at, 52)];
  it.walkVelocity = [load<f32>(at, 56), load<f32>(at, 60), load<f32>(at, 64)];
  it.airVelocity = [load<f32>(at, 68), load<f32>(at, 72), load<f32>(at, 76)];
  it.groundVelocity = [load<f32>(at, 80), load<f32>(at, 84), load<f32>(at, 88)];
  it.knockbackVelocity = [load<f32>(at, 92), load<f32>(at, 96), load<f32>(at, 100)];
  it.pushedVelocity = [load<f32>(at, 104), load<f32>(at, 108), load<f32>(at, 112)];
  it.freeVelocity = [load<f32>(at, 116), load<f32>(at, 120), load<f32>(at, 124)];
  it.groundLane = load<u32>(at, 128);
  it.groundBody = load<u32>(at, 132);
  it.floorNormal = [load<f32>(at, 136), load<f32>(at, 140), load<f32>(at, 144)];
  it.foothold = [load<f32>(at, 148), load<f32>(at, 152), load<f32>(at, 156)];
  it.wedged = load<u32>(at, 160) != 0;
  it.grooveClimb = load<f32>(at, 164);
  it.mayJump = load<u32>(at, 168) != 0;
  it.jumpLift = load<f32>(at, 172);
  return it;
}

/** @internal */
export const characterStateBytes = 176;

/** A batch of commands in wire form. Each method copies its argument, which can then be reused. */
export class Commands extends CommandBuffer {
  /** Gives a shape an id. Equal shapes are built and stored once. */
  addShape(command: Like<AddShape>): this {
    this.push<AddShape>(1, <AddShape>command, writeAddShape);
    return this;
  }

  /** Frees a shape's id. Bodies and compounds that use the shape keep it. */
  removeShape(command: Like<RemoveShape>): this {
    this.push<RemoveShape>(2, <RemoveShape>command, writeRemoveShape);
    return this;
  }

  /** Adds a rigid body. */
  addBody(command: Like<AddBody>): this {
    this.push<AddBody>(3, <AddBody>command, writeAddBody);
    return this;
  }

  /** Changes a live body. Absent fields stay as they are. */
  setBody(command: Like<SetBody>): this {
    this.push<SetBody>(4, <SetBody>command, writeSetBody);
    return this;
  }

  /** Removes a body or character, with its joints. */
  removeBody(command: Like<RemoveBody>): this {
    this.push<RemoveBody>(5, <RemoveBody>command, writeRemoveBody);
    return this;
  }

  /** Teleports. It pushes nothing and keeps the velocity. */
  setBodyTransform(command: Like<SetBodyTransform>): this {
    this.push<SetBodyTransform>(6, <SetBodyTransform>command, writeSetBodyTransform);
    return this;
  }

  /** Takes a kinematic body to a pose by the end of the next step, carrying what it touches; then it stops. */
  moveKinematic(command: Like<MoveKinematic>): this {
    this.push<MoveKinematic>(7, <MoveKinematic>command, writeMoveKinematic);
    return this;
  }

  /** Sets a velocity. A kinematic body keeps it. */
  setBodyVelocity(command: Like<SetBodyVelocity>): this {
    this.push<SetBodyVelocity>(8, <SetBodyVelocity>command, writeSetBodyVelocity);
    return this;
  }

  /** Strikes a dynamic body. */
  applyImpulse(command: Like<ApplyImpulse>): this {
    this.push<ApplyImpulse>(9, <ApplyImpulse>command, writeApplyImpulse);
    return this;
  }

  /** Pushes and twists a dynamic body during the next step. */
  applyForce(command: Like<ApplyForce>): this {
    this.push<ApplyForce>(10, <ApplyForce>command, writeApplyForce);
    return this;
  }

  /** Takes a body or character out of the world, or puts it back as it was. */
  setBodyEnabled(command: Like<SetBodyEnabled>): this {
    this.push<SetBodyEnabled>(11, <SetBodyEnabled>command, writeSetBodyEnabled);
    return this;
  }

  /** Adds an upright capsule that walks. */
  addCharacter(command: Like<AddCharacter>): this {
    this.push<AddCharacter>(12, <AddCharacter>command, writeAddCharacter);
    return this;
  }

  /** Changes a live character. Absent fields stay as they are. The feet stay put, and growing waits for room. */
  setCharacter(command: Like<SetCharacter>): this {
    this.push<SetCharacter>(13, <SetCharacter>command, writeSetCharacter);
    return this;
  }

  /** Asks a character to walk or jump. */
  moveCharacter(command: Like<MoveCharacter>): this {
    this.push<MoveCharacter>(14, <MoveCharacter>command, writeMoveCharacter);
    return this;
  }

  /** Throws a character, on the ground or in the air: a double jump or a knock-back. */
  launchCharacter(command: Like<LaunchCharacter>): this {
    this.push<LaunchCharacter>(15, <LaunchCharacter>command, writeLaunchCharacter);
    return this;
  }

  /** Crouches or stands. The feet stay put, and growing waits for headroom. */
  setCharacterHeight(command: Like<SetCharacterHeight>): this {
    this.push<SetCharacterHeight>(16, <SetCharacterHeight>command, writeSetCharacterHeight);
    return this;
  }

  /** Joins two bodies. The pose at creation is the zero of every limit, unless a connected anchor or frame says otherwise. */
  addJoint(command: Like<AddJoint>): this {
    this.push<AddJoint>(17, <AddJoint>command, writeAddJoint);
    return this;
  }

  /** Drives a hinge, a slider or one freedom of a six-axis joint, and wakes its bodies. */
  setJointMotor(command: Like<SetJointMotor>): this {
    this.push<SetJointMotor>(18, <SetJointMotor>command, writeSetJointMotor);
    return this;
  }

  /** Changes a live joint and wakes its bodies. Absent fields stay as they are. */
  setJoint(command: Like<SetJoint>): this {
    this.push<SetJoint>(19, <SetJoint>command, writeSetJoint);
    return this;
  }

  /** Removes a joint and wakes its bodies. */
  removeJoint(command: Like<RemoveJoint>): this {
    this.push<RemoveJoint>(20, <RemoveJoint>command, writeRemoveJoint);
    return this;
  }

  /** Changes gravity or the solver. Absent fields stay as they are. */
  setWorld(command: Like<SetWorld>): this {
    this.push<SetWorld>(21, <SetWorld>command, writeSetWorld);
    return this;
  }

  /** Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed. */
  setPairCollision(command: Like<SetPairCollision>): this {
    this.push<SetPairCollision>(22, <SetPairCollision>command, writeSetPairCollision);
    return this;
  }

  /** Wakes a dynamic body, or stops it where it is and puts it to sleep with all that it touches or is joined to. */
  setBodyAwake(command: Like<SetBodyAwake>): this {
    this.push<SetBodyAwake>(23, <SetBodyAwake>command, writeSetBodyAwake);
    return this;
  }

  /** Moves one character by one step through the world as it stands. Nothing else moves, and the step count stays. */
  stepCharacter(command: Like<StepCharacter>): this {
    this.push<StepCharacter>(24, <StepCharacter>command, writeStepCharacter);
    return this;
  }

  /** Puts a character in a state that was read from it, here or on another machine. */
  setCharacterState(command: Like<SetCharacterState>): this {
    this.push<SetCharacterState>(25, <SetCharacterState>command, writeSetCharacterState);
    return this;
  }

  /** Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y. */
  addVehicle(command: Like<AddVehicle>): this {
    this.push<AddVehicle>(26, <AddVehicle>command, writeAddVehicle);
    return this;
  }

  /** Works the controls. Each holds until replaced. */
  driveVehicle(command: Like<DriveVehicle>): this {
    this.push<DriveVehicle>(27, <DriveVehicle>command, writeDriveVehicle);
    return this;
  }

  /** Takes the wheels off, and leaves the body. */
  removeVehicle(command: Like<RemoveVehicle>): this {
    this.push<RemoveVehicle>(28, <RemoveVehicle>command, writeRemoveVehicle);
    return this;
  }

  /** Drives a point, hinge, cone-twist or six-axis joint towards a rotation, as a muscle would. */
  setJointTarget(command: Like<SetJointTarget>): this {
    this.push<SetJointTarget>(29, <SetJointTarget>command, writeSetJointTarget);
    return this;
  }
}

/** An item of `frame.bodies`. */
export class BodyRow {
  private readonly lane0: f32 = 0;
  private readonly lane1: f32 = 0;
  private readonly lane2: f32 = 0;
  private readonly lane3: f32 = 0;
  private readonly lane4: f32 = 0;
  private readonly lane5: f32 = 0;
  private readonly lane6: f32 = 0;
  private readonly lane7: f32 = 0;
  private readonly lane8: f32 = 0;
  private readonly lane9: f32 = 0;
  private readonly lane10: f32 = 0;
  private readonly lane11: f32 = 0;
  private readonly lane12: f32 = 0;
  private readonly lane13: f32 = 0;
  private readonly lane14: f32 = 0;

  get id(): u32 {
    return <u32>this.lane0;
  }

  get position(): Vec3 {
    return [this.lane1, this.lane2, this.lane3];
  }

  get rotation(): Quat {
    return [this.lane4, this.lane5, this.lane6, this.lane7];
  }

  /** For a character, what it really reached, in world space. */
  get linearVelocity(): Vec3 {
    return [this.lane8, this.lane9, this.lane10];
  }

  get angularVelocity(): Vec3 {
    return [this.lane11, this.lane12, this.lane13];
  }

  /** None unless it is a character that has stepped. */
  get ground(): Ground {
    return <Ground>nameAt(groundNames, <u32>this.lane14);
  }
}

/** An item of `frame.characters`. */
export class CharacterRow {
  private readonly lane0: f32 = 0;
  private readonly lane1: f32 = 0;
  private readonly lane2: f32 = 0;
  private readonly lane3: f32 = 0;
  private readonly lane4: f32 = 0;
  private readonly lane5: f32 = 0;
  private readonly lane6: f32 = 0;
  private readonly lane7: f32 = 0;
  private readonly lane8: f32 = 0;
  private readonly lane9: f32 = 0;
  private readonly lane10: f32 = 0;

  get id(): u32 {
    return <u32>this.lane0;
  }

  get ground(): Ground {
    return <Ground>nameAt(groundNames, <u32>this.lane1);
  }

  /** What it stands or slides on, or 0. */
  get groundBody(): u32 {
    return <u32>this.lane2;
  }

  /** Zero in the air. */
  get floorNormal(): Vec3 {
    return [this.lane3, this.lane4, this.lane5];
  }

  /** What it reached relative to the ground that carries it: the speed to animate. */
  get velocity(): Vec3 {
    return [this.lane6, this.lane7, this.lane8];
  }

  /** The capsule's present size, which lags a request to grow until there is room. */
  get radius(): number {
    return this.lane9;
  }

  get halfHeight(): number {
    return this.lane10;
  }
}

/** An item of `frame.joints`. */
export class JointRow {
  private readonly lane0: f32 = 0;
  private readonly lane1: f32 = 0;
  private readonly lane2: f32 = 0;
  private readonly lane3: f32 = 0;
  private readonly lane4: f32 = 0;

  get id(): u32 {
    return <u32>this.lane0;
  }

  get type(): JointType {
    return <JointType>nameAt(jointTypeNames, <u32>this.lane1);
  }

  /** A hinge's angle, a slider's travel or a distance joint's length; else 0. */
  get position(): number {
    return this.lane2;
  }

  /** What it carried when its bodies were last awake. (N) */
  get force(): number {
    return this.lane3;
  }

  /** Likewise. (N m) */
  get torque(): number {
    return this.lane4;
  }
}

/** An item of `frame.events`. */
export class WorldEvent {
  private readonly lane0: u32 = 0;
  private readonly lane1: u32 = 0;
  private readonly lane2: u32 = 0;
  private readonly lane3: u32 = 0;
  private readonly lane4: f32 = 0;
  private readonly lane5: f32 = 0;
  private readonly lane6: f32 = 0;
  private readonly lane7: f32 = 0;
  private readonly lane8: f32 = 0;
  private readonly lane9: f32 = 0;
  private readonly lane10: f32 = 0;

  /** It says which other fields are filled in. A later release may add types. */
  get type(): EventType {
    return <EventType>nameAt(eventTypeNames, <u32>this.lane0);
  }

  get a(): u32 {
    return <u32>this.lane1;
  }

  get b(): u32 {
    return <u32>this.lane2;
  }

  get joint(): u32 {
    return <u32>this.lane3;
  }

  get point(): Vec3 {
    return [this.lane4, this.lane5, this.lane6];
  }

  /** From `a` to `b`. */
  get normal(): Vec3 {
    return [this.lane7, this.lane8, this.lane9];
  }

  /** What the step applied along the normal, or what the joint carried. (N s) */
  get impulse(): number {
    return this.lane10;
  }
}

/** An item of `frame.eventSurfaces`. */
export class EventSurfaces {
  private readonly lane0: u32 = 0;
  private readonly lane1: u32 = 0;

  get a(): u32 {
    return <u32>this.lane0;
  }

  get b(): u32 {
    return <u32>this.lane1;
  }
}

/** An item of `frame.footings`. */
export class FootingRow {
  private readonly lane0: f32 = 0;
  private readonly lane1: f32 = 0;
  private readonly lane2: f32 = 0;

  get id(): u32 {
    return <u32>this.lane0;
  }

  /** Of what it stands or slides on; 0 in the air. */
  get groundSurface(): u32 {
    return <u32>this.lane1;
  }

  /** From its feet up to the surface of the fluid that it is in, or 0. (m) */
  get fluidDepth(): number {
    return this.lane2;
  }
}

/** An item of `frame.vehicles`. */
export class VehicleRow {
  private readonly lane0: f32 = 0;
  private readonly lane1: f32 = 0;
  private readonly lane2: f32 = 0;
  private readonly lane3: f32 = 0;
  private readonly lane4: f32 = 0;
  private readonly lane5: f32 = 0;
  private readonly lane6: f32 = 0;
  private readonly lane7: f32 = 0;
  private readonly lane8: f32 = 0;
  private readonly lane9: f32 = 0;

  get id(): u32 {
    return <u32>this.lane0;
  }

  /** Along the chassis's +Z. (m/s) */
  get speed(): number {
    return this.lane1;
  }

  /** This and the next three are the controls, as last set. */
  get throttle(): number {
    return this.lane2;
  }

  get steer(): number {
    return this.lane3;
  }

  get brake(): number {
    return this.lane4;
  }

  get handBrake(): number {
    return this.lane5;
  }

  /** 0 without an engine. (rad/s) */
  get engineSpeed(): number {
    return this.lane6;
  }

  /** From 1; -1 in reverse, and 0 in neutral or without an engine. */
  get gear(): number {
    return this.lane7;
  }

  /** Where its wheels start among the wheel rows. */
  get firstWheel(): u32 {
    return <u32>this.lane8;
  }

  get wheelCount(): u32 {
    return <u32>this.lane9;
  }
}

/** An item of `frame.wheels`. */
export class WheelRow {
  private readonly lane0: f32 = 0;
  private readonly lane1: f32 = 0;
  private readonly lane2: f32 = 0;
  private readonly lane3: f32 = 0;
  private readonly lane4: f32 = 0;
  private readonly lane5: f32 = 0;
  private readonly lane6: f32 = 0;
  private readonly lane7: f32 = 0;
  private readonly lane8: f32 = 0;
  private readonly lane9: f32 = 0;
  private readonly lane10: f32 = 0;
  private readonly lane11: f32 = 0;
  private readonly lane12: f32 = 0;
  private readonly lane13: f32 = 0;
  private readonly lane14: f32 = 0;
  private readonly lane15: f32 = 0;
  private readonly lane16: f32 = 0;
  private readonly lane17: f32 = 0;
  private readonly lane18: f32 = 0;
  private readonly lane19: f32 = 0;

  get vehicle(): u32 {
    return <u32>this.lane0;
  }

  /** In world space. */
  get position(): Vec3 {
    return [this.lane1, this.lane2, this.lane3];
  }

  /** In world space, steered and spun. The axle is its X. */
  get rotation(): Quat {
    return [this.lane4, this.lane5, this.lane6, this.lane7];
  }

  get radius(): number {
    return this.lane8;
  }

  get width(): number {
    return this.lane9;
  }

  /** 0 in the air. */
  get groundBody(): u32 {
    return <u32>this.lane10;
  }

  /** Of the ground. */
  get surface(): u32 {
    return <u32>this.lane11;
  }

  /** Where it touches the ground, in world space; zero in the air. */
  get point(): Vec3 {
    return [this.lane12, this.lane13, this.lane14];
  }

  /** How far the spring is short of its full length. (m) */
  get compression(): number {
    return this.lane15;
  }

  /** About the chassis's +Y. (rad) */
  get steer(): number {
    return this.lane16;
  }

  /** Positive rolls forwards. (rad/s) */
  get spin(): number {
    return this.lane17;
  }

  /** How fast the tread slides over the ground. (m/s) */
  get slip(): number {
    return this.lane18;
  }

  /** How hard it presses on the ground. (N) */
  get load(): number {
    return this.lane19;
  }
}

const everything = new QueryFilter();

/** @internal */
export function useFilter(filter: Like<QueryFilter> | null): void {
  setFilter<QueryFilter>(filter ? <QueryFilter>filter : everything, writeQueryFilter);
}

/** The tables and the queries. Lists of hits are nearest first, and a batch crosses to the host once. */
export class WorldView {
  protected readonly bodiesTable: Table<BodyRow> = new Table<BodyRow>(0);
  protected readonly charactersTable: Table<CharacterRow> = new Table<CharacterRow>(1);
  protected readonly jointsTable: Table<JointRow> = new Table<JointRow>(2);
  protected readonly eventsTable: Table<WorldEvent> = new Table<WorldEvent>(3);
  protected readonly changedRowsTable: Table<u32> = new Table<u32>(4);
  protected readonly teleportedTable: Table<u32> = new Table<u32>(5);
  protected readonly eventSurfacesTable: Table<EventSurfaces> = new Table<EventSurfaces>(6);
  protected readonly footingsTable: Table<FootingRow> = new Table<FootingRow>(7);
  protected readonly vehiclesTable: Table<VehicleRow> = new Table<VehicleRow>(8);
  protected readonly wheelsTable: Table<WheelRow> = new Table<WheelRow>(9);

  protected forgetTables(): void {
    this.bodiesTable.forget();
    this.charactersTable.forget();
    this.jointsTable.forget();
    this.eventsTable.forget();
    this.changedRowsTable.forget();
    this.teleportedTable.forget();
    this.eventSurfacesTable.forget();
    this.footingsTable.forget();
    this.vehiclesTable.forget();
    this.wheelsTable.forget();
  }

  /** Enabled bodies and characters that are not static, ascending by id. */
  get bodies(): BodyRow[] {
    return this.bodiesTable.rows;
  }

  /** Enabled characters, ascending by id. */
  get characters(): CharacterRow[] {
    return this.charactersTable.rows;
  }

  /** Joints, ascending by id. */
  get joints(): JointRow[] {
    return this.jointsTable.rows;
  }

  /** The events of the last step. */
  get events(): WorldEvent[] {
    return this.eventsTable.rows;
  }

  /** Ascending indices of the rows written by the last step, or by commands since the step before. */
  get changedRows(): u32[] {
    return this.changedRowsTable.rows;
  }

  /** Ids that were added, enabled or teleported just before the last step: do not interpolate them. */
  get teleported(): u32[] {
    return this.teleportedTable.rows;
  }

  /** Beside each event, the surfaces where a contact touches. */
  get eventSurfaces(): EventSurfaces[] {
    return this.eventSurfacesTable.rows;
  }

  /** Beside each character's row, what it stands on and in. */
  get footings(): FootingRow[] {
    return this.footingsTable.rows;
  }

  /** Vehicles whose chassis is enabled, ascending by id. */
  get vehicles(): VehicleRow[] {
    return this.vehiclesTable.rows;
  }

  /** Their wheels, vehicle by vehicle, in the order in which they were given. */
  get wheels(): WheelRow[] {
    return this.wheelsTable.rows;
  }

  /** The nearest body on a line. */
  raycast(ray: Like<Ray>, filter: Like<QueryFilter> | null = null): Hit | null {
    useFilter(filter);
    return nearest<Ray>(1, <Ray>ray, writeRay);
  }

  /** What `raycast` gives, for each of many. */
  raycastHitBatch(batch: Like<Ray>[], filter: Like<QueryFilter> | null = null): Array<Hit | null> {
    useFilter(filter);
    return nearestOfEach<Ray>(1, <Ray[]>batch, writeRay);
  }

  /** The first body that a moving sphere meets. */
  sphereCast(cast: Like<SphereCast>, filter: Like<QueryFilter> | null = null): Hit | null {
    useFilter(filter);
    return nearest<SphereCast>(2, <SphereCast>cast, writeSphereCast);
  }

  /** What `sphereCast` gives, for each of many. */
  sphereCastBatch(batch: Like<SphereCast>[], filter: Like<QueryFilter> | null = null): Array<Hit | null> {
    useFilter(filter);
    return nearestOfEach<SphereCast>(2, <SphereCast[]>batch, writeSphereCast);
  }

  /** The first body that a moving convex shape meets. */
  shapeCast(cast: Like<ShapeCast>, filter: Like<QueryFilter> | null = null): Hit | null {
    useFilter(filter);
    return nearest<ShapeCast>(3, <ShapeCast>cast, writeShapeCast);
  }

  /** What `shapeCast` gives, for each of many. */
  shapeCastBatch(batch: Like<ShapeCast>[], filter: Like<QueryFilter> | null = null): Array<Hit | null> {
    useFilter(filter);
    return nearestOfEach<ShapeCast>(3, <ShapeCast[]>batch, writeShapeCast);
  }

  /** A hit for each body that reaches into a sphere. */
  overlapSphere(sphere: Like<OverlapSphere>, filter: Like<QueryFilter> | null = null): Hit[] {
    useFilter(filter);
    return all<OverlapSphere>(4, <OverlapSphere>sphere, writeOverlapSphere);
  }

  /** What `overlapSphere` gives, for each of many. */
  overlapSphereBatch(batch: Like<OverlapSphere>[], filter: Like<QueryFilter> | null = null): Hit[][] {
    useFilter(filter);
    return allOfEach<OverlapSphere>(4, <OverlapSphere[]>batch, writeOverlapSphere);
  }

  /** A hit for each body that reaches into a box. */
  overlapBox(box: Like<OverlapBox>, filter: Like<QueryFilter> | null = null): Hit[] {
    useFilter(filter);
    return all<OverlapBox>(5, <OverlapBox>box, writeOverlapBox);
  }

  /** What `overlapBox` gives, for each of many. */
  overlapBoxBatch(batch: Like<OverlapBox>[], filter: Like<QueryFilter> | null = null): Hit[][] {
    useFilter(filter);
    return allOfEach<OverlapBox>(5, <OverlapBox[]>batch, writeOverlapBox);
  }

  /** A hit for each body, or each child of a compound, that reaches into a sphere. */
  overlapSphereByChild(sphere: Like<OverlapSphere>, filter: Like<QueryFilter> | null = null): Hit[] {
    useFilter(filter);
    return all<OverlapSphere>(6, <OverlapSphere>sphere, writeOverlapSphere);
  }

  /** What `overlapSphereByChild` gives, for each of many. */
  overlapSphereByChildBatch(batch: Like<OverlapSphere>[], filter: Like<QueryFilter> | null = null): Hit[][] {
    useFilter(filter);
    return allOfEach<OverlapSphere>(6, <OverlapSphere[]>batch, writeOverlapSphere);
  }

  /** A hit for each body on a line, where the line enters it. */
  raycastAll(ray: Like<Ray>, filter: Like<QueryFilter> | null = null): Hit[] {
    useFilter(filter);
    return all<Ray>(7, <Ray>ray, writeRay);
  }

  /** What `raycastAll` gives, for each of many. */
  raycastAllBatch(batch: Like<Ray>[], filter: Like<QueryFilter> | null = null): Hit[][] {
    useFilter(filter);
    return allOfEach<Ray>(7, <Ray[]>batch, writeRay);
  }

  /** A hit for each body that reaches into a shape. */
  overlapShape(shape: Like<OverlapShape>, filter: Like<QueryFilter> | null = null): Hit[] {
    useFilter(filter);
    return all<OverlapShape>(8, <OverlapShape>shape, writeOverlapShape);
  }

  /** What `overlapShape` gives, for each of many. */
  overlapShapeBatch(batch: Like<OverlapShape>[], filter: Like<QueryFilter> | null = null): Hit[][] {
    useFilter(filter);
    return allOfEach<OverlapShape>(8, <OverlapShape[]>batch, writeOverlapShape);
  }

  /** The nearest point on any body's surface. Inside a solid, it is the point itself. */
  closestPoint(point: Like<ClosestPoint>, filter: Like<QueryFilter> | null = null): Hit | null {
    useFilter(filter);
    return nearest<ClosestPoint>(9, <ClosestPoint>point, writeClosestPoint);
  }

  /** What `closestPoint` gives, for each of many. */
  closestPointBatch(batch: Like<ClosestPoint>[], filter: Like<QueryFilter> | null = null): Array<Hit | null> {
    useFilter(filter);
    return nearestOfEach<ClosestPoint>(9, <ClosestPoint[]>batch, writeClosestPoint);
  }
}
