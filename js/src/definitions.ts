// Generated from the field tables in include/plinth; do not edit.
import { CommandBuffer } from './command-buffer.js';
import type { Hit } from './hits.js';
import type { Interval, Like, Quat, Vec3, Writer } from './writer.js';

// Defaults and lists of fields are made once, so that writing a record allocates nothing.
const list40 = ['a', 'b', 'collide'] as const;
const list4 = ['axis', 'limits', 'stiffness', 'damping', 'maxDriveForce', 'drivePosition', 'driveSpeed', 'driveStiffness', 'driveDamping', 'driveAcceleration'] as const;
const list46 = ['bones'] as const;
const list16 = ['center', 'halfExtents', 'rotation'] as const;
const list15 = ['center', 'radius'] as const;
const list0 = ['friction', 'restitution', 'staticFriction', 'frictionCombine', 'restitutionCombine'] as const;
const list19 = ['gravity', 'hz', 'maxBodies', 'maxContacts', 'maxEventsPerStep', 'velocityIterations', 'positionIterations', 'substeps'] as const;
const list39 = ['gravity', 'velocityIterations', 'positionIterations', 'substeps'] as const;
const list38 = ['id', 'anchor', 'connectedAnchor', 'limits', 'breakForce', 'breakTorque'] as const;
const list41 = ['id', 'awake'] as const;
const list30 = ['id', 'enabled'] as const;
const list29 = ['id', 'force', 'point', 'torque'] as const;
const list21 = ['id', 'geometry', 'scale'] as const;
const list34 = ['id', 'halfHeight'] as const;
const list28 = ['id', 'impulse', 'point', 'angularImpulse'] as const;
const list27 = ['id', 'linear', 'angular'] as const;
const list37 = ['id', 'motorSpeed', 'maxMotorForce', 'motorPosition', 'axis'] as const;
const list31 = ['id', 'position', 'radius', 'halfHeight', 'stepHeight', 'snapDown', 'maxSlope', 'mass', 'pushForce', 'gravityScale', 'layer', 'mask', 'reportContacts', 'reportStay', 'yields'] as const;
const list26 = ['id', 'position', 'rotation'] as const;
const list32 = ['id', 'radius', 'stepHeight', 'snapDown', 'maxSlope', 'mass', 'pushForce', 'gravityScale', 'layer', 'mask', 'reportContacts', 'reportStay', 'yields'] as const;
const list45 = ['id', 'rotation', 'frequency', 'damping', 'maxTorque'] as const;
const list25 = ['id', 'shape', 'type', 'mass', 'centerOfMass', 'inertia', 'inertiaRotation', 'friction', 'restitution', 'staticFriction', 'frictionCombine', 'restitutionCombine', 'surfaceVelocity', 'linearDamping', 'angularDamping', 'gravityScale', 'fixedRotation', 'fixedPosition', 'continuous', 'sensor', 'canSleep', 'layer', 'mask', 'reportContacts', 'reportStay', 'resetMass', 'rollingResistance', 'surface', 'oneWay', 'lockedAxes', 'fluidDensity', 'fluidDrag', 'fluidVelocity'] as const;
const list24 = ['id', 'shape', 'type', 'position', 'rotation', 'linearVelocity', 'angularVelocity', 'mass', 'centerOfMass', 'inertia', 'inertiaRotation', 'friction', 'restitution', 'staticFriction', 'frictionCombine', 'restitutionCombine', 'surfaceVelocity', 'linearDamping', 'angularDamping', 'gravityScale', 'fixedRotation', 'fixedPosition', 'continuous', 'sensor', 'canSleep', 'layer', 'mask', 'reportContacts', 'reportStay', 'attachedTo', 'rollingResistance', 'surface', 'oneWay', 'lockedAxes', 'fluidDensity', 'fluidDrag', 'fluidVelocity'] as const;
const list42 = ['id', 'state'] as const;
const list44 = ['id', 'throttle', 'steer', 'brake', 'handBrake', 'gear'] as const;
const list35 = ['id', 'type', 'body', 'connected', 'anchor', 'axis', 'connectedAnchor', 'limits', 'swingLimit', 'frequency', 'stiffness', 'damping', 'motorSpeed', 'maxMotorForce', 'motorPosition', 'frame', 'connectedFrame', 'axes', 'roundSwing', 'collideConnected', 'assembly', 'breakForce', 'breakTorque', 'target'] as const;
const list33 = ['id', 'velocity'] as const;
const list43 = ['id', 'wheels', 'maxDriveTorque', 'engine', 'antiRoll', 'tractionControl'] as const;
const list23 = ['id'] as const;
const list11 = ['mask', 'exclude', 'sensors', 'backFaces', 'ignore'] as const;
const list47 = ['mass', 'minBoneLength', 'forward', 'friction', 'layer', 'mask', 'reportContacts', 'surface', 'jointFriction'] as const;
const list8 = ['maxTorque', 'torqueCurve', 'idleSpeed', 'maxSpeed', 'gears', 'reverseGear', 'finalDrive', 'automatic', 'shiftSeconds', 'engineBraking', 'limitedSlip'] as const;
const list13 = ['origin', 'direction', 'maxDistance', 'radius'] as const;
const list14 = ['origin', 'direction', 'maxDistance', 'shape', 'rotation'] as const;
const list12 = ['origin', 'direction', 'maxDistance'] as const;
const list10 = ['parent', 'position', 'rotation', 'tip', 'vertices', 'role', 'radius', 'mass', 'hingeAxis', 'limits', 'swingLimit'] as const;
const list18 = ['point', 'maxDistance'] as const;
const list7 = ['position', 'radius', 'width', 'mass', 'travel', 'frequency', 'damping', 'maxSteer', 'driven', 'maxBrakeTorque', 'maxHandBrakeTorque', 'grip'] as const;
const list6 = ['position', 'rotation', 'radius', 'halfHeight', 'targetRadius', 'targetHalfHeight', 'velocity', 'walkVelocity', 'airVelocity', 'groundVelocity', 'knockbackVelocity', 'pushedVelocity', 'freeVelocity', 'groundLane', 'groundBody', 'floorNormal', 'foothold', 'wedged', 'grooveClimb', 'mayJump', 'jumpLift'] as const;
const list5 = ['rotation', 'frequency', 'damping', 'maxTorque'] as const;
const list1 = ['shape', 'position', 'rotation', 'material', 'layer', 'mask', 'surface'] as const;
const list17 = ['shape', 'position', 'rotation'] as const;
const list48 = ['strength', 'strengths', 'rootStrength', 'frequency', 'damping'] as const;
const list57 = ['type', 'children'] as const;
const list53 = ['type', 'halfExtent'] as const;
const list49 = ['type', 'halfExtents'] as const;
const list56 = ['type', 'heights', 'columns', 'spacing', 'surfaces'] as const;
const list51 = ['type', 'radius', 'halfHeight'] as const;
const list50 = ['type', 'radius'] as const;
const list58 = ['type', 'shape'] as const;
const list52 = ['type', 'topRadius', 'bottomRadius', 'halfHeight'] as const;
const list55 = ['type', 'vertices', 'indices', 'surfaces'] as const;
const list54 = ['type', 'vertices'] as const;
const list59 = ['type'] as const;
const list20 = [0, -9.81, 0] as const;
const list3 = [0, 0, 0, 1] as const;
const list2 = [0, 0, 0] as const;
const list36 = [0, 1, 0] as const;
const list22 = [1, 1, 1] as const;
const list9 = [] as const;

export const version = '1.0.0';
/** @internal */
export const fingerprint = 688898773;

export const combineNames = ['automatic', 'average', 'minimum', 'maximum', 'multiply'] as const;
export type Combine = (typeof combineNames)[number];

export const bodyTypeNames = ['dynamic', 'kinematic', 'static'] as const;
export type BodyType = (typeof bodyTypeNames)[number];

export const axisNames = ['x', 'y', 'z', 'turn-x', 'turn-y', 'turn-z'] as const;
export type Axis = (typeof axisNames)[number];

export const jointTypeNames = ['point', 'hinge', 'slider', 'distance', 'fixed', 'cone-twist', 'six-axis'] as const;
export type JointType = (typeof jointTypeNames)[number];

export const boneRoleNames = ['automatic', 'body', 'merged', 'skipped'] as const;
export type BoneRole = (typeof boneRoleNames)[number];

export const eventTypeNames = ['contact-begin', 'contact-stay', 'contact-end', 'sensor-enter', 'sensor-exit', 'joint-break'] as const;
/**
 * - 'contact-begin': Two bodies met, and one has `reportContacts` or `reportStay`. `a` is the lower id, and `b` the higher id. It also has `point`, `normal`, `impulse`, surfaces.
 * - 'contact-stay': Two bodies still touch and are awake, and one has `reportStay`. `a` is the lower id, and `b` the higher id. It also has `point`, `normal`, `impulse`, surfaces.
 * - 'contact-end': Two bodies whose begin was reported have parted. `a` is the lower id, and `b` the higher id.
 * - 'sensor-enter': A body or character entered a sensor. `a` is the sensor, and `b` the visitor.
 * - 'sensor-exit': A body or character left a sensor. `a` is the sensor, and `b` the visitor.
 * - 'joint-break': A joint carried more than its break force or torque, and is gone. `a` is the joint's `body`, and `b` its `connected`. It also has `joint`, `point`, `impulse`.
 */
export type EventType = (typeof eventTypeNames)[number];

export const groundNames = ['none', 'ground', 'steep', 'unsupported', 'air'] as const;
export type Ground = (typeof groundNames)[number];

/** The friction and bounce of one child of a compound. */
export interface Material {
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction?: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
}

/** @internal */
export function writeMaterial(out: Writer, it: Like<Material>): void {
  out.only(it, list0);
  out.number('friction', it.friction ?? 0.5);
  out.number('restitution', it.restitution ?? 0);
  if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction);
  out.choice('frictionCombine', it.frictionCombine ?? 'automatic', combineNames);
  out.choice('restitutionCombine', it.restitutionCombine ?? 'automatic', combineNames);
}

/** One part of a compound. */
export interface Child {
  /** The part's shape. */
  shape: number;
  /** Its place in the compound. (m) Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** Its rotation in the compound. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Its friction and bounce. Absent: the body's. */
  material?: Material | undefined;
  /** What this part is. It narrows the body's `layer`, which should include it. */
  layer?: number | undefined;
  /** What this part collides with. It narrows the body's `mask`, which should include it. */
  mask?: number | undefined;
  /** The game's own number for what it is made of. Absent: the body's. */
  surface?: number | undefined;
}

/** @internal */
export function writeChild(out: Writer, it: Like<Child>): void {
  out.only(it, list1);
  out.whole('shape', it.shape);
  out.vec3('position', it.position ?? list2);
  out.quat('rotation', it.rotation ?? list3);
  if (out.given(it.material)) out.record('material', it.material, writeMaterial);
  if (out.given(it.layer)) out.bits('layer', it.layer);
  if (out.given(it.mask)) out.bits('mask', it.mask);
  if (out.given(it.surface)) out.whole('surface', it.surface);
}

/** How one freedom of a six-axis joint is limited and driven. */
export interface JointAxis {
  /** The freedom. */
  axis: Axis;
  /** Absent: free. Equal ends lock it. (m or rad) */
  limits?: Interval | undefined;
  /** Of the limits. 0 is hard. (N/m or N m/rad) Default: 0. */
  stiffness?: number | undefined;
  /** Of soft limits. (N s/m or N m s/rad) Default: 0. */
  damping?: number | undefined;
  /** 0 is no drive. (N or N m) Default: 0. */
  maxDriveForce?: number | undefined;
  /** Where the drive pulls to. (m or rad) Default: 0. */
  drivePosition?: number | undefined;
  /** The speed the drive holds. (m/s or rad/s) Default: 0. */
  driveSpeed?: number | undefined;
  /** Force per unit of position error. (N/m or N m/rad) Default: 0. */
  driveStiffness?: number | undefined;
  /** Force per unit of speed error. With no stiffness either, the drive holds its speed rigidly. (N s/m or N m s/rad) Default: 0. */
  driveDamping?: number | undefined;
  /** The drive's stiffness and damping are per unit of mass or inertia. Default: false. */
  driveAcceleration?: boolean | undefined;
}

/** @internal */
export function writeJointAxis(out: Writer, it: Like<JointAxis>): void {
  out.only(it, list4);
  out.choice('axis', it.axis, axisNames);
  if (out.given(it.limits)) out.interval('limits', it.limits);
  out.number('stiffness', it.stiffness ?? 0);
  out.number('damping', it.damping ?? 0);
  out.number('maxDriveForce', it.maxDriveForce ?? 0);
  out.number('drivePosition', it.drivePosition ?? 0);
  out.number('driveSpeed', it.driveSpeed ?? 0);
  out.number('driveStiffness', it.driveStiffness ?? 0);
  out.number('driveDamping', it.driveDamping ?? 0);
  out.flag('driveAcceleration', it.driveAcceleration ?? false);
}

/** A rotation that a joint is driven towards. */
export interface JointTarget {
  /** Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Of the spring that pulls it there. At 0 there is none, and `maxTorque` is friction. (Hz) Default: 10. */
  frequency?: number | undefined;
  /** That spring's damping ratio. Default: 1. */
  damping?: number | undefined;
  /** 0 is limp. (N m) Default: 0. */
  maxTorque?: number | undefined;
}

/** @internal */
export function writeJointTarget(out: Writer, it: Like<JointTarget>): void {
  out.only(it, list5);
  out.quat('rotation', it.rotation ?? list3);
  out.number('frequency', it.frequency ?? 10);
  out.number('damping', it.damping ?? 1);
  out.number('maxTorque', it.maxTorque ?? 0);
}

/** All that stepping and steering change in a character. */
export interface CharacterState {
  /** The capsule's centre. (m) */
  position: Vec3;
  /** As in its row. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** The capsule's present radius. (m) Default: 0.3. */
  radius?: number | undefined;
  /** Half the present height of its cylinder. (m) Default: 0.6. */
  halfHeight?: number | undefined;
  /** The radius that it takes once there is room. (m) Default: 0.3. */
  targetRadius?: number | undefined;
  /** The half height that it takes once there is room. (m) Default: 0.6. */
  targetHalfHeight?: number | undefined;
  /** What it reached in its last step, as in its row. (m/s) Default: [0, 0, 0]. */
  velocity?: Vec3 | undefined;
  /** As last asked for. A positive y is a jump in the next step. (m/s) Default: [0, 0, 0]. */
  walkVelocity?: Vec3 | undefined;
  /** Its vertical speed off the ground, and what a launch or a platform added to its walk. (m/s) Default: [0, 0, 0]. */
  airVelocity?: Vec3 | undefined;
  /** At which its ground moved it in its last step. (m/s) Default: [0, 0, 0]. */
  groundVelocity?: Vec3 | undefined;
  /** What bodies gave it, if it yields. y is 0. (m/s) Default: [0, 0, 0]. */
  knockbackVelocity?: Vec3 | undefined;
  /** At which it was pushed in its last step, and so pushes other characters. (m/s) Default: [0, 0, 0]. */
  pushedVelocity?: Vec3 | undefined;
  /** How it would move by gravity and inertia, which sets its load on a dynamic ground. (m/s) Default: [0, 0, 0]. */
  freeVelocity?: Vec3 | undefined;
  /** As in its row: 0 none, 1 ground, 2 steep, 3 unsupported, 4 air. Default: 0. */
  groundLane?: number | undefined;
  /** What it stands or slides on. If that is not in the world, it looks for its ground afresh. Default: 0. */
  groundBody?: number | undefined;
  /** Of that ground; zero in the air. Default: [0, 0, 0]. */
  floorNormal?: Vec3 | undefined;
  /** Where it last stood, from its centre. (m) Default: [0, 0, 0]. */
  foothold?: Vec3 | undefined;
  /** It stands between steep faces. Default: false. */
  wedged?: boolean | undefined;
  /** How far it has walked up between them. (m) Default: 0. */
  grooveClimb?: number | undefined;
  /** It was just launched off the ground, so the next step still takes a jump. Default: false. */
  mayJump?: boolean | undefined;
  /** What that ground's rise adds to such a jump. (m/s) Default: 0. */
  jumpLift?: number | undefined;
}

/** @internal */
export function writeCharacterState(out: Writer, it: Like<CharacterState>): void {
  out.only(it, list6);
  out.vec3('position', it.position);
  out.quat('rotation', it.rotation ?? list3);
  out.number('radius', it.radius ?? 0.3);
  out.number('halfHeight', it.halfHeight ?? 0.6);
  out.number('targetRadius', it.targetRadius ?? 0.3);
  out.number('targetHalfHeight', it.targetHalfHeight ?? 0.6);
  out.vec3('velocity', it.velocity ?? list2);
  out.vec3('walkVelocity', it.walkVelocity ?? list2);
  out.vec3('airVelocity', it.airVelocity ?? list2);
  out.vec3('groundVelocity', it.groundVelocity ?? list2);
  out.vec3('knockbackVelocity', it.knockbackVelocity ?? list2);
  out.vec3('pushedVelocity', it.pushedVelocity ?? list2);
  out.vec3('freeVelocity', it.freeVelocity ?? list2);
  out.whole('groundLane', it.groundLane ?? 0);
  out.whole('groundBody', it.groundBody ?? 0);
  out.vec3('floorNormal', it.floorNormal ?? list2);
  out.vec3('foothold', it.foothold ?? list2);
  out.flag('wedged', it.wedged ?? false);
  out.number('grooveClimb', it.grooveClimb ?? 0);
  out.flag('mayJump', it.mayJump ?? false);
  out.number('jumpLift', it.jumpLift ?? 0);
}

/** One wheel of a vehicle, with its spring, brakes and tyre. */
export interface Wheel {
  /** In the chassis's space: the wheel's centre with the spring at full length. (m) */
  position: Vec3;
  /** Radius. (m) */
  radius: number;
  /** Along the axle. Absent: two thirds of the radius. (m) */
  width?: number | undefined;
  /** For its spin alone. The chassis has all of the weight. (kg) Default: 20. */
  mass?: number | undefined;
  /** How far up it can go. (m) Default: 0.3. */
  travel?: number | undefined;
  /** Of the chassis on all its springs. (Hz) Default: 1.5. */
  frequency?: number | undefined;
  /** The spring's damping ratio. Default: 0.5. */
  damping?: number | undefined;
  /** Its angle at full lock, before Ackermann's correction. Negative steers a rear wheel against the front. (rad) Default: 0. */
  maxSteer?: number | undefined;
  /** It gets an equal share of the drive torque. Default: false. */
  driven?: boolean | undefined;
  /** At full `brake`. (N m) Default: 1500. */
  maxBrakeTorque?: number | undefined;
  /** At full `handBrake`. (N m) Default: 0. */
  maxHandBrakeTorque?: number | undefined;
  /** Its friction is this times the ground's. Default: 1. */
  grip?: number | undefined;
}

/** @internal */
export function writeWheel(out: Writer, it: Like<Wheel>): void {
  out.only(it, list7);
  out.vec3('position', it.position);
  out.number('radius', it.radius);
  if (out.given(it.width)) out.number('width', it.width);
  out.number('mass', it.mass ?? 20);
  out.number('travel', it.travel ?? 0.3);
  out.number('frequency', it.frequency ?? 1.5);
  out.number('damping', it.damping ?? 0.5);
  out.number('maxSteer', it.maxSteer ?? 0);
  out.flag('driven', it.driven ?? false);
  out.number('maxBrakeTorque', it.maxBrakeTorque ?? 1500);
  out.number('maxHandBrakeTorque', it.maxHandBrakeTorque ?? 0);
  out.number('grip', it.grip ?? 1);
}

/** An engine, its gearbox and its differential. */
export interface Engine {
  /** At the crankshaft. (N m) Default: 250. */
  maxTorque?: number | undefined;
  /** Shares of `maxTorque`, at even intervals from `idleSpeed` to `maxSpeed`. Empty: 0.7, 0.9, 1, 1, 0.85. Default: []. */
  torqueCurve?: Float32Array | readonly number[] | undefined;
  /** Below this the clutch slips. (rad/s) Default: 90. */
  idleSpeed?: number | undefined;
  /** The limiter cuts the torque here. (rad/s) Default: 650. */
  maxSpeed?: number | undefined;
  /** The forward ratios, falling from first gear. Empty: 3.5, 2.1, 1.45, 1.1, 0.85. Default: []. */
  gears?: Float32Array | readonly number[] | undefined;
  /** The ratio that a negative throttle uses. Default: 3.4. */
  reverseGear?: number | undefined;
  /** Multiplies every ratio. Default: 3.7. */
  finalDrive?: number | undefined;
  /** It picks its own gear. Otherwise `drive-vehicle` does. Default: true. */
  automatic?: boolean | undefined;
  /** How long a change of gear cuts the drive. (s) Default: 0.25. */
  shiftSeconds?: number | undefined;
  /** The share of `maxTorque` that drags at `maxSpeed` with the throttle closed. Default: 0.1. */
  engineBraking?: number | undefined;
  /** The share of the drive torque that can pass from spinning wheels to gripping ones. 0 is an open differential. Default: 0.3. */
  limitedSlip?: number | undefined;
}

/** @internal */
export function writeEngine(out: Writer, it: Like<Engine>): void {
  out.only(it, list8);
  out.number('maxTorque', it.maxTorque ?? 250);
  out.numbers('torqueCurve', it.torqueCurve ?? list9);
  out.number('idleSpeed', it.idleSpeed ?? 90);
  out.number('maxSpeed', it.maxSpeed ?? 650);
  out.numbers('gears', it.gears ?? list9);
  out.number('reverseGear', it.reverseGear ?? 3.4);
  out.number('finalDrive', it.finalDrive ?? 3.7);
  out.flag('automatic', it.automatic ?? true);
  out.number('shiftSeconds', it.shiftSeconds ?? 0.25);
  out.number('engineBraking', it.engineBraking ?? 0.1);
  out.number('limitedSlip', it.limitedSlip ?? 0.3);
}

/** One bone of a skeleton, at rest. */
export interface Bone {
  /** An index into the bones, in any order. Absent: it is a root. */
  parent?: number | undefined;
  /** Of its joint, in its parent's space or the skeleton's. (m) Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** In that same space. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Where it ends, in its own space. Without this, children or vertices, it only marks its parent's end. (m) */
  tip?: Vec3 | undefined;
  /** Those of the skin that follow it most, in its own space. Its capsule is fitted to them. (m) Three numbers each. Default: []. */
  vertices?: Float32Array | readonly number[] | undefined;
  /** Whether it has a body. Default: 'automatic'. */
  role?: BoneRole | undefined;
  /** Of its capsule. Absent: fitted. (m) */
  radius?: number | undefined;
  /** Of its body. Absent: a share of the whole, by volume. (kg) */
  mass?: number | undefined;
  /** In its own space. Makes its joint a hinge. Absent: knees and elbows are found by their place. */
  hingeAxis?: Vec3 | undefined;
  /** From rest: the angles of a knee, elbow or hinge, or else of its twist. Absent: by its place. (rad) */
  limits?: Interval | undefined;
  /** Makes its joint a cone, in which it leans this far from rest. Absent: by its place. (rad) */
  swingLimit?: number | undefined;
}

/** @internal */
export function writeBone(out: Writer, it: Like<Bone>): void {
  out.only(it, list10);
  if (out.given(it.parent)) out.whole('parent', it.parent);
  out.vec3('position', it.position ?? list2);
  out.quat('rotation', it.rotation ?? list3);
  if (out.given(it.tip)) out.vec3('tip', it.tip);
  out.vec3s('vertices', it.vertices ?? list9);
  out.choice('role', it.role ?? 'automatic', boneRoleNames);
  if (out.given(it.radius)) out.number('radius', it.radius);
  if (out.given(it.mass)) out.number('mass', it.mass);
  if (out.given(it.hingeAxis)) out.vec3('hingeAxis', it.hingeAxis);
  if (out.given(it.limits)) out.interval('limits', it.limits);
  if (out.given(it.swingLimit)) out.number('swingLimit', it.swingLimit);
}

/** What a query may find. */
export interface QueryFilter {
  /** The layers to find. 0 is every layer. Default: 0. */
  mask?: number | undefined;
  /** A body to skip. Default: 0. */
  exclude?: number | undefined;
  /** Find sensors too. Default: false. */
  sensors?: boolean | undefined;
  /** Casts also hit the back of a mesh. Default: false. */
  backFaces?: boolean | undefined;
  /** More bodies to skip. Default: []. */
  ignore?: Uint32Array | Uint16Array | readonly number[] | undefined;
}

/** @internal */
export function writeQueryFilter(out: Writer, it: Like<QueryFilter>): void {
  out.only(it, list11);
  out.bits('mask', it.mask ?? 0);
  out.whole('exclude', it.exclude ?? 0);
  out.flag('sensors', it.sensors ?? false);
  out.flag('backFaces', it.backFaces ?? false);
  out.wholes('ignore', it.ignore ?? list9);
}

/** A line from a point. */
export interface Ray {
  /** Where it starts. (m) */
  origin: Vec3;
  /** Of any length. */
  direction: Vec3;
  /** How far it goes. (m) */
  maxDistance: number;
}

/** @internal */
export function writeRay(out: Writer, it: Like<Ray>): void {
  out.only(it, list12);
  out.vec3('origin', it.origin);
  out.vec3('direction', it.direction);
  out.number('maxDistance', it.maxDistance);
}

/** A sphere that moves along a line. */
export interface SphereCast {
  /** Where it starts. (m) */
  origin: Vec3;
  /** Of any length. */
  direction: Vec3;
  /** How far it goes. (m) */
  maxDistance: number;
  /** Radius. (m) */
  radius: number;
}

/** @internal */
export function writeSphereCast(out: Writer, it: Like<SphereCast>): void {
  out.only(it, list13);
  out.vec3('origin', it.origin);
  out.vec3('direction', it.direction);
  out.number('maxDistance', it.maxDistance);
  out.number('radius', it.radius);
}

/** A convex shape that moves along a line. */
export interface ShapeCast {
  /** Where it starts. (m) */
  origin: Vec3;
  /** Of any length. */
  direction: Vec3;
  /** How far it goes. (m) */
  maxDistance: number;
  /** A convex shape. */
  shape: number;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
}

/** @internal */
export function writeShapeCast(out: Writer, it: Like<ShapeCast>): void {
  out.only(it, list14);
  out.vec3('origin', it.origin);
  out.vec3('direction', it.direction);
  out.number('maxDistance', it.maxDistance);
  out.whole('shape', it.shape);
  out.quat('rotation', it.rotation ?? list3);
}

/** A sphere to search. */
export interface OverlapSphere {
  /** Its centre. (m) */
  center: Vec3;
  /** Radius. (m) */
  radius: number;
}

/** @internal */
export function writeOverlapSphere(out: Writer, it: Like<OverlapSphere>): void {
  out.only(it, list15);
  out.vec3('center', it.center);
  out.number('radius', it.radius);
}

/** A box to search. */
export interface OverlapBox {
  /** Its centre. (m) */
  center: Vec3;
  /** Half the size on each axis. (m) */
  halfExtents: Vec3;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
}

/** @internal */
export function writeOverlapBox(out: Writer, it: Like<OverlapBox>): void {
  out.only(it, list16);
  out.vec3('center', it.center);
  out.vec3('halfExtents', it.halfExtents);
  out.quat('rotation', it.rotation ?? list3);
}

/** A shape to search. */
export interface OverlapShape {
  /** A convex shape, or a compound of them. */
  shape: number;
  /** Where its origin is. Distances are from here. (m) Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
}

/** @internal */
export function writeOverlapShape(out: Writer, it: Like<OverlapShape>): void {
  out.only(it, list17);
  out.whole('shape', it.shape);
  out.vec3('position', it.position ?? list2);
  out.quat('rotation', it.rotation ?? list3);
}

/** A point to search around. */
export interface ClosestPoint {
  /** Where to measure from. (m) */
  point: Vec3;
  /** How far to look. (m) */
  maxDistance: number;
}

/** @internal */
export function writeClosestPoint(out: Writer, it: Like<ClosestPoint>): void {
  out.only(it, list18);
  out.vec3('point', it.point);
  out.number('maxDistance', it.maxDistance);
}

/** What a world starts with. */
export interface WorldSettings {
  /** The pull on dynamic bodies. Characters feel its Y part. (m/s2) Default: [0, -9.81, 0]. */
  gravity?: Vec3 | undefined;
  /** Steps in a second. (Hz) Default: 60. */
  hz?: number | undefined;
  /** The most bodies and characters at once. Default: 65536. */
  maxBodies?: number | undefined;
  /** The most touching pairs in a step. 0 follows `maxBodies`. Default: 0. */
  maxContacts?: number | undefined;
  /** Begins and stays past this many are dropped. 0 is no cap. Default: 0. */
  maxEventsPerStep?: number | undefined;
  /** The solver takes two substeps for every five. More is stiffer. Default: 10. */
  velocityIterations?: number | undefined;
  /** Deep overlaps are pushed out at 0.5 m/s, and as much again for each. Default: 2. */
  positionIterations?: number | undefined;
  /** Collision passes in one step, each with its own solver substeps. Default: 1. */
  substeps?: number | undefined;
}

/** @internal */
export function writeWorldSettings(out: Writer, it: Like<WorldSettings>): void {
  out.only(it, list19);
  out.vec3('gravity', it.gravity ?? list20);
  out.number('hz', it.hz ?? 60);
  out.whole('maxBodies', it.maxBodies ?? 65536);
  out.whole('maxContacts', it.maxContacts ?? 0);
  out.whole('maxEventsPerStep', it.maxEventsPerStep ?? 0);
  out.whole('velocityIterations', it.velocityIterations ?? 10);
  out.whole('positionIterations', it.positionIterations ?? 2);
  out.whole('substeps', it.substeps ?? 1);
}

/** Gives a shape an id. Equal shapes are built and stored once. */
export interface AddShape {
  /** An unused shape id. */
  id: number;
  /** What it is. */
  geometry: Geometry;
  /** Scale on each axis; negative mirrors. Default: [1, 1, 1]. */
  scale?: Vec3 | undefined;
}

/** @internal */
export function writeAddShape(out: Writer, it: Like<AddShape>): void {
  out.only(it, list21);
  out.whole('id', it.id);
  out.within('geometry', it.geometry, writeGeometry);
  out.vec3('scale', it.scale ?? list22);
}

/** Frees a shape's id. Bodies and compounds that use the shape keep it. */
export interface RemoveShape {
  /** The shape. */
  id: number;
}

/** @internal */
export function writeRemoveShape(out: Writer, it: Like<RemoveShape>): void {
  out.only(it, list23);
  out.whole('id', it.id);
}

/** Adds a rigid body. */
export interface AddBody {
  /** An id that no body or character has. */
  id: number;
  /** Its shape. */
  shape: number;
  /** What moves it. Default: 'dynamic'. */
  type?: BodyType | undefined;
  /** Where its origin is. (m) Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** In world space. (m/s) Default: [0, 0, 0]. */
  linearVelocity?: Vec3 | undefined;
  /** In world space. (rad/s) Default: [0, 0, 0]. */
  angularVelocity?: Vec3 | undefined;
  /** Absent: from 1000 kg/m3. (kg) */
  mass?: number | undefined;
  /** In the body's space. Absent: from the shape. (m) */
  centerOfMass?: Vec3 | undefined;
  /** Principal moments; 0 is infinite. Absent: from the shape and mass. (kg m2) */
  inertia?: Vec3 | undefined;
  /** The axes of `inertia` in the body's space. Default: [0, 0, 0, 1]. */
  inertiaRotation?: Quat | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction?: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** How its surface slides, in the body's space, like a conveyor belt. (m/s) Default: [0, 0, 0]. */
  surfaceVelocity?: Vec3 | undefined;
  /** How fast it loses speed. (1/s) Default: 0.05. */
  linearDamping?: number | undefined;
  /** How fast it loses spin. (1/s) Default: 0.05. */
  angularDamping?: number | undefined;
  /** Its share of the world's gravity. Default: 1. */
  gravityScale?: number | undefined;
  /** It keeps the rotation it is given. Default: false. */
  fixedRotation?: boolean | undefined;
  /** It turns but stays in place. Default: false. */
  fixedPosition?: boolean | undefined;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. Default: false. */
  continuous?: boolean | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** It may stop being simulated while at rest. Default: true. */
  canSleep?: boolean | undefined;
  /** What it is, as bits. Default: 1. */
  layer?: number | undefined;
  /** The layers it collides with. Both sides must agree. Default: 4294967295. */
  mask?: number | undefined;
  /** Report when it starts and stops touching. Default: false. */
  reportContacts?: boolean | undefined;
  /** Report those, and every step that it touches while awake. Default: false. */
  reportStay?: boolean | undefined;
  /** For a sensor: the body or character that it follows from its present pose, and does not report. Default: 0. */
  attachedTo?: number | undefined;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. Default: 0. */
  rollingResistance?: number | undefined;
  /** The game's own number for what it is made of. Default: 0. */
  surface?: number | undefined;
  /** A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. Default: [0, 0, 0]. */
  oneWay?: Vec3 | undefined;
  /** The world's axes along or about which it never moves, while it is dynamic. Default: []. */
  lockedAxes?: readonly Axis[] | undefined;
  /** For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) Default: 0. */
  fluidDensity?: number | undefined;
  /** Multiplies the fluid's drag. Default: 1. */
  fluidDrag?: number | undefined;
  /** The fluid's current, in world space. (m/s) Default: [0, 0, 0]. */
  fluidVelocity?: Vec3 | undefined;
}

/** @internal */
export function writeAddBody(out: Writer, it: Like<AddBody>): void {
  out.only(it, list24);
  out.whole('id', it.id);
  out.whole('shape', it.shape);
  out.choice('type', it.type ?? 'dynamic', bodyTypeNames);
  out.vec3('position', it.position ?? list2);
  out.quat('rotation', it.rotation ?? list3);
  out.vec3('linearVelocity', it.linearVelocity ?? list2);
  out.vec3('angularVelocity', it.angularVelocity ?? list2);
  if (out.given(it.mass)) out.number('mass', it.mass);
  if (out.given(it.centerOfMass)) out.vec3('centerOfMass', it.centerOfMass);
  if (out.given(it.inertia)) out.vec3('inertia', it.inertia);
  out.quat('inertiaRotation', it.inertiaRotation ?? list3);
  out.number('friction', it.friction ?? 0.5);
  out.number('restitution', it.restitution ?? 0);
  if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction);
  out.choice('frictionCombine', it.frictionCombine ?? 'automatic', combineNames);
  out.choice('restitutionCombine', it.restitutionCombine ?? 'automatic', combineNames);
  out.vec3('surfaceVelocity', it.surfaceVelocity ?? list2);
  out.number('linearDamping', it.linearDamping ?? 0.05);
  out.number('angularDamping', it.angularDamping ?? 0.05);
  out.number('gravityScale', it.gravityScale ?? 1);
  out.flag('fixedRotation', it.fixedRotation ?? false);
  out.flag('fixedPosition', it.fixedPosition ?? false);
  out.flag('continuous', it.continuous ?? false);
  out.flag('sensor', it.sensor ?? false);
  out.flag('canSleep', it.canSleep ?? true);
  out.bits('layer', it.layer ?? 1);
  out.bits('mask', it.mask ?? 4294967295);
  out.flag('reportContacts', it.reportContacts ?? false);
  out.flag('reportStay', it.reportStay ?? false);
  out.whole('attachedTo', it.attachedTo ?? 0);
  out.number('rollingResistance', it.rollingResistance ?? 0);
  out.whole('surface', it.surface ?? 0);
  out.vec3('oneWay', it.oneWay ?? list2);
  out.choices('lockedAxes', it.lockedAxes ?? list9, axisNames);
  out.number('fluidDensity', it.fluidDensity ?? 0);
  out.number('fluidDrag', it.fluidDrag ?? 1);
  out.vec3('fluidVelocity', it.fluidVelocity ?? list2);
}

/** Changes a live body. Absent fields stay as they are. */
export interface SetBody {
  /** The body. */
  id: number;
  /** Its shape. */
  shape?: number | undefined;
  /** What moves it. */
  type?: BodyType | undefined;
  /** It then stays the same when the shape changes. (kg) */
  mass?: number | undefined;
  /** In the body's space. (m) */
  centerOfMass?: Vec3 | undefined;
  /** Principal moments; 0 is infinite. (kg m2) */
  inertia?: Vec3 | undefined;
  /** The axes of `inertia` in the body's space. */
  inertiaRotation?: Quat | undefined;
  /** Sliding friction. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. */
  restitution?: number | undefined;
  /** Friction while not sliding. */
  staticFriction?: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine?: Combine | undefined;
  /** How its surface slides, in the body's space, like a conveyor belt. (m/s) */
  surfaceVelocity?: Vec3 | undefined;
  /** How fast it loses speed. (1/s) */
  linearDamping?: number | undefined;
  /** How fast it loses spin. (1/s) */
  angularDamping?: number | undefined;
  /** Its share of the world's gravity. */
  gravityScale?: number | undefined;
  /** It keeps the rotation it is given. */
  fixedRotation?: boolean | undefined;
  /** It turns but stays in place. */
  fixedPosition?: boolean | undefined;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. */
  continuous?: boolean | undefined;
  /** It reports what enters it and stops nothing. */
  sensor?: boolean | undefined;
  /** It may stop being simulated while at rest. */
  canSleep?: boolean | undefined;
  /** What it is, as bits. */
  layer?: number | undefined;
  /** The layers it collides with. Both sides must agree. */
  mask?: number | undefined;
  /** Report when it starts and stops touching. */
  reportContacts?: boolean | undefined;
  /** Report those, and every step that it touches while awake. */
  reportStay?: boolean | undefined;
  /** Take `mass`, `centerOfMass` and `inertia` from the shape again, unless given here. Default: false. */
  resetMass?: boolean | undefined;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  rollingResistance?: number | undefined;
  /** The game's own number for what it is made of. */
  surface?: number | undefined;
  /** A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. */
  oneWay?: Vec3 | undefined;
  /** The world's axes along or about which it never moves, while it is dynamic. */
  lockedAxes?: readonly Axis[] | undefined;
  /** For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) */
  fluidDensity?: number | undefined;
  /** Multiplies the fluid's drag. */
  fluidDrag?: number | undefined;
  /** The fluid's current, in world space. (m/s) */
  fluidVelocity?: Vec3 | undefined;
}

/** @internal */
export function writeSetBody(out: Writer, it: Like<SetBody>): void {
  out.only(it, list25);
  out.whole('id', it.id);
  if (out.given(it.shape)) out.whole('shape', it.shape);
  if (out.given(it.type)) out.choice('type', it.type, bodyTypeNames);
  if (out.given(it.mass)) out.number('mass', it.mass);
  if (out.given(it.centerOfMass)) out.vec3('centerOfMass', it.centerOfMass);
  if (out.given(it.inertia)) out.vec3('inertia', it.inertia);
  if (out.given(it.inertiaRotation)) out.quat('inertiaRotation', it.inertiaRotation);
  if (out.given(it.friction)) out.number('friction', it.friction);
  if (out.given(it.restitution)) out.number('restitution', it.restitution);
  if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction);
  if (out.given(it.frictionCombine)) out.choice('frictionCombine', it.frictionCombine, combineNames);
  if (out.given(it.restitutionCombine)) out.choice('restitutionCombine', it.restitutionCombine, combineNames);
  if (out.given(it.surfaceVelocity)) out.vec3('surfaceVelocity', it.surfaceVelocity);
  if (out.given(it.linearDamping)) out.number('linearDamping', it.linearDamping);
  if (out.given(it.angularDamping)) out.number('angularDamping', it.angularDamping);
  if (out.given(it.gravityScale)) out.number('gravityScale', it.gravityScale);
  if (out.given(it.fixedRotation)) out.flag('fixedRotation', it.fixedRotation);
  if (out.given(it.fixedPosition)) out.flag('fixedPosition', it.fixedPosition);
  if (out.given(it.continuous)) out.flag('continuous', it.continuous);
  if (out.given(it.sensor)) out.flag('sensor', it.sensor);
  if (out.given(it.canSleep)) out.flag('canSleep', it.canSleep);
  if (out.given(it.layer)) out.bits('layer', it.layer);
  if (out.given(it.mask)) out.bits('mask', it.mask);
  if (out.given(it.reportContacts)) out.flag('reportContacts', it.reportContacts);
  if (out.given(it.reportStay)) out.flag('reportStay', it.reportStay);
  out.flag('resetMass', it.resetMass ?? false);
  if (out.given(it.rollingResistance)) out.number('rollingResistance', it.rollingResistance);
  if (out.given(it.surface)) out.whole('surface', it.surface);
  if (out.given(it.oneWay)) out.vec3('oneWay', it.oneWay);
  if (out.given(it.lockedAxes)) out.choices('lockedAxes', it.lockedAxes, axisNames);
  if (out.given(it.fluidDensity)) out.number('fluidDensity', it.fluidDensity);
  if (out.given(it.fluidDrag)) out.number('fluidDrag', it.fluidDrag);
  if (out.given(it.fluidVelocity)) out.vec3('fluidVelocity', it.fluidVelocity);
}

/** Removes a body or character, with its joints. */
export interface RemoveBody {
  /** The body or character. */
  id: number;
}

/** @internal */
export function writeRemoveBody(out: Writer, it: Like<RemoveBody>): void {
  out.only(it, list23);
  out.whole('id', it.id);
}

/** Teleports. It pushes nothing and keeps the velocity. */
export interface SetBodyTransform {
  /** The body or character. */
  id: number;
  /** Absent: unchanged. (m) */
  position?: Vec3 | undefined;
  /** Absent: unchanged. A character's capsule stays upright whatever its row shows. */
  rotation?: Quat | undefined;
}

/** @internal */
export function writeSetBodyTransform(out: Writer, it: Like<SetBodyTransform>): void {
  out.only(it, list26);
  out.whole('id', it.id);
  if (out.given(it.position)) out.vec3('position', it.position);
  if (out.given(it.rotation)) out.quat('rotation', it.rotation);
}

/** Takes a kinematic body to a pose by the end of the next step, carrying what it touches; then it stops. */
export interface MoveKinematic {
  /** The body. */
  id: number;
  /** Absent: unchanged. (m) */
  position?: Vec3 | undefined;
  /** Absent: unchanged. */
  rotation?: Quat | undefined;
}

/** @internal */
export function writeMoveKinematic(out: Writer, it: Like<MoveKinematic>): void {
  out.only(it, list26);
  out.whole('id', it.id);
  if (out.given(it.position)) out.vec3('position', it.position);
  if (out.given(it.rotation)) out.quat('rotation', it.rotation);
}

/** Sets a velocity. A kinematic body keeps it. */
export interface SetBodyVelocity {
  /** The body. */
  id: number;
  /** Absent: unchanged. (m/s) */
  linear?: Vec3 | undefined;
  /** Absent: unchanged. (rad/s) */
  angular?: Vec3 | undefined;
}

/** @internal */
export function writeSetBodyVelocity(out: Writer, it: Like<SetBodyVelocity>): void {
  out.only(it, list27);
  out.whole('id', it.id);
  if (out.given(it.linear)) out.vec3('linear', it.linear);
  if (out.given(it.angular)) out.vec3('angular', it.angular);
}

/** Strikes a dynamic body. */
export interface ApplyImpulse {
  /** The body. */
  id: number;
  /** In world space. (N s) Default: [0, 0, 0]. */
  impulse?: Vec3 | undefined;
  /** Where it acts, in world space. Absent: the centre of mass. (m) */
  point?: Vec3 | undefined;
  /** In world space. (N m s) Default: [0, 0, 0]. */
  angularImpulse?: Vec3 | undefined;
}

/** @internal */
export function writeApplyImpulse(out: Writer, it: Like<ApplyImpulse>): void {
  out.only(it, list28);
  out.whole('id', it.id);
  out.vec3('impulse', it.impulse ?? list2);
  if (out.given(it.point)) out.vec3('point', it.point);
  out.vec3('angularImpulse', it.angularImpulse ?? list2);
}

/** Pushes and twists a dynamic body during the next step. */
export interface ApplyForce {
  /** The body. */
  id: number;
  /** In world space. (N) Default: [0, 0, 0]. */
  force?: Vec3 | undefined;
  /** Where it acts, in world space. Absent: the centre of mass. (m) */
  point?: Vec3 | undefined;
  /** In world space. (N m) Default: [0, 0, 0]. */
  torque?: Vec3 | undefined;
}

/** @internal */
export function writeApplyForce(out: Writer, it: Like<ApplyForce>): void {
  out.only(it, list29);
  out.whole('id', it.id);
  out.vec3('force', it.force ?? list2);
  if (out.given(it.point)) out.vec3('point', it.point);
  out.vec3('torque', it.torque ?? list2);
}

/** Takes a body or character out of the world, or puts it back as it was. */
export interface SetBodyEnabled {
  /** The body or character. */
  id: number;
  /** A disabled body has no row, nothing hits it, and its joints wait. */
  enabled: boolean;
}

/** @internal */
export function writeSetBodyEnabled(out: Writer, it: Like<SetBodyEnabled>): void {
  out.only(it, list30);
  out.whole('id', it.id);
  out.flag('enabled', it.enabled);
}

/** Adds an upright capsule that walks. */
export interface AddCharacter {
  /** An id that no body or character has. */
  id: number;
  /** The capsule's centre. (m) Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** Radius of the capsule. (m) Default: 0.3. */
  radius?: number | undefined;
  /** Half the height of the capsule's cylinder. (m) Default: 0.6. */
  halfHeight?: number | undefined;
  /** The tallest step it climbs. (m) Default: 0.4. */
  stepHeight?: number | undefined;
  /** How far it reaches down to stay on the ground. (m) Default: 0.5. */
  snapDown?: number | undefined;
  /** The steepest ground it stands on. (rad) Default: 0.7853982. */
  maxSlope?: number | undefined;
  /** What it weighs on the body under it. (kg) Default: 70. */
  mass?: number | undefined;
  /** The most it spends on pushing props. (N) Default: 500. */
  pushForce?: number | undefined;
  /** Its share of the world's gravity along Y. Default: 1. */
  gravityScale?: number | undefined;
  /** What it is, as bits. Default: 1. */
  layer?: number | undefined;
  /** The layers it collides with. Both sides must agree. Default: 4294967295. */
  mask?: number | undefined;
  /** Report when it starts and stops touching. Default: false. */
  reportContacts?: boolean | undefined;
  /** Report those, and every step that it touches while awake. Default: false. */
  reportStay?: boolean | undefined;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. Default: false. */
  yields?: boolean | undefined;
}

/** @internal */
export function writeAddCharacter(out: Writer, it: Like<AddCharacter>): void {
  out.only(it, list31);
  out.whole('id', it.id);
  out.vec3('position', it.position ?? list2);
  out.number('radius', it.radius ?? 0.3);
  out.number('halfHeight', it.halfHeight ?? 0.6);
  out.number('stepHeight', it.stepHeight ?? 0.4);
  out.number('snapDown', it.snapDown ?? 0.5);
  out.number('maxSlope', it.maxSlope ?? 0.7853982);
  out.number('mass', it.mass ?? 70);
  out.number('pushForce', it.pushForce ?? 500);
  out.number('gravityScale', it.gravityScale ?? 1);
  out.bits('layer', it.layer ?? 1);
  out.bits('mask', it.mask ?? 4294967295);
  out.flag('reportContacts', it.reportContacts ?? false);
  out.flag('reportStay', it.reportStay ?? false);
  out.flag('yields', it.yields ?? false);
}

/** Changes a live character. Absent fields stay as they are. The feet stay put, and growing waits for room. */
export interface SetCharacter {
  /** The character. */
  id: number;
  /** Radius of the capsule. (m) */
  radius?: number | undefined;
  /** The tallest step it climbs. (m) */
  stepHeight?: number | undefined;
  /** How far it reaches down to stay on the ground. (m) */
  snapDown?: number | undefined;
  /** The steepest ground it stands on. (rad) */
  maxSlope?: number | undefined;
  /** What it weighs on the body under it. (kg) */
  mass?: number | undefined;
  /** The most it spends on pushing props. (N) */
  pushForce?: number | undefined;
  /** Its share of the world's gravity along Y. */
  gravityScale?: number | undefined;
  /** What it is, as bits. */
  layer?: number | undefined;
  /** The layers it collides with. Both sides must agree. */
  mask?: number | undefined;
  /** Report when it starts and stops touching. */
  reportContacts?: boolean | undefined;
  /** Report those, and every step that it touches while awake. */
  reportStay?: boolean | undefined;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. */
  yields?: boolean | undefined;
}

/** @internal */
export function writeSetCharacter(out: Writer, it: Like<SetCharacter>): void {
  out.only(it, list32);
  out.whole('id', it.id);
  if (out.given(it.radius)) out.number('radius', it.radius);
  if (out.given(it.stepHeight)) out.number('stepHeight', it.stepHeight);
  if (out.given(it.snapDown)) out.number('snapDown', it.snapDown);
  if (out.given(it.maxSlope)) out.number('maxSlope', it.maxSlope);
  if (out.given(it.mass)) out.number('mass', it.mass);
  if (out.given(it.pushForce)) out.number('pushForce', it.pushForce);
  if (out.given(it.gravityScale)) out.number('gravityScale', it.gravityScale);
  if (out.given(it.layer)) out.bits('layer', it.layer);
  if (out.given(it.mask)) out.bits('mask', it.mask);
  if (out.given(it.reportContacts)) out.flag('reportContacts', it.reportContacts);
  if (out.given(it.reportStay)) out.flag('reportStay', it.reportStay);
  if (out.given(it.yields)) out.flag('yields', it.yields);
}

/** Asks a character to walk or jump. */
export interface MoveCharacter {
  /** The character. */
  id: number;
  /** x and z hold until replaced. A positive y is one jump if grounded, else it is dropped. (m/s) */
  velocity: Vec3;
}

/** @internal */
export function writeMoveCharacter(out: Writer, it: Like<MoveCharacter>): void {
  out.only(it, list33);
  out.whole('id', it.id);
  out.vec3('velocity', it.velocity);
}

/** Throws a character, on the ground or in the air: a double jump or a knock-back. */
export interface LaunchCharacter {
  /** The character. */
  id: number;
  /** y replaces the vertical speed. x and z add to the walk until it lands. (m/s) */
  velocity: Vec3;
}

/** @internal */
export function writeLaunchCharacter(out: Writer, it: Like<LaunchCharacter>): void {
  out.only(it, list33);
  out.whole('id', it.id);
  out.vec3('velocity', it.velocity);
}

/** Crouches or stands. The feet stay put, and growing waits for headroom. */
export interface SetCharacterHeight {
  /** The character. */
  id: number;
  /** Half the height of the capsule's cylinder. (m) */
  halfHeight: number;
}

/** @internal */
export function writeSetCharacterHeight(out: Writer, it: Like<SetCharacterHeight>): void {
  out.only(it, list34);
  out.whole('id', it.id);
  out.number('halfHeight', it.halfHeight);
}

/** Joins two bodies. The pose at creation is the zero of every limit, unless a connected anchor or frame says otherwise. */
export interface AddJoint {
  /** An unused joint id. */
  id: number;
  /** The rule. */
  type: JointType;
  /** The body that the joint belongs to. */
  body: number;
  /** The other body; 0 is the world. Default: 0. */
  connected?: number | undefined;
  /** In `body`'s space. (m) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** In `body`'s space: what a hinge or cone-twist turns about, or a slider runs along. Default: [0, 1, 0]. */
  axis?: Vec3 | undefined;
  /** In `connected`'s space. Absent: where `anchor` is now, or for `distance` the origin of `connected`. (m) */
  connectedAnchor?: Vec3 | undefined;
  /** A hinge's or cone-twist's angles, a slider's travel or a distance's lengths. Absent: free, or for `distance` the present length. (m or rad) */
  limits?: Interval | undefined;
  /** For `cone-twist`: how far `axis` may lean. (rad) Default: 0.7853982. */
  swingLimit?: number | undefined;
  /** Makes the limits of a distance, hinge or slider a spring. 0 is hard. (Hz) Default: 0. */
  frequency?: number | undefined;
  /** In place of `frequency`, a spring that does not depend on the masses. (N/m or N m/rad) Default: 0. */
  stiffness?: number | undefined;
  /** That spring's damping ratio; with `stiffness`, in N s/m or N m s/rad. Default: 0.5. */
  damping?: number | undefined;
  /** The speed a hinge's or slider's motor holds; with `motorPosition`, its top speed (0 is no cap). (m/s or rad/s) Default: 0. */
  motorSpeed?: number | undefined;
  /** 0 is no motor. (N or N m) Default: 0. */
  maxMotorForce?: number | undefined;
  /** Makes the motor go to this angle or travel and hold it. (m or rad) */
  motorPosition?: number | undefined;
  /** For `six-axis`: the joint's axes in `body`'s space. Default: [0, 0, 0, 1]. */
  frame?: Quat | undefined;
  /** The joint's axes in `connected`'s space, X being `axis`. Absent: as they are now. */
  connectedFrame?: Quat | undefined;
  /** For `six-axis`: the freedoms that are limited or driven. The others are free. Default: []. */
  axes?: readonly JointAxis[] | undefined;
  /** For `six-axis`: the `turn-y` and `turn-z` limits form a cone, not a pyramid. Default: false. */
  roundSwing?: boolean | undefined;
  /** Otherwise all that a chain of joints reaches is one assembly, which does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
  /** The joint breaks when it carries more. (N) */
  breakForce?: number | undefined;
  /** The joint breaks when it carries more. (N m) */
  breakTorque?: number | undefined;
  /** As `set-joint-target` gives it. Absent: none. */
  target?: JointTarget | undefined;
}

/** @internal */
export function writeAddJoint(out: Writer, it: Like<AddJoint>): void {
  out.only(it, list35);
  out.whole('id', it.id);
  out.choice('type', it.type, jointTypeNames);
  out.whole('body', it.body);
  out.whole('connected', it.connected ?? 0);
  out.vec3('anchor', it.anchor ?? list2);
  out.vec3('axis', it.axis ?? list36);
  if (out.given(it.connectedAnchor)) out.vec3('connectedAnchor', it.connectedAnchor);
  if (out.given(it.limits)) out.interval('limits', it.limits);
  out.number('swingLimit', it.swingLimit ?? 0.7853982);
  out.number('frequency', it.frequency ?? 0);
  out.number('stiffness', it.stiffness ?? 0);
  out.number('damping', it.damping ?? 0.5);
  out.number('motorSpeed', it.motorSpeed ?? 0);
  out.number('maxMotorForce', it.maxMotorForce ?? 0);
  if (out.given(it.motorPosition)) out.number('motorPosition', it.motorPosition);
  out.quat('frame', it.frame ?? list3);
  if (out.given(it.connectedFrame)) out.quat('connectedFrame', it.connectedFrame);
  out.records('axes', it.axes ?? list9, writeJointAxis);
  out.flag('roundSwing', it.roundSwing ?? false);
  out.flag('collideConnected', it.collideConnected ?? false);
  out.flag('assembly', it.assembly ?? true);
  if (out.given(it.breakForce)) out.number('breakForce', it.breakForce);
  if (out.given(it.breakTorque)) out.number('breakTorque', it.breakTorque);
  if (out.given(it.target)) out.record('target', it.target, writeJointTarget);
}

/** Drives a hinge, a slider or one freedom of a six-axis joint, and wakes its bodies. */
export interface SetJointMotor {
  /** The joint. */
  id: number;
  /** Absent: unchanged. (m/s or rad/s) */
  motorSpeed?: number | undefined;
  /** 0 is no motor. Absent: unchanged. (N or N m) */
  maxMotorForce?: number | undefined;
  /** Go there and hold. Absent: a new `motorSpeed` ends the holding; otherwise unchanged. (m or rad) */
  motorPosition?: number | undefined;
  /** For `six-axis`: the freedom to drive. */
  axis?: Axis | undefined;
}

/** @internal */
export function writeSetJointMotor(out: Writer, it: Like<SetJointMotor>): void {
  out.only(it, list37);
  out.whole('id', it.id);
  if (out.given(it.motorSpeed)) out.number('motorSpeed', it.motorSpeed);
  if (out.given(it.maxMotorForce)) out.number('maxMotorForce', it.maxMotorForce);
  if (out.given(it.motorPosition)) out.number('motorPosition', it.motorPosition);
  if (out.given(it.axis)) out.choice('axis', it.axis, axisNames);
}

/** Changes a live joint and wakes its bodies. Absent fields stay as they are. */
export interface SetJoint {
  /** The joint. */
  id: number;
  /** In `body`'s space. (m) */
  anchor?: Vec3 | undefined;
  /** In `connected`'s space. (m) */
  connectedAnchor?: Vec3 | undefined;
  /** As in `add-joint`. (m or rad) */
  limits?: Interval | undefined;
  /** As in `add-joint`. (N) */
  breakForce?: number | undefined;
  /** As in `add-joint`. (N m) */
  breakTorque?: number | undefined;
}

/** @internal */
export function writeSetJoint(out: Writer, it: Like<SetJoint>): void {
  out.only(it, list38);
  out.whole('id', it.id);
  if (out.given(it.anchor)) out.vec3('anchor', it.anchor);
  if (out.given(it.connectedAnchor)) out.vec3('connectedAnchor', it.connectedAnchor);
  if (out.given(it.limits)) out.interval('limits', it.limits);
  if (out.given(it.breakForce)) out.number('breakForce', it.breakForce);
  if (out.given(it.breakTorque)) out.number('breakTorque', it.breakTorque);
}

/** Removes a joint and wakes its bodies. */
export interface RemoveJoint {
  /** The joint. */
  id: number;
}

/** @internal */
export function writeRemoveJoint(out: Writer, it: Like<RemoveJoint>): void {
  out.only(it, list23);
  out.whole('id', it.id);
}

/** Changes gravity or the solver. Absent fields stay as they are. */
export interface SetWorld {
  /** The pull on dynamic bodies. Characters feel its Y part. (m/s2) */
  gravity?: Vec3 | undefined;
  /** The solver takes two substeps for every five. More is stiffer. */
  velocityIterations?: number | undefined;
  /** Deep overlaps are pushed out at 0.5 m/s, and as much again for each. */
  positionIterations?: number | undefined;
  /** Collision passes in one step, each with its own solver substeps. */
  substeps?: number | undefined;
}

/** @internal */
export function writeSetWorld(out: Writer, it: Like<SetWorld>): void {
  out.only(it, list39);
  if (out.given(it.gravity)) out.vec3('gravity', it.gravity);
  if (out.given(it.velocityIterations)) out.whole('velocityIterations', it.velocityIterations);
  if (out.given(it.positionIterations)) out.whole('positionIterations', it.positionIterations);
  if (out.given(it.substeps)) out.whole('substeps', it.substeps);
}

/** Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed. */
export interface SetPairCollision {
  /** A body or character. */
  a: number;
  /** Another. */
  b: number;
  /** True leaves it to their layers and joints again. */
  collide: boolean;
}

/** @internal */
export function writeSetPairCollision(out: Writer, it: Like<SetPairCollision>): void {
  out.only(it, list40);
  out.whole('a', it.a);
  out.whole('b', it.b);
  out.flag('collide', it.collide);
}

/** Wakes a dynamic body, or stops it where it is and puts it to sleep with all that it touches or is joined to. */
export interface SetBodyAwake {
  /** The body. */
  id: number;
  /** A sleeper wakes when something touches or changes it. */
  awake: boolean;
}

/** @internal */
export function writeSetBodyAwake(out: Writer, it: Like<SetBodyAwake>): void {
  out.only(it, list41);
  out.whole('id', it.id);
  out.flag('awake', it.awake);
}

/** Moves one character by one step through the world as it stands. Nothing else moves, and the step count stays. */
export interface StepCharacter {
  /** The character. */
  id: number;
}

/** @internal */
export function writeStepCharacter(out: Writer, it: Like<StepCharacter>): void {
  out.only(it, list23);
  out.whole('id', it.id);
}

/** Puts a character in a state that was read from it, here or on another machine. */
export interface SetCharacterState {
  /** The character. */
  id: number;
  /** From `characterState`. */
  state: CharacterState;
}

/** @internal */
export function writeSetCharacterState(out: Writer, it: Like<SetCharacterState>): void {
  out.only(it, list42);
  out.whole('id', it.id);
  out.record('state', it.state, writeCharacterState);
}

/** Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y. */
export interface AddVehicle {
  /** The chassis. */
  id: number;
  /** From 1 to 256. */
  wheels: readonly Wheel[];
  /** In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) */
  maxDriveTorque?: number | undefined;
  /** Absent: the torque is the same at any speed. */
  engine?: Engine | undefined;
  /** What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. Default: 1. */
  antiRoll?: number | undefined;
  /** A wheel gets no more torque than its tyre can take. Absent: on, unless `maxDriveTorque` is given. */
  tractionControl?: boolean | undefined;
}

/** @internal */
export function writeAddVehicle(out: Writer, it: Like<AddVehicle>): void {
  out.only(it, list43);
  out.whole('id', it.id);
  out.records('wheels', it.wheels, writeWheel);
  if (out.given(it.maxDriveTorque)) out.number('maxDriveTorque', it.maxDriveTorque);
  if (out.given(it.engine)) out.record('engine', it.engine, writeEngine);
  out.number('antiRoll', it.antiRoll ?? 1);
  if (out.given(it.tractionControl)) out.flag('tractionControl', it.tractionControl);
}

/** Works the controls. Each holds until replaced. */
export interface DriveVehicle {
  /** The chassis. */
  id: number;
  /** Negative drives backwards. */
  throttle?: number | undefined;
  /** Positive turns right-handed about +Y, towards +X. */
  steer?: number | undefined;
  /** A share of each wheel's `maxBrakeTorque`. */
  brake?: number | undefined;
  /** A share of each wheel's `maxHandBrakeTorque`. */
  handBrake?: number | undefined;
  /** For a manual gearbox: from 1, and 0 is neutral. */
  gear?: number | undefined;
}

/** @internal */
export function writeDriveVehicle(out: Writer, it: Like<DriveVehicle>): void {
  out.only(it, list44);
  out.whole('id', it.id);
  if (out.given(it.throttle)) out.number('throttle', it.throttle);
  if (out.given(it.steer)) out.number('steer', it.steer);
  if (out.given(it.brake)) out.number('brake', it.brake);
  if (out.given(it.handBrake)) out.number('handBrake', it.handBrake);
  if (out.given(it.gear)) out.whole('gear', it.gear);
}

/** Takes the wheels off, and leaves the body. */
export interface RemoveVehicle {
  /** The chassis. */
  id: number;
}

/** @internal */
export function writeRemoveVehicle(out: Writer, it: Like<RemoveVehicle>): void {
  out.only(it, list23);
  out.whole('id', it.id);
}

/** Drives a point, hinge, cone-twist or six-axis joint towards a rotation, as a muscle would. */
export interface SetJointTarget {
  /** The joint. */
  id: number;
  /** Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Of the spring that pulls it there. At 0 there is none, and `maxTorque` is friction. (Hz) Default: 10. */
  frequency?: number | undefined;
  /** That spring's damping ratio. Default: 1. */
  damping?: number | undefined;
  /** 0 is limp. (N m) Default: 0. */
  maxTorque?: number | undefined;
}

/** @internal */
export function writeSetJointTarget(out: Writer, it: Like<SetJointTarget>): void {
  out.only(it, list45);
  out.whole('id', it.id);
  out.quat('rotation', it.rotation ?? list3);
  out.number('frequency', it.frequency ?? 10);
  out.number('damping', it.damping ?? 1);
  out.number('maxTorque', it.maxTorque ?? 0);
}

/** Bones at rest, with Y up. */
export interface Skeleton {
  /** From 1 to 4,096, with no loop. */
  bones: readonly Bone[];
}

/** @internal */
export function writeSkeleton(out: Writer, it: Like<Skeleton>): void {
  out.only(it, list46);
  out.records('bones', it.bones, writeBone);
}

/** How a ragdoll is fitted to a skeleton. */
export interface RagdollSettings {
  /** Of the whole. Absent: from 1000 kg/m3. (kg) */
  mass?: number | undefined;
  /** Shorter bones share bodies. Absent: 7% of the skeleton's size. (m) */
  minBoneLength?: number | undefined;
  /** Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z. */
  forward?: Vec3 | undefined;
  /** Of every body. Default: 0.6. */
  friction?: number | undefined;
  /** What its bodies are, as bits. Default: 1. */
  layer?: number | undefined;
  /** The layers that they collide with. Default: 4294967295. */
  mask?: number | undefined;
  /** Report when they start and stop touching. Default: false. */
  reportContacts?: boolean | undefined;
  /** What they are made of. Default: 0. */
  surface?: number | undefined;
  /** The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest. Default: 0.005. */
  jointFriction?: number | undefined;
}

/** @internal */
export function writeRagdollSettings(out: Writer, it: Like<RagdollSettings>): void {
  out.only(it, list47);
  if (out.given(it.mass)) out.number('mass', it.mass);
  if (out.given(it.minBoneLength)) out.number('minBoneLength', it.minBoneLength);
  if (out.given(it.forward)) out.vec3('forward', it.forward);
  out.number('friction', it.friction ?? 0.6);
  out.bits('layer', it.layer ?? 1);
  out.bits('mask', it.mask ?? 4294967295);
  out.flag('reportContacts', it.reportContacts ?? false);
  out.whole('surface', it.surface ?? 0);
  out.number('jointFriction', it.jointFriction ?? 0.005);
}

/** How hard a ragdoll follows a pose. */
export interface RagdollDrive {
  /** Of every joint. At 1 it can lift eight times what hangs from it; 0 is limp. Default: 1. */
  strength?: number | undefined;
  /** For each bone, a factor on the `strength` of its joint. Empty: 1 for all. Default: []. */
  strengths?: Float32Array | readonly number[] | undefined;
  /** How hard the first part is held to its place in the world. At 0 nothing keeps it from falling. Default: 1. */
  rootStrength?: number | undefined;
  /** Of the springs that pull it. (Hz) Default: 10. */
  frequency?: number | undefined;
  /** Their damping ratio. Default: 1. */
  damping?: number | undefined;
}

/** @internal */
export function writeRagdollDrive(out: Writer, it: Like<RagdollDrive>): void {
  out.only(it, list48);
  out.number('strength', it.strength ?? 1);
  out.numbers('strengths', it.strengths ?? list9);
  out.number('rootStrength', it.rootStrength ?? 1);
  out.number('frequency', it.frequency ?? 10);
  out.number('damping', it.damping ?? 1);
}

/** A box about the origin. */
export interface Box {
  type: 'box';
  /** Half the size on each axis. (m) */
  halfExtents: Vec3;
}

/** @internal */
export function writeBox(out: Writer, it: Like<Box>): void {
  out.only(it, list49);
  out.vec3('halfExtents', it.halfExtents);
}

/** A sphere about the origin. Its scale must be even. */
export interface Sphere {
  type: 'sphere';
  /** Radius. (m) */
  radius: number;
}

/** @internal */
export function writeSphere(out: Writer, it: Like<Sphere>): void {
  out.only(it, list50);
  out.number('radius', it.radius);
}

/** An upright capsule. Its scale must be even. */
export interface Capsule {
  type: 'capsule';
  /** Radius. (m) */
  radius: number;
  /** Half the distance along Y between the centres of the caps. (m) */
  halfHeight: number;
}

/** @internal */
export function writeCapsule(out: Writer, it: Like<Capsule>): void {
  out.only(it, list51);
  out.number('radius', it.radius);
  out.number('halfHeight', it.halfHeight);
}

/** An upright cylinder. Its X and Z scale must match. */
export interface Cylinder {
  type: 'cylinder';
  /** Radius. (m) */
  radius: number;
  /** Half the height along Y. (m) */
  halfHeight: number;
}

/** @internal */
export function writeCylinder(out: Writer, it: Like<Cylinder>): void {
  out.only(it, list51);
  out.number('radius', it.radius);
  out.number('halfHeight', it.halfHeight);
}

/** An upright capsule with two radii. Its scale must be even. */
export interface TaperedCapsule {
  type: 'tapered-capsule';
  /** Radius of the upper cap. (m) */
  topRadius: number;
  /** Radius of the lower cap. (m) */
  bottomRadius: number;
  /** Half the distance along Y between the centres of the caps. (m) */
  halfHeight: number;
}

/** @internal */
export function writeTaperedCapsule(out: Writer, it: Like<TaperedCapsule>): void {
  out.only(it, list52);
  out.number('topRadius', it.topRadius);
  out.number('bottomRadius', it.bottomRadius);
  out.number('halfHeight', it.halfHeight);
}

/** An upright cylinder with two radii; a cone when one is 0. Its X and Z scale must match. */
export interface TaperedCylinder {
  type: 'tapered-cylinder';
  /** Radius at the top. (m) */
  topRadius: number;
  /** Radius at the bottom. (m) */
  bottomRadius: number;
  /** Half the height along Y. (m) */
  halfHeight: number;
}

/** @internal */
export function writeTaperedCylinder(out: Writer, it: Like<TaperedCylinder>): void {
  out.only(it, list52);
  out.number('topRadius', it.topRadius);
  out.number('bottomRadius', it.bottomRadius);
  out.number('halfHeight', it.halfHeight);
}

/** Solid ground below y = 0. Not for dynamic bodies. */
export interface Plane {
  type: 'plane';
  /** How far it reaches from its origin. (m) Default: 1000. */
  halfExtent?: number | undefined;
}

/** @internal */
export function writePlane(out: Writer, it: Like<Plane>): void {
  out.only(it, list53);
  out.number('halfExtent', it.halfExtent ?? 1000);
}

/** The smallest convex solid around some points. */
export interface Hull {
  type: 'hull';
  /** At least four points that are not in one plane. (m) Three numbers each. */
  vertices: Float32Array | readonly number[];
}

/** @internal */
export function writeHull(out: Writer, it: Like<Hull>): void {
  out.only(it, list54);
  out.vec3s('vertices', it.vertices);
}

/** One-sided triangles. Not for dynamic bodies. */
export interface Mesh {
  type: 'mesh';
  /** The corners. (m) Three numbers each. */
  vertices: Float32Array | readonly number[];
  /** Three corners a triangle, counter-clockwise from the front. */
  indices: Uint32Array | Uint16Array | readonly number[];
  /** One for each triangle. Empty: the child's or the body's. Default: []. */
  surfaces?: Uint32Array | Uint16Array | readonly number[] | undefined;
}

/** @internal */
export function writeMesh(out: Writer, it: Like<Mesh>): void {
  out.only(it, list55);
  out.vec3s('vertices', it.vertices);
  out.wholes('indices', it.indices);
  out.wholes('surfaces', it.surfaces ?? list9);
}

/** A grid of heights that starts at the origin and runs along +X and +Z. Not for dynamic bodies. */
export interface HeightField {
  type: 'height-field';
  /** Rows along X, one after another along Z. (m) */
  heights: Float32Array | readonly number[];
  /** Heights in one row. */
  columns: number;
  /** Distance between neighbouring heights. (m) Default: 1. */
  spacing?: number | undefined;
  /** One for each cell, in the order of the heights. Empty: the child's or the body's. Default: []. */
  surfaces?: Uint32Array | Uint16Array | readonly number[] | undefined;
}

/** @internal */
export function writeHeightField(out: Writer, it: Like<HeightField>): void {
  out.only(it, list56);
  out.numbers('heights', it.heights);
  out.whole('columns', it.columns);
  out.number('spacing', it.spacing ?? 1);
  out.wholes('surfaces', it.surfaces ?? list9);
}

/** Several shapes that move as one. */
export interface Compound {
  type: 'compound';
  /** At least one part. */
  children: readonly Child[];
}

/** @internal */
export function writeCompound(out: Writer, it: Like<Compound>): void {
  out.only(it, list57);
  out.records('children', it.children, writeChild);
}

/** Another shape at a new scale, sharing its data. */
export interface Instance {
  type: 'instance';
  /** The shape to share. */
  shape: number;
}

/** @internal */
export function writeInstance(out: Writer, it: Like<Instance>): void {
  out.only(it, list58);
  out.whole('shape', it.shape);
}

/** No extent, for a body that only carries joints or mass. */
export interface Empty {
  type: 'empty';
}

/** @internal */
export function writeEmpty(out: Writer, it: Like<Empty>): void {
  out.only(it, list59);
}

export type Geometry =
  | Box
  | Sphere
  | Capsule
  | Cylinder
  | TaperedCapsule
  | TaperedCylinder
  | Plane
  | Hull
  | Mesh
  | HeightField
  | Compound
  | Instance
  | Empty;

const geometryNames = ['box', 'sphere', 'capsule', 'cylinder', 'tapered-capsule', 'tapered-cylinder', 'plane', 'hull', 'mesh', 'height-field', 'compound', 'instance', 'empty'];

function writeGeometry(out: Writer, it: Like<Geometry>): void {
  switch (it.type) {
    case 'box': out.tagged(1, it, writeBox); break;
    case 'sphere': out.tagged(2, it, writeSphere); break;
    case 'capsule': out.tagged(3, it, writeCapsule); break;
    case 'cylinder': out.tagged(4, it, writeCylinder); break;
    case 'tapered-capsule': out.tagged(5, it, writeTaperedCapsule); break;
    case 'tapered-cylinder': out.tagged(6, it, writeTaperedCylinder); break;
    case 'plane': out.tagged(7, it, writePlane); break;
    case 'hull': out.tagged(8, it, writeHull); break;
    case 'mesh': out.tagged(9, it, writeMesh); break;
    case 'height-field': out.tagged(10, it, writeHeightField); break;
    case 'compound': out.tagged(11, it, writeCompound); break;
    case 'instance': out.tagged(12, it, writeInstance); break;
    case 'empty': out.tagged(13, it, writeEmpty); break;
    default: out.choice('type', (it as Geometry).type, geometryNames);
  }
}

/** @internal */
export function readWorldSettings(view: DataView) {
  return {
    gravity: [view.getFloat32(0, true), view.getFloat32(4, true), view.getFloat32(8, true)] as const,
    hz: view.getFloat32(12, true),
    maxBodies: view.getUint32(16, true),
    maxContacts: view.getUint32(20, true),
    maxEventsPerStep: view.getUint32(24, true),
    velocityIterations: view.getUint32(28, true),
    positionIterations: view.getUint32(32, true),
    substeps: view.getUint32(36, true),
  };
}

/** @internal */
export const worldSettingsBytes = 40;

/** @internal */
export function readCharacterState(view: DataView) {
  return {
    position: [view.getFloat32(0, true), view.getFloat32(4, true), view.getFloat32(8, true)] as const,
    rotation: [view.getFloat32(12, true), view.getFloat32(16, true), view.getFloat32(20, true), view.getFloat32(24, true)] as const,
    radius: view.getFloat32(28, true),
    halfHeight: view.getFloat32(32, true),
    targetRadius: view.getFloat32(36, true),
    targetHalfHeight: view.getFloat32(40, true),
    velocity: [view.getFloat32(44, true), view.getFloat32(48, true), view.getFloat32(52, true)] as const,
    walkVelocity: [view.getFloat32(56, true), view.getFloat32(60, true), view.getFloat32(64, true)] as const,
    airVelocity: [view.getFloat32(68, true), view.getFloat32(72, true), view.getFloat32(76, true)] as const,
    groundVelocity: [view.getFloat32(80, true), view.getFloat32(84, true), view.getFloat32(88, true)] as const,
    knockbackVelocity: [view.getFloat32(92, true), view.getFloat32(96, true), view.getFloat32(100, true)] as const,
    pushedVelocity: [view.getFloat32(104, true), view.getFloat32(108, true), view.getFloat32(112, true)] as const,
    freeVelocity: [view.getFloat32(116, true), view.getFloat32(120, true), view.getFloat32(124, true)] as const,
    groundLane: view.getUint32(128, true),
    groundBody: view.getUint32(132, true),
    floorNormal: [view.getFloat32(136, true), view.getFloat32(140, true), view.getFloat32(144, true)] as const,
    foothold: [view.getFloat32(148, true), view.getFloat32(152, true), view.getFloat32(156, true)] as const,
    wedged: view.getUint32(160, true) !== 0,
    grooveClimb: view.getFloat32(164, true),
    mayJump: view.getUint32(168, true) !== 0,
    jumpLift: view.getFloat32(172, true),
  };
}

/** @internal */
export const characterStateBytes = 176;

/** A batch of commands in wire form. Each method copies its argument, which can then be reused. */
export class Commands extends CommandBuffer {
  /** Gives a shape an id. Equal shapes are built and stored once. */
  addShape(command: Like<AddShape>): this {
    return this.push(1, 'addShape', command, writeAddShape);
  }

  /** Frees a shape's id. Bodies and compounds that use the shape keep it. */
  removeShape(command: Like<RemoveShape>): this {
    return this.push(2, 'removeShape', command, writeRemoveShape);
  }

  /** Adds a rigid body. */
  addBody(command: Like<AddBody>): this {
    return this.push(3, 'addBody', command, writeAddBody);
  }

  /** Changes a live body. Absent fields stay as they are. */
  setBody(command: Like<SetBody>): this {
    return this.push(4, 'setBody', command, writeSetBody);
  }

  /** Removes a body or character, with its joints. */
  removeBody(command: Like<RemoveBody>): this {
    return this.push(5, 'removeBody', command, writeRemoveBody);
  }

  /** Teleports. It pushes nothing and keeps the velocity. */
  setBodyTransform(command: Like<SetBodyTransform>): this {
    return this.push(6, 'setBodyTransform', command, writeSetBodyTransform);
  }

  /** Takes a kinematic body to a pose by the end of the next step, carrying what it touches; then it stops. */
  moveKinematic(command: Like<MoveKinematic>): this {
    return this.push(7, 'moveKinematic', command, writeMoveKinematic);
  }

  /** Sets a velocity. A kinematic body keeps it. */
  setBodyVelocity(command: Like<SetBodyVelocity>): this {
    return this.push(8, 'setBodyVelocity', command, writeSetBodyVelocity);
  }

  /** Strikes a dynamic body. */
  applyImpulse(command: Like<ApplyImpulse>): this {
    return this.push(9, 'applyImpulse', command, writeApplyImpulse);
  }

  /** Pushes and twists a dynamic body during the next step. */
  applyForce(command: Like<ApplyForce>): this {
    return this.push(10, 'applyForce', command, writeApplyForce);
  }

  /** Takes a body or character out of the world, or puts it back as it was. */
  setBodyEnabled(command: Like<SetBodyEnabled>): this {
    return this.push(11, 'setBodyEnabled', command, writeSetBodyEnabled);
  }

  /** Adds an upright capsule that walks. */
  addCharacter(command: Like<AddCharacter>): this {
    return this.push(12, 'addCharacter', command, writeAddCharacter);
  }

  /** Changes a live character. Absent fields stay as they are. The feet stay put, and growing waits for room. */
  setCharacter(command: Like<SetCharacter>): this {
    return this.push(13, 'setCharacter', command, writeSetCharacter);
  }

  /** Asks a character to walk or jump. */
  moveCharacter(command: Like<MoveCharacter>): this {
    return this.push(14, 'moveCharacter', command, writeMoveCharacter);
  }

  /** Throws a character, on the ground or in the air: a double jump or a knock-back. */
  launchCharacter(command: Like<LaunchCharacter>): this {
    return this.push(15, 'launchCharacter', command, writeLaunchCharacter);
  }

  /** Crouches or stands. The feet stay put, and growing waits for headroom. */
  setCharacterHeight(command: Like<SetCharacterHeight>): this {
    return this.push(16, 'setCharacterHeight', command, writeSetCharacterHeight);
  }

  /** Joins two bodies. The pose at creation is the zero of every limit, unless a connected anchor or frame says otherwise. */
  addJoint(command: Like<AddJoint>): this {
    return this.push(17, 'addJoint', command, writeAddJoint);
  }

  /** Drives a hinge, a slider or one freedom of a six-axis joint, and wakes its bodies. */
  setJointMotor(command: Like<SetJointMotor>): this {
    return this.push(18, 'setJointMotor', command, writeSetJointMotor);
  }

  /** Changes a live joint and wakes its bodies. Absent fields stay as they are. */
  setJoint(command: Like<SetJoint>): this {
    return this.push(19, 'setJoint', command, writeSetJoint);
  }

  /** Removes a joint and wakes its bodies. */
  removeJoint(command: Like<RemoveJoint>): this {
    return this.push(20, 'removeJoint', command, writeRemoveJoint);
  }

  /** Changes gravity or the solver. Absent fields stay as they are. */
  setWorld(command: Like<SetWorld>): this {
    return this.push(21, 'setWorld', command, writeSetWorld);
  }

  /** Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed. */
  setPairCollision(command: Like<SetPairCollision>): this {
    return this.push(22, 'setPairCollision', command, writeSetPairCollision);
  }

  /** Wakes a dynamic body, or stops it where it is and puts it to sleep with all that it touches or is joined to. */
  setBodyAwake(command: Like<SetBodyAwake>): this {
    return this.push(23, 'setBodyAwake', command, writeSetBodyAwake);
  }

  /** Moves one character by one step through the world as it stands. Nothing else moves, and the step count stays. */
  stepCharacter(command: Like<StepCharacter>): this {
    return this.push(24, 'stepCharacter', command, writeStepCharacter);
  }

  /** Puts a character in a state that was read from it, here or on another machine. */
  setCharacterState(command: Like<SetCharacterState>): this {
    return this.push(25, 'setCharacterState', command, writeSetCharacterState);
  }

  /** Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y. */
  addVehicle(command: Like<AddVehicle>): this {
    return this.push(26, 'addVehicle', command, writeAddVehicle);
  }

  /** Works the controls. Each holds until replaced. */
  driveVehicle(command: Like<DriveVehicle>): this {
    return this.push(27, 'driveVehicle', command, writeDriveVehicle);
  }

  /** Takes the wheels off, and leaves the body. */
  removeVehicle(command: Like<RemoveVehicle>): this {
    return this.push(28, 'removeVehicle', command, writeRemoveVehicle);
  }

  /** Drives a point, hinge, cone-twist or six-axis joint towards a rotation, as a muscle would. */
  setJointTarget(command: Like<SetJointTarget>): this {
    return this.push(29, 'setJointTarget', command, writeSetJointTarget);
  }
}

/** @internal */
export interface QueryDefinition<Input> {
  code: number;
  /** As a guest imports it, and as errors call its input. */
  name: string;
  parameter: string;
  findsAll: boolean;
  /** The size of its input, and which words of that are whole numbers. */
  words: number;
  wholeLanes: readonly number[];
  write: (out: Writer, input: Input) => void;
}

/** @internal */
export const queries = {
  raycast: { code: 1, name: 'raycast', parameter: 'ray', findsAll: false, words: 7, wholeLanes: [], write: writeRay },
  sphereCast: { code: 2, name: 'sphere_cast', parameter: 'cast', findsAll: false, words: 8, wholeLanes: [], write: writeSphereCast },
  shapeCast: { code: 3, name: 'shape_cast', parameter: 'cast', findsAll: false, words: 12, wholeLanes: [7], write: writeShapeCast },
  overlapSphere: { code: 4, name: 'overlap_sphere', parameter: 'sphere', findsAll: true, words: 4, wholeLanes: [], write: writeOverlapSphere },
  overlapBox: { code: 5, name: 'overlap_box', parameter: 'box', findsAll: true, words: 10, wholeLanes: [], write: writeOverlapBox },
  overlapSphereByChild: { code: 6, name: 'overlap_sphere_by_child', parameter: 'sphere', findsAll: true, words: 4, wholeLanes: [], write: writeOverlapSphere },
  raycastAll: { code: 7, name: 'raycast_all', parameter: 'ray', findsAll: true, words: 7, wholeLanes: [], write: writeRay },
  overlapShape: { code: 8, name: 'overlap_shape', parameter: 'shape', findsAll: true, words: 8, wholeLanes: [0], write: writeOverlapShape },
  closestPoint: { code: 9, name: 'closest_point', parameter: 'point', findsAll: false, words: 4, wholeLanes: [], write: writeClosestPoint },
};

/**
 * A method for each query. Lists of hits are nearest first.
 *
 * A batch crosses once, runs on all threads and makes no objects. `HitLane` lays out `hits`, where a `body` of 0 is no
 * hit. Without `counts` each query has one row. With it they share the rows equally, and a count may exceed its share.
 */
export abstract class QueryMethods {
  /** @internal */
  protected abstract nearest<Input>(query: QueryDefinition<Input>, input: Input, filter?: QueryFilter): Hit | undefined;
  /** @internal */
  protected abstract all<Input>(query: QueryDefinition<Input>, input: Input, filter?: QueryFilter): Hit[];
  /** @internal */
  protected abstract batch(query: QueryDefinition<never>, batch: Float32Array, hits: Float32Array, counts?: Uint32Array, filter?: QueryFilter): void;

  /** The nearest body on a line. */
  raycast(ray: Like<Ray>, filter?: QueryFilter): Hit | undefined {
    return this.nearest(queries.raycast, ray, filter);
  }

  /** Many of `raycast`, as `RayLane` lays them out. */
  raycastHitBatch(batch: Float32Array, hits: Float32Array, filter?: QueryFilter): void {
    this.batch(queries.raycast, batch, hits, undefined, filter);
  }

  /** The first body that a moving sphere meets. */
  sphereCast(cast: Like<SphereCast>, filter?: QueryFilter): Hit | undefined {
    return this.nearest(queries.sphereCast, cast, filter);
  }

  /** Many of `sphereCast`, as `SphereCastLane` lays them out. */
  sphereCastBatch(batch: Float32Array, hits: Float32Array, filter?: QueryFilter): void {
    this.batch(queries.sphereCast, batch, hits, undefined, filter);
  }

  /** The first body that a moving convex shape meets. */
  shapeCast(cast: Like<ShapeCast>, filter?: QueryFilter): Hit | undefined {
    return this.nearest(queries.shapeCast, cast, filter);
  }

  /** Many of `shapeCast`, as `ShapeCastLane` lays them out. */
  shapeCastBatch(batch: Float32Array, hits: Float32Array, filter?: QueryFilter): void {
    this.batch(queries.shapeCast, batch, hits, undefined, filter);
  }

  /** A hit for each body that reaches into a sphere. */
  overlapSphere(sphere: Like<OverlapSphere>, filter?: QueryFilter): Hit[] {
    return this.all(queries.overlapSphere, sphere, filter);
  }

  /** Many of `overlapSphere`, as `OverlapSphereLane` lays them out. */
  overlapSphereBatch(batch: Float32Array, hits: Float32Array, counts: Uint32Array, filter?: QueryFilter): void {
    this.batch(queries.overlapSphere, batch, hits, counts, filter);
  }

  /** A hit for each body that reaches into a box. */
  overlapBox(box: Like<OverlapBox>, filter?: QueryFilter): Hit[] {
    return this.all(queries.overlapBox, box, filter);
  }

  /** Many of `overlapBox`, as `OverlapBoxLane` lays them out. */
  overlapBoxBatch(batch: Float32Array, hits: Float32Array, counts: Uint32Array, filter?: QueryFilter): void {
    this.batch(queries.overlapBox, batch, hits, counts, filter);
  }

  /** A hit for each body, or each child of a compound, that reaches into a sphere. */
  overlapSphereByChild(sphere: Like<OverlapSphere>, filter?: QueryFilter): Hit[] {
    return this.all(queries.overlapSphereByChild, sphere, filter);
  }

  /** Many of `overlapSphereByChild`, as `OverlapSphereLane` lays them out. */
  overlapSphereByChildBatch(batch: Float32Array, hits: Float32Array, counts: Uint32Array, filter?: QueryFilter): void {
    this.batch(queries.overlapSphereByChild, batch, hits, counts, filter);
  }

  /** A hit for each body on a line, where the line enters it. */
  raycastAll(ray: Like<Ray>, filter?: QueryFilter): Hit[] {
    return this.all(queries.raycastAll, ray, filter);
  }

  /** Many of `raycastAll`, as `RayLane` lays them out. */
  raycastAllBatch(batch: Float32Array, hits: Float32Array, counts: Uint32Array, filter?: QueryFilter): void {
    this.batch(queries.raycastAll, batch, hits, counts, filter);
  }

  /** A hit for each body that reaches into a shape. */
  overlapShape(shape: Like<OverlapShape>, filter?: QueryFilter): Hit[] {
    return this.all(queries.overlapShape, shape, filter);
  }

  /** Many of `overlapShape`, as `OverlapShapeLane` lays them out. */
  overlapShapeBatch(batch: Float32Array, hits: Float32Array, counts: Uint32Array, filter?: QueryFilter): void {
    this.batch(queries.overlapShape, batch, hits, counts, filter);
  }

  /** The nearest point on any body's surface. Inside a solid, it is the point itself. */
  closestPoint(point: Like<ClosestPoint>, filter?: QueryFilter): Hit | undefined {
    return this.nearest(queries.closestPoint, point, filter);
  }

  /** Many of `closestPoint`, as `ClosestPointLane` lays them out. */
  closestPointBatch(batch: Float32Array, hits: Float32Array, filter?: QueryFilter): void {
    this.batch(queries.closestPoint, batch, hits, undefined, filter);
  }
}

/** @internal Each table's code, its name as a guest imports it, and the words in one of its items. */
export const tables = {
  bodies: { code: 0, name: 'bodies', words: 15 },
  characters: { code: 1, name: 'characters', words: 11 },
  joints: { code: 2, name: 'joints', words: 5 },
  events: { code: 3, name: 'events', words: 11 },
  changedRows: { code: 4, name: 'changed_rows', words: 1 },
  teleported: { code: 5, name: 'teleported', words: 1 },
  eventSurfaces: { code: 6, name: 'event_surfaces', words: 2 },
  footings: { code: 7, name: 'footings', words: 3 },
  vehicles: { code: 8, name: 'vehicles', words: 10 },
  wheels: { code: 9, name: 'wheels', words: 20 },
};

/** An item of `world.bodies`, as an object. */
export interface BodyRow {
  id: number;
  position: [number, number, number];
  rotation: [number, number, number, number];
  /** For a character, what it really reached, in world space. */
  linearVelocity: [number, number, number];
  angularVelocity: [number, number, number];
  /** None unless it is a character that has stepped. */
  ground: Ground;
}

/** @internal */
export function readBodyRow(lanes: ArrayLike<number>, at: number): BodyRow {
  return {
    id: lanes[at],
    position: [lanes[at + 1], lanes[at + 2], lanes[at + 3]],
    rotation: [lanes[at + 4], lanes[at + 5], lanes[at + 6], lanes[at + 7]],
    linearVelocity: [lanes[at + 8], lanes[at + 9], lanes[at + 10]],
    angularVelocity: [lanes[at + 11], lanes[at + 12], lanes[at + 13]],
    ground: groundNames[lanes[at + 14]],
  };
}

/** An item of `world.characters`, as an object. */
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

/** @internal */
export function readCharacterRow(lanes: ArrayLike<number>, at: number): CharacterRow {
  return {
    id: lanes[at],
    ground: groundNames[lanes[at + 1]],
    groundBody: lanes[at + 2],
    floorNormal: [lanes[at + 3], lanes[at + 4], lanes[at + 5]],
    velocity: [lanes[at + 6], lanes[at + 7], lanes[at + 8]],
    radius: lanes[at + 9],
    halfHeight: lanes[at + 10],
  };
}

/** An item of `world.joints`, as an object. */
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

/** @internal */
export function readJointRow(lanes: ArrayLike<number>, at: number): JointRow {
  return {
    id: lanes[at],
    type: jointTypeNames[lanes[at + 1]],
    position: lanes[at + 2],
    force: lanes[at + 3],
    torque: lanes[at + 4],
  };
}

/** An item of `world.events`, as an object. */
export interface WorldEvent {
  /** It says which other fields are filled in. A later release may add types. */
  type: EventType;
  a: number;
  b: number;
  joint: number;
  point: [number, number, number];
  /** From `a` to `b`. */
  normal: [number, number, number];
  /** What the step applied along the normal, or what the joint carried. (N s) */
  impulse: number;
}

/** @internal */
export function readWorldEvent(lanes: ArrayLike<number>, at: number): WorldEvent {
  return {
    type: eventTypeNames[lanes[at]],
    a: lanes[at + 1],
    b: lanes[at + 2],
    joint: lanes[at + 3],
    point: [lanes[at + 4], lanes[at + 5], lanes[at + 6]],
    normal: [lanes[at + 7], lanes[at + 8], lanes[at + 9]],
    impulse: lanes[at + 10],
  };
}

/** An item of `world.eventSurfaces`, as an object. */
export interface EventSurfaces {
  a: number;
  b: number;
}

/** @internal */
export function readEventSurfaces(lanes: ArrayLike<number>, at: number): EventSurfaces {
  return {
    a: lanes[at],
    b: lanes[at + 1],
  };
}

/** An item of `world.footings`, as an object. */
export interface FootingRow {
  id: number;
  /** Of what it stands or slides on; 0 in the air. */
  groundSurface: number;
  /** From its feet up to the surface of the fluid that it is in, or 0. (m) */
  fluidDepth: number;
}

/** @internal */
export function readFootingRow(lanes: ArrayLike<number>, at: number): FootingRow {
  return {
    id: lanes[at],
    groundSurface: lanes[at + 1],
    fluidDepth: lanes[at + 2],
  };
}

/** An item of `world.vehicles`, as an object. */
export interface VehicleRow {
  id: number;
  /** Along the chassis's +Z. (m/s) */
  speed: number;
  /** This and the next three are the controls, as last set. */
  throttle: number;
  steer: number;
  brake: number;
  handBrake: number;
  /** 0 without an engine. (rad/s) */
  engineSpeed: number;
  /** From 1; -1 in reverse, and 0 in neutral or without an engine. */
  gear: number;
  /** Where its wheels start among the wheel rows. */
  firstWheel: number;
  wheelCount: number;
}

/** @internal */
export function readVehicleRow(lanes: ArrayLike<number>, at: number): VehicleRow {
  return {
    id: lanes[at],
    speed: lanes[at + 1],
    throttle: lanes[at + 2],
    steer: lanes[at + 3],
    brake: lanes[at + 4],
    handBrake: lanes[at + 5],
    engineSpeed: lanes[at + 6],
    gear: lanes[at + 7],
    firstWheel: lanes[at + 8],
    wheelCount: lanes[at + 9],
  };
}

/** An item of `world.wheels`, as an object. */
export interface WheelRow {
  vehicle: number;
  /** In world space. */
  position: [number, number, number];
  /** In world space, steered and spun. The axle is its X. */
  rotation: [number, number, number, number];
  radius: number;
  width: number;
  /** 0 in the air. */
  groundBody: number;
  /** Of the ground. */
  surface: number;
  /** Where it touches the ground, in world space; zero in the air. */
  point: [number, number, number];
  /** How far the spring is short of its full length. (m) */
  compression: number;
  /** About the chassis's +Y. (rad) */
  steer: number;
  /** Positive rolls forwards. (rad/s) */
  spin: number;
  /** How fast the tread slides over the ground. (m/s) */
  slip: number;
  /** How hard it presses on the ground. (N) */
  load: number;
}

/** @internal */
export function readWheelRow(lanes: ArrayLike<number>, at: number): WheelRow {
  return {
    vehicle: lanes[at],
    position: [lanes[at + 1], lanes[at + 2], lanes[at + 3]],
    rotation: [lanes[at + 4], lanes[at + 5], lanes[at + 6], lanes[at + 7]],
    radius: lanes[at + 8],
    width: lanes[at + 9],
    groundBody: lanes[at + 10],
    surface: lanes[at + 11],
    point: [lanes[at + 12], lanes[at + 13], lanes[at + 14]],
    compression: lanes[at + 15],
    steer: lanes[at + 16],
    spin: lanes[at + 17],
    slip: lanes[at + 18],
    load: lanes[at + 19],
  };
}
