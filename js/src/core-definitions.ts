// The runner, the history and inspection. Generated from the tables in src/capi/functions; do not edit.
import type { Backend, Handle, Resource } from './backend.js';
import { begin, call } from './call.js';
import { axisNames, bodyTypeNames, boneRoleNames, combineNames, jointTypeNames, type Axis, type BodyType, type BoneRole, type Combine, type JointType } from './definitions.js';
import { Queries } from './queries.js';
import type { PoseData, Reader } from './reader.js';
import type { Like, Pose, Vec3 } from './writer.js';

/** Adds a rigid body. */
export interface AddBodyData {
  /** An id that no body or character has. */
  id: number;
  /** Its shape. */
  shape: number;
  /** What moves it. */
  type: BodyType;
  /** Where its origin is. (m) */
  position: [number, number, number];
  /** How it is turned. */
  rotation: [number, number, number, number];
  /** In world space. (m/s) */
  linearVelocity: [number, number, number];
  /** In world space. (rad/s) */
  angularVelocity: [number, number, number];
  /** Absent: from 1000 kg/m3. (kg) */
  mass: number | undefined;
  /** In the body's space. Absent: from the shape. (m) */
  centerOfMass: [number, number, number] | undefined;
  /** Principal moments; 0 is infinite. Absent: from the shape and mass. (kg m2) */
  inertia: [number, number, number] | undefined;
  /** The axes of `inertia` in the body's space. */
  inertiaRotation: [number, number, number, number];
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** How its surface slides, in the body's space, like a conveyor belt. (m/s) */
  surfaceVelocity: [number, number, number];
  /** How fast it loses speed. (1/s) */
  linearDamping: number;
  /** How fast it loses spin. (1/s) */
  angularDamping: number;
  /** Its share of the world's gravity. */
  gravityScale: number;
  /** It keeps the rotation it is given. */
  fixedRotation: boolean;
  /** It turns but stays in place. */
  fixedPosition: boolean;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. */
  continuous: boolean;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** It may stop being simulated while at rest. */
  canSleep: boolean;
  /** What it is, as bits. */
  layer: number;
  /** The layers it collides with. Both sides must agree. */
  mask: number;
  /** Report when it starts and stops touching. */
  reportContacts: boolean;
  /** Report those, and every step that it touches while awake. */
  reportStay: boolean;
  /** For a sensor: the body or character that it follows from its present pose, and does not report. */
  attachedTo: number;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  rollingResistance: number;
  /** The game's own number for what it is made of. */
  surface: number;
  /** A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. */
  oneWay: [number, number, number];
  /** The world's axes along or about which it never moves, while it is dynamic. */
  lockedAxes: Axis[];
  /** For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) */
  fluidDensity: number;
  /** Multiplies the fluid's drag. */
  fluidDrag: number;
  /** The fluid's current, in world space. (m/s) */
  fluidVelocity: [number, number, number];
}

/** @internal */
export function decodeAddBody(from: Reader): AddBodyData {
  from.skipLength();
  return {
    id: from.whole(),
    shape: from.whole(),
    type: bodyTypeNames[from.whole()],
    position: from.vec3(),
    rotation: from.quat(),
    linearVelocity: from.vec3(),
    angularVelocity: from.vec3(),
    mass: from.flag() ? from.number() : undefined,
    centerOfMass: from.flag() ? from.vec3() : undefined,
    inertia: from.flag() ? from.vec3() : undefined,
    inertiaRotation: from.quat(),
    friction: from.number(),
    restitution: from.number(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surfaceVelocity: from.vec3(),
    linearDamping: from.number(),
    angularDamping: from.number(),
    gravityScale: from.number(),
    fixedRotation: from.flag(),
    fixedPosition: from.flag(),
    continuous: from.flag(),
    sensor: from.flag(),
    canSleep: from.flag(),
    layer: from.whole(),
    mask: from.whole(),
    reportContacts: from.flag(),
    reportStay: from.flag(),
    attachedTo: from.whole(),
    rollingResistance: from.number(),
    surface: from.whole(),
    oneWay: from.vec3(),
    lockedAxes: from.list(() => axisNames[from.whole()]),
    fluidDensity: from.number(),
    fluidDrag: from.number(),
    fluidVelocity: from.vec3(),
  };
}

/** Adds an upright capsule that walks. */
export interface AddCharacterData {
  /** An id that no body or character has. */
  id: number;
  /** The capsule's centre. (m) */
  position: [number, number, number];
  /** Radius of the capsule. (m) */
  radius: number;
  /** Half the height of the capsule's cylinder. (m) */
  halfHeight: number;
  /** The tallest step it climbs. (m) */
  stepHeight: number;
  /** How far it reaches down to stay on the ground. (m) */
  snapDown: number;
  /** The steepest ground it stands on. (rad) */
  maxSlope: number;
  /** What it weighs on the body under it. (kg) */
  mass: number;
  /** The most it spends on pushing props. (N) */
  pushForce: number;
  /** Its share of the world's gravity along Y. */
  gravityScale: number;
  /** What it is, as bits. */
  layer: number;
  /** The layers it collides with. Both sides must agree. */
  mask: number;
  /** Report when it starts and stops touching. */
  reportContacts: boolean;
  /** Report those, and every step that it touches while awake. */
  reportStay: boolean;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. */
  yields: boolean;
}

/** @internal */
export function decodeAddCharacter(from: Reader): AddCharacterData {
  from.skipLength();
  return {
    id: from.whole(),
    position: from.vec3(),
    radius: from.number(),
    halfHeight: from.number(),
    stepHeight: from.number(),
    snapDown: from.number(),
    maxSlope: from.number(),
    mass: from.number(),
    pushForce: from.number(),
    gravityScale: from.number(),
    layer: from.whole(),
    mask: from.whole(),
    reportContacts: from.flag(),
    reportStay: from.flag(),
    yields: from.flag(),
  };
}

/** A box along the axes. */
export interface Bounds {
  /** Its lowest corner. */
  min: [number, number, number];
  /** Its highest corner. */
  max: [number, number, number];
}

/** @internal */
export function decodeBounds(from: Reader): Bounds {
  from.skipLength();
  return {
    min: from.vec3(),
    max: from.vec3(),
  };
}

/** A body or character as it is now. */
export interface BodyInfo {
  /** With its pose and velocities. `shape` is 0. A character is kinematic. */
  body: AddBodyData;
  /** A character's settings; absent for a rigid body. */
  character: AddCharacterData | undefined;
  /** What a character was last asked for. (m/s) */
  walkVelocity: [number, number, number];
  /** Also when it comes from the shape; 0 unless dynamic or a character. (kg) */
  mass: number;
  /** In world space. */
  bounds: Bounds;
  /** It is in the simulation. */
  enabled: boolean;
  /** It is being simulated. */
  awake: boolean;
}

/** @internal */
export function decodeBodyInfo(from: Reader): BodyInfo {
  from.skipLength();
  return {
    body: decodeAddBody(from),
    character: from.flag() ? decodeAddCharacter(from) : undefined,
    walkVelocity: from.vec3(),
    mass: from.number(),
    bounds: decodeBounds(from),
    enabled: from.flag(),
    awake: from.flag(),
  };
}

/** How one freedom of a six-axis joint is limited and driven. */
export interface JointAxisData {
  /** The freedom. */
  axis: Axis;
  /** Absent: free. Equal ends lock it. (m or rad) */
  limits: [number, number] | undefined;
  /** Of the limits. 0 is hard. (N/m or N m/rad) */
  stiffness: number;
  /** Of soft limits. (N s/m or N m s/rad) */
  damping: number;
  /** 0 is no drive. (N or N m) */
  maxDriveForce: number;
  /** Where the drive pulls to. (m or rad) */
  drivePosition: number;
  /** The speed the drive holds. (m/s or rad/s) */
  driveSpeed: number;
  /** Force per unit of position error. (N/m or N m/rad) */
  driveStiffness: number;
  /** Force per unit of speed error. With no stiffness either, the drive holds its speed rigidly. (N s/m or N m s/rad) */
  driveDamping: number;
  /** The drive's stiffness and damping are per unit of mass or inertia. */
  driveAcceleration: boolean;
}

/** @internal */
export function decodeJointAxis(from: Reader): JointAxisData {
  from.skipLength();
  return {
    axis: axisNames[from.whole()],
    limits: from.flag() ? from.interval() : undefined,
    stiffness: from.number(),
    damping: from.number(),
    maxDriveForce: from.number(),
    drivePosition: from.number(),
    driveSpeed: from.number(),
    driveStiffness: from.number(),
    driveDamping: from.number(),
    driveAcceleration: from.flag(),
  };
}

/** A rotation that a joint is driven towards. */
export interface JointTargetData {
  /** Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. */
  rotation: [number, number, number, number];
  /** Of the spring that pulls it there. At 0 there is none, and `maxTorque` is friction. (Hz) */
  frequency: number;
  /** That spring's damping ratio. */
  damping: number;
  /** 0 is limp. (N m) */
  maxTorque: number;
}

/** @internal */
export function decodeJointTarget(from: Reader): JointTargetData {
  from.skipLength();
  return {
    rotation: from.quat(),
    frequency: from.number(),
    damping: from.number(),
    maxTorque: from.number(),
  };
}

/** Joins two bodies. The pose at creation is the zero of every limit, unless a connected anchor or frame says otherwise. */
export interface AddJointData {
  /** An unused joint id. */
  id: number;
  /** The rule. */
  type: JointType;
  /** The body that the joint belongs to. */
  body: number;
  /** The other body; 0 is the world. */
  connected: number;
  /** In `body`'s space. (m) */
  anchor: [number, number, number];
  /** In `body`'s space: what a hinge or cone-twist turns about, or a slider runs along. */
  axis: [number, number, number];
  /** In `connected`'s space. Absent: where `anchor` is now, or for `distance` the origin of `connected`. (m) */
  connectedAnchor: [number, number, number] | undefined;
  /** A hinge's or cone-twist's angles, a slider's travel or a distance's lengths. Absent: free, or for `distance` the present length. (m or rad) */
  limits: [number, number] | undefined;
  /** For `cone-twist`: how far `axis` may lean. (rad) */
  swingLimit: number;
  /** Makes the limits of a distance, hinge or slider a spring. 0 is hard. (Hz) */
  frequency: number;
  /** In place of `frequency`, a spring that does not depend on the masses. (N/m or N m/rad) */
  stiffness: number;
  /** That spring's damping ratio; with `stiffness`, in N s/m or N m s/rad. */
  damping: number;
  /** The speed a hinge's or slider's motor holds; with `motorPosition`, its top speed (0 is no cap). (m/s or rad/s) */
  motorSpeed: number;
  /** 0 is no motor. (N or N m) */
  maxMotorForce: number;
  /** Makes the motor go to this angle or travel and hold it. (m or rad) */
  motorPosition: number | undefined;
  /** For `six-axis`: the joint's axes in `body`'s space. */
  frame: [number, number, number, number];
  /** The joint's axes in `connected`'s space, X being `axis`. Absent: as they are now. */
  connectedFrame: [number, number, number, number] | undefined;
  /** For `six-axis`: the freedoms that are limited or driven. The others are free. */
  axes: JointAxisData[];
  /** For `six-axis`: the `turn-y` and `turn-z` limits form a cone, not a pyramid. */
  roundSwing: boolean;
  /** Otherwise all that a chain of joints reaches is one assembly, which does not collide with itself. */
  collideConnected: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
  /** The joint breaks when it carries more. (N) */
  breakForce: number | undefined;
  /** The joint breaks when it carries more. (N m) */
  breakTorque: number | undefined;
  /** As `set-joint-target` gives it. Absent: none. */
  target: JointTargetData | undefined;
}

/** @internal */
export function decodeAddJoint(from: Reader): AddJointData {
  from.skipLength();
  return {
    id: from.whole(),
    type: jointTypeNames[from.whole()],
    body: from.whole(),
    connected: from.whole(),
    anchor: from.vec3(),
    axis: from.vec3(),
    connectedAnchor: from.flag() ? from.vec3() : undefined,
    limits: from.flag() ? from.interval() : undefined,
    swingLimit: from.number(),
    frequency: from.number(),
    stiffness: from.number(),
    damping: from.number(),
    motorSpeed: from.number(),
    maxMotorForce: from.number(),
    motorPosition: from.flag() ? from.number() : undefined,
    frame: from.quat(),
    connectedFrame: from.flag() ? from.quat() : undefined,
    axes: from.list(() => decodeJointAxis(from)),
    roundSwing: from.flag(),
    collideConnected: from.flag(),
    assembly: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    breakTorque: from.flag() ? from.number() : undefined,
    target: from.flag() ? decodeJointTarget(from) : undefined,
  };
}

/** A joint as it is now. */
export interface JointInfo {
  /** With `connectedAnchor` filled in. */
  joint: AddJointData;
  /** In world space. X is the axis of a hinge, slider or cone-twist. */
  frame: PoseData;
  /** The same, on the other side. */
  connectedFrame: PoseData;
}

/** @internal */
export function decodeJointInfo(from: Reader): JointInfo {
  from.skipLength();
  return {
    joint: decodeAddJoint(from),
    frame: from.pose(),
    connectedFrame: from.pose(),
  };
}

/** One wheel of a vehicle, with its spring, brakes and tyre. */
export interface WheelData {
  /** In the chassis's space: the wheel's centre with the spring at full length. (m) */
  position: [number, number, number];
  /** Radius. (m) */
  radius: number;
  /** Along the axle. Absent: two thirds of the radius. (m) */
  width: number | undefined;
  /** For its spin alone. The chassis has all of the weight. (kg) */
  mass: number;
  /** How far up it can go. (m) */
  travel: number;
  /** Of the chassis on all its springs. (Hz) */
  frequency: number;
  /** The spring's damping ratio. */
  damping: number;
  /** Its angle at full lock, before Ackermann's correction. Negative steers a rear wheel against the front. (rad) */
  maxSteer: number;
  /** It gets an equal share of the drive torque. */
  driven: boolean;
  /** At full `brake`. (N m) */
  maxBrakeTorque: number;
  /** At full `handBrake`. (N m) */
  maxHandBrakeTorque: number;
  /** Its friction is this times the ground's. */
  grip: number;
}

/** @internal */
export function decodeWheel(from: Reader): WheelData {
  from.skipLength();
  return {
    position: from.vec3(),
    radius: from.number(),
    width: from.flag() ? from.number() : undefined,
    mass: from.number(),
    travel: from.number(),
    frequency: from.number(),
    damping: from.number(),
    maxSteer: from.number(),
    driven: from.flag(),
    maxBrakeTorque: from.number(),
    maxHandBrakeTorque: from.number(),
    grip: from.number(),
  };
}

/** An engine, its gearbox and its differential. */
export interface EngineData {
  /** At the crankshaft. (N m) */
  maxTorque: number;
  /** Shares of `maxTorque`, at even intervals from `idleSpeed` to `maxSpeed`. Empty: 0.7, 0.9, 1, 1, 0.85. */
  torqueCurve: Float32Array;
  /** Below this the clutch slips. (rad/s) */
  idleSpeed: number;
  /** The limiter cuts the torque here. (rad/s) */
  maxSpeed: number;
  /** The forward ratios, falling from first gear. Empty: 3.5, 2.1, 1.45, 1.1, 0.85. */
  gears: Float32Array;
  /** The ratio that a negative throttle uses. */
  reverseGear: number;
  /** Multiplies every ratio. */
  finalDrive: number;
  /** It picks its own gear. Otherwise `drive-vehicle` does. */
  automatic: boolean;
  /** How long a change of gear cuts the drive. (s) */
  shiftSeconds: number;
  /** The share of `maxTorque` that drags at `maxSpeed` with the throttle closed. */
  engineBraking: number;
  /** The share of the drive torque that can pass from spinning wheels to gripping ones. 0 is an open differential. */
  limitedSlip: number;
}

/** @internal */
export function decodeEngine(from: Reader): EngineData {
  from.skipLength();
  return {
    maxTorque: from.number(),
    torqueCurve: from.numbers(),
    idleSpeed: from.number(),
    maxSpeed: from.number(),
    gears: from.numbers(),
    reverseGear: from.number(),
    finalDrive: from.number(),
    automatic: from.flag(),
    shiftSeconds: from.number(),
    engineBraking: from.number(),
    limitedSlip: from.number(),
  };
}

/** Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y. */
export interface AddVehicleData {
  /** The chassis. */
  id: number;
  /** From 1 to 256. */
  wheels: WheelData[];
  /** In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) */
  maxDriveTorque: number | undefined;
  /** Absent: the torque is the same at any speed. */
  engine: EngineData | undefined;
  /** What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. */
  antiRoll: number;
  /** A wheel gets no more torque than its tyre can take. Absent: on, unless `maxDriveTorque` is given. */
  tractionControl: boolean | undefined;
}

/** @internal */
export function decodeAddVehicle(from: Reader): AddVehicleData {
  from.skipLength();
  return {
    id: from.whole(),
    wheels: from.list(() => decodeWheel(from)),
    maxDriveTorque: from.flag() ? from.number() : undefined,
    engine: from.flag() ? decodeEngine(from) : undefined,
    antiRoll: from.number(),
    tractionControl: from.flag() ? from.flag() : undefined,
  };
}

/** A box about the origin. */
export interface BoxData {
  type: 'box';
  /** Half the size on each axis. (m) */
  halfExtents: [number, number, number];
}

/** @internal */
export function decodeBox(from: Reader): BoxData {
  from.skipLength();
  return {
    type: 'box',
    halfExtents: from.vec3(),
  };
}

/** A sphere about the origin. Its scale must be even. */
export interface SphereData {
  type: 'sphere';
  /** Radius. (m) */
  radius: number;
}

/** @internal */
export function decodeSphere(from: Reader): SphereData {
  from.skipLength();
  return {
    type: 'sphere',
    radius: from.number(),
  };
}

/** An upright capsule. Its scale must be even. */
export interface CapsuleData {
  type: 'capsule';
  /** Radius. (m) */
  radius: number;
  /** Half the distance along Y between the centres of the caps. (m) */
  halfHeight: number;
}

/** @internal */
export function decodeCapsule(from: Reader): CapsuleData {
  from.skipLength();
  return {
    type: 'capsule',
    radius: from.number(),
    halfHeight: from.number(),
  };
}

/** An upright cylinder. Its X and Z scale must match. */
export interface CylinderData {
  type: 'cylinder';
  /** Radius. (m) */
  radius: number;
  /** Half the height along Y. (m) */
  halfHeight: number;
}

/** @internal */
export function decodeCylinder(from: Reader): CylinderData {
  from.skipLength();
  return {
    type: 'cylinder',
    radius: from.number(),
    halfHeight: from.number(),
  };
}

/** An upright capsule with two radii. Its scale must be even. */
export interface TaperedCapsuleData {
  type: 'tapered-capsule';
  /** Radius of the upper cap. (m) */
  topRadius: number;
  /** Radius of the lower cap. (m) */
  bottomRadius: number;
  /** Half the distance along Y between the centres of the caps. (m) */
  halfHeight: number;
}

/** @internal */
export function decodeTaperedCapsule(from: Reader): TaperedCapsuleData {
  from.skipLength();
  return {
    type: 'tapered-capsule',
    topRadius: from.number(),
    bottomRadius: from.number(),
    halfHeight: from.number(),
  };
}

/** An upright cylinder with two radii; a cone when one is 0. Its X and Z scale must match. */
export interface TaperedCylinderData {
  type: 'tapered-cylinder';
  /** Radius at the top. (m) */
  topRadius: number;
  /** Radius at the bottom. (m) */
  bottomRadius: number;
  /** Half the height along Y. (m) */
  halfHeight: number;
}

/** @internal */
export function decodeTaperedCylinder(from: Reader): TaperedCylinderData {
  from.skipLength();
  return {
    type: 'tapered-cylinder',
    topRadius: from.number(),
    bottomRadius: from.number(),
    halfHeight: from.number(),
  };
}

/** Solid ground below y = 0. Not for dynamic bodies. */
export interface PlaneData {
  type: 'plane';
  /** How far it reaches from its origin. (m) */
  halfExtent: number;
}

/** @internal */
export function decodePlane(from: Reader): PlaneData {
  from.skipLength();
  return {
    type: 'plane',
    halfExtent: from.number(),
  };
}

/** The smallest convex solid around some points. */
export interface HullData {
  type: 'hull';
  /** At least four points that are not in one plane. (m) Three numbers each. */
  vertices: Float32Array;
}

/** @internal */
export function decodeHull(from: Reader): HullData {
  from.skipLength();
  return {
    type: 'hull',
    vertices: from.vec3s(),
  };
}

/** One-sided triangles. Not for dynamic bodies. */
export interface MeshData {
  type: 'mesh';
  /** The corners. (m) Three numbers each. */
  vertices: Float32Array;
  /** Three corners a triangle, counter-clockwise from the front. */
  indices: Uint32Array;
  /** One for each triangle. Empty: the child's or the body's. */
  surfaces: Uint32Array;
}

/** @internal */
export function decodeMesh(from: Reader): MeshData {
  from.skipLength();
  return {
    type: 'mesh',
    vertices: from.vec3s(),
    indices: from.wholes(),
    surfaces: from.wholes(),
  };
}

/** A grid of heights that starts at the origin and runs along +X and +Z. Not for dynamic bodies. */
export interface HeightFieldData {
  type: 'height-field';
  /** Rows along X, one after another along Z. (m) */
  heights: Float32Array;
  /** Heights in one row. */
  columns: number;
  /** Distance between neighbouring heights. (m) */
  spacing: number;
  /** One for each cell, in the order of the heights. Empty: the child's or the body's. */
  surfaces: Uint32Array;
}

/** @internal */
export function decodeHeightField(from: Reader): HeightFieldData {
  from.skipLength();
  return {
    type: 'height-field',
    heights: from.numbers(),
    columns: from.whole(),
    spacing: from.number(),
    surfaces: from.wholes(),
  };
}

/** The friction and bounce of one child of a compound. */
export interface MaterialData {
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
}

/** @internal */
export function decodeMaterial(from: Reader): MaterialData {
  from.skipLength();
  return {
    friction: from.number(),
    restitution: from.number(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
  };
}

/** One part of a compound. */
export interface ChildData {
  /** The part's shape. */
  shape: number;
  /** Its place in the compound. (m) */
  position: [number, number, number];
  /** Its rotation in the compound. */
  rotation: [number, number, number, number];
  /** Its friction and bounce. Absent: the body's. */
  material: MaterialData | undefined;
  /** What this part is. It narrows the body's `layer`, which should include it. */
  layer: number | undefined;
  /** What this part collides with. It narrows the body's `mask`, which should include it. */
  mask: number | undefined;
  /** The game's own number for what it is made of. Absent: the body's. */
  surface: number | undefined;
}

/** @internal */
export function decodeChild(from: Reader): ChildData {
  from.skipLength();
  return {
    shape: from.whole(),
    position: from.vec3(),
    rotation: from.quat(),
    material: from.flag() ? decodeMaterial(from) : undefined,
    layer: from.flag() ? from.whole() : undefined,
    mask: from.flag() ? from.whole() : undefined,
    surface: from.flag() ? from.whole() : undefined,
  };
}

/** Several shapes that move as one. */
export interface CompoundData {
  type: 'compound';
  /** At least one part. */
  children: ChildData[];
}

/** @internal */
export function decodeCompound(from: Reader): CompoundData {
  from.skipLength();
  return {
    type: 'compound',
    children: from.list(() => decodeChild(from)),
  };
}

/** Another shape at a new scale, sharing its data. */
export interface InstanceData {
  type: 'instance';
  /** The shape to share. */
  shape: number;
}

/** @internal */
export function decodeInstance(from: Reader): InstanceData {
  from.skipLength();
  return {
    type: 'instance',
    shape: from.whole(),
  };
}

/** No extent, for a body that only carries joints or mass. */
export interface EmptyData {
  type: 'empty';
}

/** @internal */
export function decodeEmpty(from: Reader): EmptyData {
  from.skipLength();
  return {
    type: 'empty',
  };
}

export type GeometryData =
  | BoxData
  | SphereData
  | CapsuleData
  | CylinderData
  | TaperedCapsuleData
  | TaperedCylinderData
  | PlaneData
  | HullData
  | MeshData
  | HeightFieldData
  | CompoundData
  | InstanceData
  | EmptyData;

/** @internal */
export function decodeGeometry(from: Reader): GeometryData {
  switch (from.whole()) {
    case 1: return decodeBox(from);
    case 2: return decodeSphere(from);
    case 3: return decodeCapsule(from);
    case 4: return decodeCylinder(from);
    case 5: return decodeTaperedCapsule(from);
    case 6: return decodeTaperedCylinder(from);
    case 7: return decodePlane(from);
    case 8: return decodeHull(from);
    case 9: return decodeMesh(from);
    case 10: return decodeHeightField(from);
    case 11: return decodeCompound(from);
    case 12: return decodeInstance(from);
    default: return decodeEmpty(from);
  }
}

/** A shape as the solver built it. */
export interface ShapeInfo {
  /** A hash of its content: the same in every world and process. */
  key: string;
  /** Its shape ids are 0; `parts` stands in for them. */
  geometry: GeometryData;
  /** On each axis. */
  scale: [number, number, number];
  /** Indices into the same list: a compound's children in order, or the shape that an instance shares. */
  parts: Uint32Array;
  /** In its own space, scale included. */
  bounds: Bounds;
}

/** @internal */
export function decodeShapeInfo(from: Reader): ShapeInfo {
  from.skipLength();
  return {
    key: from.text(),
    geometry: decodeGeometry(from),
    scale: from.vec3(),
    parts: from.wholes(),
    bounds: decodeBounds(from),
  };
}

/** Where a body touches another. */
export interface TouchPoint {
  /** What it touches. */
  other: number;
  /** In world space. (m) */
  point: [number, number, number];
  /** Towards `other`. */
  normal: [number, number, number];
  /** Of overlap; negative for a gap within the contact margin. (m) */
  depth: number;
}

/** @internal */
export function decodeTouchPoint(from: Reader): TouchPoint {
  from.skipLength();
  return {
    other: from.whole(),
    point: from.vec3(),
    normal: from.vec3(),
    depth: from.number(),
  };
}

/** Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed. */
export interface SetPairCollisionData {
  /** A body or character. */
  a: number;
  /** Another. */
  b: number;
  /** True leaves it to their layers and joints again. */
  collide: boolean;
}

/** @internal */
export function decodeSetPairCollision(from: Reader): SetPairCollisionData {
  from.skipLength();
  return {
    a: from.whole(),
    b: from.whole(),
    collide: from.flag(),
  };
}

/** @internal */
export function worldInterpolatedBodies(world: Resource, alpha: number): Float32Array {
  const out = begin();
  out.number('alpha', alpha);
  const from = call(world.backend, 15, world.handle);
  return from.packed(15);
}

/** @internal */
export function runnerCreate(backend: Backend, maxCatchUp: number): Handle {
  const out = begin();
  out.whole('maxCatchUp', maxCatchUp);
  const from = call(backend, 16);
  return from.handle;
}

/** @internal */
export function runnerDueSteps(runner: Resource, world: Resource, seconds: number): number {
  const out = begin();
  out.real('seconds', seconds);
  const from = call(runner.backend, 17, runner.handle, world.handleFor(runner.backend, 'world'));
  return from.whole();
}

/** @internal */
export function runnerAlpha(runner: Resource): number {
  begin();
  const from = call(runner.backend, 18, runner.handle);
  return from.number();
}

/** @internal */
export function historyCreate(backend: Backend, capacity: number): Handle {
  const out = begin();
  out.whole('capacity', capacity);
  const from = call(backend, 19);
  return from.handle;
}

/** @internal */
export function historySave(history: Resource, world: Resource): void {
  begin();
  call(history.backend, 20, history.handle, world.handleFor(history.backend, 'world'));
}

/** @internal */
export function historyRestore(history: Resource, world: Resource, step: number): void {
  const out = begin();
  out.count('step', step);
  call(history.backend, 21, history.handle, world.handleFor(history.backend, 'world'));
}

/** @internal */
export function historyAt(history: Resource, step: number): Handle {
  const out = begin();
  out.count('step', step);
  const from = call(history.backend, 22, history.handle);
  return from.handle;
}

/** @internal */
export function historySteps(history: Resource): number[] {
  begin();
  const from = call(history.backend, 23, history.handle);
  return from.list(() => from.count());
}

/** @internal */
export function portableSin(backend: Backend, angle: number): number {
  const out = begin();
  out.number('angle', angle);
  const from = call(backend, 24);
  return from.number();
}

/** @internal */
export function portableCos(backend: Backend, angle: number): number {
  const out = begin();
  out.number('angle', angle);
  const from = call(backend, 25);
  return from.number();
}

/** @internal */
export function portableAtan2(backend: Backend, y: number, x: number): number {
  const out = begin();
  out.number('y', y);
  out.number('x', x);
  const from = call(backend, 26);
  return from.number();
}

/** @internal */
export function axisAngle(backend: Backend, axis: Like<Vec3>, angle: number): [number, number, number, number] {
  const out = begin();
  out.vec3('axis', axis);
  out.number('angle', angle);
  const from = call(backend, 27);
  return from.quat();
}

export const entryKindNames = ['commands', 'step', 'restore', 'note'] as const;
export type EntryKind = (typeof entryKindNames)[number];

/** One thing that happened in a recorded run. */
export interface ReplayEntry {
  /** What happened. */
  kind: EntryKind;
  /** The batch, the note's data, or a restore's snapshot if it holds one. */
  bytes: Uint8Array;
  /** A note's. */
  topic: string;
  /** The step count after a step or restore. */
  step: number;
}

/** @internal */
export function decodeReplayEntry(from: Reader): ReplayEntry {
  from.skipLength();
  return {
    kind: entryKindNames[from.whole()],
    bytes: from.blob(),
    topic: from.text(),
    step: from.count(),
  };
}

/** @internal */
export function replayNext(replay: Resource): ReplayEntry | undefined {
  begin();
  const from = call(replay.backend, 29, replay.handle);
  return from.flag() ? decodeReplayEntry(from) : undefined;
}

/** One bone of a skeleton, at rest. */
export interface BoneData {
  /** An index into the bones, in any order. Absent: it is a root. */
  parent: number | undefined;
  /** Of its joint, in its parent's space or the skeleton's. (m) */
  position: [number, number, number];
  /** In that same space. */
  rotation: [number, number, number, number];
  /** Where it ends, in its own space. Without this, children or vertices, it only marks its parent's end. (m) */
  tip: [number, number, number] | undefined;
  /** Those of the skin that follow it most, in its own space. Its capsule is fitted to them. (m) Three numbers each. */
  vertices: Float32Array;
  /** Whether it has a body. */
  role: BoneRole;
  /** Of its capsule. Absent: fitted. (m) */
  radius: number | undefined;
  /** Of its body. Absent: a share of the whole, by volume. (kg) */
  mass: number | undefined;
  /** In its own space. Makes its joint a hinge. Absent: knees and elbows are found by their place. */
  hingeAxis: [number, number, number] | undefined;
  /** From rest: the angles of a knee, elbow or hinge, or else of its twist. Absent: by its place. (rad) */
  limits: [number, number] | undefined;
  /** Makes its joint a cone, in which it leans this far from rest. Absent: by its place. (rad) */
  swingLimit: number | undefined;
}

/** @internal */
export function decodeBone(from: Reader): BoneData {
  from.skipLength();
  return {
    parent: from.flag() ? from.whole() : undefined,
    position: from.vec3(),
    rotation: from.quat(),
    tip: from.flag() ? from.vec3() : undefined,
    vertices: from.vec3s(),
    role: boneRoleNames[from.whole()],
    radius: from.flag() ? from.number() : undefined,
    mass: from.flag() ? from.number() : undefined,
    hingeAxis: from.flag() ? from.vec3() : undefined,
    limits: from.flag() ? from.interval() : undefined,
    swingLimit: from.flag() ? from.number() : undefined,
  };
}

/** Bones at rest, with Y up. */
export interface SkeletonData {
  /** From 1 to 4,096, with no loop. */
  bones: BoneData[];
}

/** @internal */
export function decodeSkeleton(from: Reader): SkeletonData {
  from.skipLength();
  return {
    bones: from.list(() => decodeBone(from)),
  };
}

/** @internal */
export function humanSkeleton(backend: Backend, height: number): SkeletonData {
  const out = begin();
  out.number('height', height);
  const from = call(backend, 30);
  return decodeSkeleton(from);
}

/** One capsule of a ragdoll. */
export interface RagdollPart {
  /** The bone that it moves. */
  bone: number;
  /** The earlier part that it hangs from; 0 for the first. */
  parent: number;
  /** Its id in a world. */
  body: number;
  /** The body in its bone's space. */
  offset: PoseData;
  /** Of its capsule. (m) */
  radius: number;
  /** Half the height of the capsule's cylinder. (m) */
  halfHeight: number;
  /** Of its body. (kg) */
  mass: number;
}

/** @internal */
export function decodeRagdollPart(from: Reader): RagdollPart {
  from.skipLength();
  return {
    bone: from.whole(),
    parent: from.whole(),
    body: from.whole(),
    offset: from.pose(),
    radius: from.number(),
    halfHeight: from.number(),
    mass: from.number(),
  };
}

/** @internal */
export function ragdollParts(ragdoll: Resource): RagdollPart[] {
  begin();
  const from = call(ragdoll.backend, 31, ragdoll.handle);
  return from.list(() => decodeRagdollPart(from));
}

/** @internal */
export function ragdollToBodies(ragdoll: Resource, placement: Like<Pose>, bones: Float32Array | readonly number[]): Float32Array {
  const out = begin();
  out.pose('placement', placement);
  out.poses('bones', bones);
  const from = call(ragdoll.backend, 32, ragdoll.handle);
  return from.poses();
}

/** @internal */
export function ragdollToBones(ragdoll: Resource, bodies: Float32Array | readonly number[], placement: Like<Pose>, bones: Float32Array | readonly number[]): Float32Array {
  const out = begin();
  out.poses('bodies', bodies);
  out.pose('placement', placement);
  out.poses('bones', bones);
  const from = call(ragdoll.backend, 33, ragdoll.handle);
  return from.poses();
}

export abstract class WorldMethods extends Queries {
  /** @internal */
  abstract get resource(): Resource;
  /** @internal Called after a method that may have changed it. */
  abstract changed(): void;

  /** Every body and character, static and disabled ones too, ascending. */
  bodyIds(): Uint32Array {
    begin();
    const from = call(this.resource.backend, 1, this.resource.handle);
    return from.wholes();
  }

  /** A body or character, if there is one. */
  inspect(id: number): BodyInfo | undefined {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 2, this.resource.handle);
    return from.flag() ? decodeBodyInfo(from) : undefined;
  }

  /** A joint, if there is one. */
  inspectJoint(id: number): JointInfo | undefined {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 3, this.resource.handle);
    return from.flag() ? decodeJointInfo(from) : undefined;
  }

  /** The vehicle with this chassis, if there is one. */
  inspectVehicle(id: number): AddVehicleData | undefined {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 4, this.resource.handle);
    return from.flag() ? decodeAddVehicle(from) : undefined;
  }

  /** A body's shape, after each shape that it is made of. Empty for an unknown body. */
  inspectShape(id: number): ShapeInfo[] {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 5, this.resource.handle);
    return from.list(() => decodeShapeInfo(from));
  }

  /** A body's surface in its own space: three corners a triangle, front faces out. */
  triangulate(id: number): Float32Array {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 6, this.resource.handle);
    return from.vec3s();
  }

  /** What a body touches now, whether or not it reports contacts, ascending by id. */
  touches(id: number): TouchPoint[] {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 7, this.resource.handle);
    return from.list(() => decodeTouchPoint(from));
  }

  /** The pairs that have been set not to collide, ascending, each with its lower id first. */
  pairRules(): SetPairCollisionData[] {
    begin();
    const from = call(this.resource.backend, 8, this.resource.handle);
    return from.list(() => decodeSetPairCollision(from));
  }

  /** Commands that build this scene in an empty world, with no sleep or contact state. */
  describe(): Uint8Array {
    begin();
    const from = call(this.resource.backend, 9, this.resource.handle);
    return from.blob();
  }

  /** Whether a body or character has this id. */
  hasBody(id: number): boolean {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 10, this.resource.handle);
    return from.flag();
  }

  /** Whether a joint has this id. */
  hasJoint(id: number): boolean {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 11, this.resource.handle);
    return from.flag();
  }

  /** Whether a shape has this id. */
  hasShape(id: number): boolean {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 12, this.resource.handle);
    return from.flag();
  }

  /** Whether a body is being simulated. */
  isAwake(id: number): boolean {
    const out = begin();
    out.whole('id', id);
    const from = call(this.resource.backend, 13, this.resource.handle);
    return from.flag();
  }

  /** How many bodies are being simulated. */
  get awakeBodyCount(): number {
    begin();
    const from = call(this.resource.backend, 14, this.resource.handle);
    return from.whole();
  }

  /** Adds the game's own data, such as its input, at this point of the recording. */
  recordNote(topic: string, data: Uint8Array): void {
    const out = begin();
    out.text('topic', topic);
    out.blob('data', data);
    call(this.resource.backend, 28, this.resource.handle);
    this.changed();
  }
}
