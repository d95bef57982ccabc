// Entities and their components, in world units, with gameplay. Generated from the tables in src/capi/functions; do not edit.
import type { Handle, Resource, StepReport } from './backend.js';
import { begin, call } from './call.js';
import { decodeEngine, decodeJointTarget, decodeSkeleton, type EngineData, type JointTargetData, type SkeletonData } from './core-definitions.js';
import { axisNames, bodyTypeNames, combineNames, type Axis, type BodyType, type ClosestPoint, type Combine, type Engine, type JointTarget, type OverlapBox, type OverlapShape, type OverlapSphere, type Ray, type Skeleton, type SphereCast, writeClosestPoint, writeEngine, writeJointTarget, writeOverlapBox, writeOverlapShape, writeOverlapSphere, writeRay, writeSkeleton, writeSphereCast } from './definitions.js';
import type { PoseData, Reader } from './reader.js';
import type { Interval, Like, Pose, Quat, Vec3, Writer } from './writer.js';

// Defaults and lists of fields are made once, so that writing a record allocates nothing.
const list17 = ['axis', 'limits', 'stiffness', 'damping', 'maxDriveForce', 'drivePosition', 'driveSpeed', 'driveStiffness', 'driveDamping', 'driveAcceleration'] as const;
const list23 = ['camera', 'moveSpeed', 'acceleration', 'deceleration', 'rotationSpeed', 'jumpSpeed', 'airControl', 'coyoteTime', 'jumpBuffer', 'stickRight', 'stickForward', 'jump', 'speed', 'jumped'] as const;
const list26 = ['clip', 'nodes', 'playing', 'loop', 'speed', 'time'] as const;
const list3 = ['color'] as const;
const list14 = ['connected', 'anchor', 'axis', 'limits', 'motorSpeed', 'maxMotorForce', 'collideConnected', 'breakForce', 'enabled', 'assembly', 'translation'] as const;
const list13 = ['connected', 'anchor', 'axis', 'limits', 'motorSpeed', 'maxMotorForce', 'target', 'collideConnected', 'breakForce', 'enabled', 'assembly', 'angle'] as const;
const list16 = ['connected', 'anchor', 'collideConnected', 'breakForce', 'enabled', 'assembly'] as const;
const list15 = ['connected', 'anchor', 'connectedAnchor', 'limits', 'frequency', 'damping', 'stiffness', 'collideConnected', 'breakForce', 'enabled', 'assembly'] as const;
const list18 = ['connected', 'anchor', 'frame', 'axes', 'roundSwing', 'connectedAnchor', 'connectedFrame', 'target', 'collideConnected', 'breakForce', 'enabled', 'assembly'] as const;
const list12 = ['connected', 'anchor', 'target', 'collideConnected', 'breakForce', 'enabled', 'assembly'] as const;
const list28 = ['current', 'max'] as const;
const list9 = ['density', 'drag', 'velocity'] as const;
const list10 = ['entities'] as const;
const list1 = ['entity'] as const;
const list5 = ['halfExtents', 'friction', 'restitution', 'sensor', 'enabled', 'staticFriction', 'frictionCombine', 'restitutionCombine', 'surface'] as const;
const list25 = ['joint', 'onSpeed', 'offSpeed', 'visitors'] as const;
const list40 = ['layers', 'exclude', 'sensors', 'backFaces', 'ignore'] as const;
const list7 = ['mesh', 'friction', 'restitution', 'sensor', 'enabled', 'staticFriction', 'frictionCombine', 'restitutionCombine', 'surface'] as const;
const list22 = ['mode', 'bones', 'skeleton', 'height', 'mass', 'minBoneLength', 'forward', 'friction', 'surface', 'layer', 'reportContacts', 'strength', 'strengths', 'rootStrength', 'frequency', 'damping', 'jointFriction', 'pose', 'limbs'] as const;
const list33 = ['name', 'parent', 'position', 'rotation', 'scale'] as const;
const list37 = ['node', 'property', 'interpolation', 'times', 'values'] as const;
const list39 = ['nodes', 'name', 'duration', 'tracks', 'events'] as const;
const list19 = ['position', 'radius', 'width', 'mass', 'travel', 'frequency', 'damping', 'maxSteer', 'driven', 'maxBrakeTorque', 'maxHandBrakeTorque', 'grip', 'entity'] as const;
const list2 = ['position', 'rotation', 'scale'] as const;
const list27 = ['radius', 'damage', 'layers', 'anchor', 'blockedByCover', 'attackId', 'hitCount'] as const;
const list6 = ['radius', 'friction', 'restitution', 'sensor', 'enabled', 'staticFriction', 'frictionCombine', 'restitutionCombine', 'surface'] as const;
const list8 = ['radius', 'halfHeight', 'topRadius', 'friction', 'restitution', 'sensor', 'enabled', 'staticFriction', 'frictionCombine', 'restitutionCombine', 'surface'] as const;
const list29 = ['rig', 'impulsePerDamage', 'falls'] as const;
const list24 = ['target', 'distance', 'yaw', 'pitch', 'pitchLimits', 'pivotHeight', 'probeRadius', 'layers'] as const;
const list41 = ['target', 'source', 'amount', 'point', 'attackId'] as const;
const list0 = ['text'] as const;
const list21 = ['throttle', 'steer', 'brake', 'handBrake', 'gear'] as const;
const list38 = ['time', 'name'] as const;
const list4 = ['type', 'mass', 'gravityScale', 'linearDamping', 'angularDamping', 'fixedRotation', 'continuous', 'canSleep', 'startVelocity', 'startSpin', 'layer', 'reportContacts', 'enabled', 'centerOfMass', 'inertia', 'inertiaRotation', 'fixedPosition', 'needsCollider', 'rollingResistance', 'oneWay', 'lockedAxes'] as const;
const list30 = ['unitsPerMetre', 'layerMasks', 'firstId'] as const;
const list11 = ['velocity', 'radius', 'halfHeight', 'stepHeight', 'snapDown', 'maxSlope', 'mass', 'pushForce', 'gravityScale', 'layer', 'reportContacts', 'enabled', 'yields', 'isOnFloor', 'floorNormal', 'realVelocity', 'floor', 'floorSurface', 'fluidDepth'] as const;
const list32 = ['vertices', 'indices', 'surfaces'] as const;
const list20 = ['wheels', 'maxDriveTorque', 'engine', 'antiRoll', 'tractionControl', 'enabled', 'speed', 'engineSpeed', 'gear', 'wheelStates'] as const;
const list35 = [0, 0, 0, 1] as const;
const list34 = [0, 0, 0] as const;
const list36 = [1, 1, 1] as const;
const list31 = [] as const;

/** What people call an entity. Physics does not read it. */
interface EntityName {
  /** Any text. A new component must have it. */
  text?: string | undefined;
}

function editEntityName(out: Writer, it: Like<EntityName>): void {
  out.only(it, list0);
  const at = out.reserve(1);
  let given = 0;
  if (it.text !== undefined) { given |= 1 << 0; out.text('text', it.text); }
  out.words[at] = given;
}

/** A number that Plinth gave. 0 is none. */
export type Entity = number;

/** Places an entity in another's space. */
interface Parent {
  /** The parent. A new component must have it. */
  entity?: Entity | undefined;
}

function editParent(out: Writer, it: Like<Parent>): void {
  out.only(it, list1);
  const at = out.reserve(1);
  let given = 0;
  if (it.entity !== undefined) { given |= 1 << 0; out.whole('entity', it.entity); }
  out.words[at] = given;
}

/** Where an entity is, in its parent's space. */
export interface Transform {
  /** Where its origin is. (units) Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** Scale on each axis; negative mirrors. Default: [1, 1, 1]. */
  scale?: Vec3 | undefined;
}

function editTransform(out: Writer, it: Like<Transform>): void {
  out.only(it, list2);
  const at = out.reserve(1);
  let given = 0;
  if (it.position !== undefined) { given |= 1 << 0; out.vec3('position', it.position); }
  if (it.rotation !== undefined) { given |= 1 << 1; out.quat('rotation', it.rotation); }
  if (it.scale !== undefined) { given |= 1 << 2; out.vec3('scale', it.scale); }
  out.words[at] = given;
}

/** Where an entity is, in its parent's space. */
export interface TransformData {
  /** Where its origin is. (units) */
  position: [number, number, number];
  /** How it is turned. */
  rotation: [number, number, number, number];
  /** Scale on each axis; negative mirrors. */
  scale: [number, number, number];
}

/** @internal */
export function decodeTransform(from: Reader): TransformData {
  from.skipLength();
  return {
    position: from.vec3(),
    rotation: from.quat(),
    scale: from.vec3(),
  };
}

/** How viewers draw an entity, and its children that have none. */
interface Tint {
  /** Red, green and blue, in sRGB. A new component must have it. */
  color?: Vec3 | undefined;
}

function editTint(out: Writer, it: Like<Tint>): void {
  out.only(it, list3);
  const at = out.reserve(1);
  let given = 0;
  if (it.color !== undefined) { given |= 1 << 0; out.vec3('color', it.color); }
  out.words[at] = given;
}

/** A body, made of its own collider and those of its children that have no body. */
export interface RigidBody {
  /** What moves it. With a mesh collider it is static. Default: 'dynamic'. */
  type?: BodyType | undefined;
  /** Absent: from 1000 kg/m3. (kg) Null clears it. */
  mass?: number | null | undefined;
  /** Its share of the world's gravity. Default: 1. */
  gravityScale?: number | undefined;
  /** How fast it loses speed. (1/s) Default: 0.05. */
  linearDamping?: number | undefined;
  /** How fast it loses spin. (1/s) Default: 0.05. */
  angularDamping?: number | undefined;
  /** It keeps the rotation it is given. Default: false. */
  fixedRotation?: boolean | undefined;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. Default: false. */
  continuous?: boolean | undefined;
  /** It may stop being simulated while at rest. Default: true. */
  canSleep?: boolean | undefined;
  /** In world space, when it enters the world. (units/s) Default: [0, 0, 0]. */
  startVelocity?: Vec3 | undefined;
  /** Likewise, its angular velocity. (rad/s) Default: [0, 0, 0]. */
  startSpin?: Vec3 | undefined;
  /** The one layer that it is in. Default: 0. */
  layer?: number | undefined;
  /** List its contacts. A pair is listed if either side asks. Default: true. */
  reportContacts?: boolean | undefined;
  /** Otherwise it is out of the world, and its joints are suspended. Default: true. */
  enabled?: boolean | undefined;
  /** In this entity's space. Absent: from the shape. (units) Null clears it. */
  centerOfMass?: Vec3 | null | undefined;
  /** Principal moments, whatever the scale; 0 is infinite. Absent: from the shape and mass. (kg m2) Null clears it. */
  inertia?: Vec3 | null | undefined;
  /** The axes of `inertia` in this entity's space. Default: [0, 0, 0, 1]. */
  inertiaRotation?: Quat | undefined;
  /** It turns but stays in place. Default: false. */
  fixedPosition?: boolean | undefined;
  /** Otherwise it is in the world with nothing solid too, to carry joints, mass or sensors. Default: true. */
  needsCollider?: boolean | undefined;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. Default: 0. */
  rollingResistance?: number | undefined;
  /** A direction in this entity's space: it stops only what meets it from that side. Zero: it stops all. Default: [0, 0, 0]. */
  oneWay?: Vec3 | undefined;
  /** The world's axes along or about which it never moves, while it is dynamic. Default: []. */
  lockedAxes?: readonly Axis[] | undefined;
}

function editRigidBody(out: Writer, it: Like<RigidBody>): void {
  out.only(it, list4);
  const at = out.reserve(1);
  let given = 0;
  if (it.type !== undefined) { given |= 1 << 0; out.choice('type', it.type, bodyTypeNames); }
  if (it.mass !== undefined) { given |= 1 << 1; if (out.given(it.mass)) out.number('mass', it.mass); }
  if (it.gravityScale !== undefined) { given |= 1 << 2; out.number('gravityScale', it.gravityScale); }
  if (it.linearDamping !== undefined) { given |= 1 << 3; out.number('linearDamping', it.linearDamping); }
  if (it.angularDamping !== undefined) { given |= 1 << 4; out.number('angularDamping', it.angularDamping); }
  if (it.fixedRotation !== undefined) { given |= 1 << 5; out.flag('fixedRotation', it.fixedRotation); }
  if (it.continuous !== undefined) { given |= 1 << 6; out.flag('continuous', it.continuous); }
  if (it.canSleep !== undefined) { given |= 1 << 7; out.flag('canSleep', it.canSleep); }
  if (it.startVelocity !== undefined) { given |= 1 << 8; out.vec3('startVelocity', it.startVelocity); }
  if (it.startSpin !== undefined) { given |= 1 << 9; out.vec3('startSpin', it.startSpin); }
  if (it.layer !== undefined) { given |= 1 << 10; out.bits('layer', it.layer); }
  if (it.reportContacts !== undefined) { given |= 1 << 11; out.flag('reportContacts', it.reportContacts); }
  if (it.enabled !== undefined) { given |= 1 << 12; out.flag('enabled', it.enabled); }
  if (it.centerOfMass !== undefined) { given |= 1 << 13; if (out.given(it.centerOfMass)) out.vec3('centerOfMass', it.centerOfMass); }
  if (it.inertia !== undefined) { given |= 1 << 14; if (out.given(it.inertia)) out.vec3('inertia', it.inertia); }
  if (it.inertiaRotation !== undefined) { given |= 1 << 15; out.quat('inertiaRotation', it.inertiaRotation); }
  if (it.fixedPosition !== undefined) { given |= 1 << 16; out.flag('fixedPosition', it.fixedPosition); }
  if (it.needsCollider !== undefined) { given |= 1 << 17; out.flag('needsCollider', it.needsCollider); }
  if (it.rollingResistance !== undefined) { given |= 1 << 18; out.number('rollingResistance', it.rollingResistance); }
  if (it.oneWay !== undefined) { given |= 1 << 19; out.vec3('oneWay', it.oneWay); }
  if (it.lockedAxes !== undefined) { given |= 1 << 20; out.choices('lockedAxes', it.lockedAxes, axisNames); }
  out.words[at] = given;
}

/** A body, made of its own collider and those of its children that have no body. */
export interface RigidBodyData {
  /** What moves it. With a mesh collider it is static. */
  type: BodyType;
  /** Absent: from 1000 kg/m3. (kg) */
  mass: number | undefined;
  /** Its share of the world's gravity. */
  gravityScale: number;
  /** How fast it loses speed. (1/s) */
  linearDamping: number;
  /** How fast it loses spin. (1/s) */
  angularDamping: number;
  /** It keeps the rotation it is given. */
  fixedRotation: boolean;
  /** Follow its path through sensors too, and through moving bodies after a ricochet. */
  continuous: boolean;
  /** It may stop being simulated while at rest. */
  canSleep: boolean;
  /** In world space, when it enters the world. (units/s) */
  startVelocity: [number, number, number];
  /** Likewise, its angular velocity. (rad/s) */
  startSpin: [number, number, number];
  /** The one layer that it is in. */
  layer: number;
  /** List its contacts. A pair is listed if either side asks. */
  reportContacts: boolean;
  /** Otherwise it is out of the world, and its joints are suspended. */
  enabled: boolean;
  /** In this entity's space. Absent: from the shape. (units) */
  centerOfMass: [number, number, number] | undefined;
  /** Principal moments, whatever the scale; 0 is infinite. Absent: from the shape and mass. (kg m2) */
  inertia: [number, number, number] | undefined;
  /** The axes of `inertia` in this entity's space. */
  inertiaRotation: [number, number, number, number];
  /** It turns but stays in place. */
  fixedPosition: boolean;
  /** Otherwise it is in the world with nothing solid too, to carry joints, mass or sensors. */
  needsCollider: boolean;
  /** Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  rollingResistance: number;
  /** A direction in this entity's space: it stops only what meets it from that side. Zero: it stops all. */
  oneWay: [number, number, number];
  /** The world's axes along or about which it never moves, while it is dynamic. */
  lockedAxes: Axis[];
}

/** @internal */
export function decodeRigidBody(from: Reader): RigidBodyData {
  from.skipLength();
  return {
    type: bodyTypeNames[from.whole()],
    mass: from.flag() ? from.number() : undefined,
    gravityScale: from.number(),
    linearDamping: from.number(),
    angularDamping: from.number(),
    fixedRotation: from.flag(),
    continuous: from.flag(),
    canSleep: from.flag(),
    startVelocity: from.vec3(),
    startSpin: from.vec3(),
    layer: from.whole(),
    reportContacts: from.flag(),
    enabled: from.flag(),
    centerOfMass: from.flag() ? from.vec3() : undefined,
    inertia: from.flag() ? from.vec3() : undefined,
    inertiaRotation: from.quat(),
    fixedPosition: from.flag(),
    needsCollider: from.flag(),
    rollingResistance: from.number(),
    oneWay: from.vec3(),
    lockedAxes: from.list(() => axisNames[from.whole()]),
  };
}

/** A box about the origin. */
export interface BoxCollider {
  /** Half the size on each axis. (units) Default: [0.5, 0.5, 0.5]. */
  halfExtents?: Vec3 | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. Null clears it. */
  staticFriction?: number | null | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. Default: 0. */
  surface?: number | undefined;
}

function editBoxCollider(out: Writer, it: Like<BoxCollider>): void {
  out.only(it, list5);
  const at = out.reserve(1);
  let given = 0;
  if (it.halfExtents !== undefined) { given |= 1 << 0; out.vec3('halfExtents', it.halfExtents); }
  if (it.friction !== undefined) { given |= 1 << 1; out.number('friction', it.friction); }
  if (it.restitution !== undefined) { given |= 1 << 2; out.number('restitution', it.restitution); }
  if (it.sensor !== undefined) { given |= 1 << 3; out.flag('sensor', it.sensor); }
  if (it.enabled !== undefined) { given |= 1 << 4; out.flag('enabled', it.enabled); }
  if (it.staticFriction !== undefined) { given |= 1 << 5; if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction); }
  if (it.frictionCombine !== undefined) { given |= 1 << 6; out.choice('frictionCombine', it.frictionCombine, combineNames); }
  if (it.restitutionCombine !== undefined) { given |= 1 << 7; out.choice('restitutionCombine', it.restitutionCombine, combineNames); }
  if (it.surface !== undefined) { given |= 1 << 8; out.whole('surface', it.surface); }
  out.words[at] = given;
}

/** A box about the origin. */
export interface BoxColliderData {
  /** Half the size on each axis. (units) */
  halfExtents: [number, number, number];
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  surface: number;
}

/** @internal */
export function decodeBoxCollider(from: Reader): BoxColliderData {
  from.skipLength();
  return {
    halfExtents: from.vec3(),
    friction: from.number(),
    restitution: from.number(),
    sensor: from.flag(),
    enabled: from.flag(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surface: from.whole(),
  };
}

/** A sphere about the origin. */
export interface SphereCollider {
  /** Radius. (units) Default: 0.5. */
  radius?: number | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. Null clears it. */
  staticFriction?: number | null | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. Default: 0. */
  surface?: number | undefined;
}

function editSphereCollider(out: Writer, it: Like<SphereCollider>): void {
  out.only(it, list6);
  const at = out.reserve(1);
  let given = 0;
  if (it.radius !== undefined) { given |= 1 << 0; out.number('radius', it.radius); }
  if (it.friction !== undefined) { given |= 1 << 1; out.number('friction', it.friction); }
  if (it.restitution !== undefined) { given |= 1 << 2; out.number('restitution', it.restitution); }
  if (it.sensor !== undefined) { given |= 1 << 3; out.flag('sensor', it.sensor); }
  if (it.enabled !== undefined) { given |= 1 << 4; out.flag('enabled', it.enabled); }
  if (it.staticFriction !== undefined) { given |= 1 << 5; if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction); }
  if (it.frictionCombine !== undefined) { given |= 1 << 6; out.choice('frictionCombine', it.frictionCombine, combineNames); }
  if (it.restitutionCombine !== undefined) { given |= 1 << 7; out.choice('restitutionCombine', it.restitutionCombine, combineNames); }
  if (it.surface !== undefined) { given |= 1 << 8; out.whole('surface', it.surface); }
  out.words[at] = given;
}

/** A sphere about the origin. */
export interface SphereColliderData {
  /** Radius. (units) */
  radius: number;
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  surface: number;
}

/** @internal */
export function decodeSphereCollider(from: Reader): SphereColliderData {
  from.skipLength();
  return {
    radius: from.number(),
    friction: from.number(),
    restitution: from.number(),
    sensor: from.flag(),
    enabled: from.flag(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surface: from.whole(),
  };
}

/** A number that Plinth gave. 0 is none. */
export type Asset = number;

/** One-sided triangles. It makes its body static. */
export interface MeshCollider {
  /** The triangles. (units) A new component must have it. */
  mesh?: Asset | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. Null clears it. */
  staticFriction?: number | null | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. Default: 0. */
  surface?: number | undefined;
}

function editMeshCollider(out: Writer, it: Like<MeshCollider>): void {
  out.only(it, list7);
  const at = out.reserve(1);
  let given = 0;
  if (it.mesh !== undefined) { given |= 1 << 0; out.whole('mesh', it.mesh); }
  if (it.friction !== undefined) { given |= 1 << 1; out.number('friction', it.friction); }
  if (it.restitution !== undefined) { given |= 1 << 2; out.number('restitution', it.restitution); }
  if (it.sensor !== undefined) { given |= 1 << 3; out.flag('sensor', it.sensor); }
  if (it.enabled !== undefined) { given |= 1 << 4; out.flag('enabled', it.enabled); }
  if (it.staticFriction !== undefined) { given |= 1 << 5; if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction); }
  if (it.frictionCombine !== undefined) { given |= 1 << 6; out.choice('frictionCombine', it.frictionCombine, combineNames); }
  if (it.restitutionCombine !== undefined) { given |= 1 << 7; out.choice('restitutionCombine', it.restitutionCombine, combineNames); }
  if (it.surface !== undefined) { given |= 1 << 8; out.whole('surface', it.surface); }
  out.words[at] = given;
}

/** One-sided triangles. It makes its body static. */
export interface MeshColliderData {
  /** The triangles. (units) */
  mesh: Asset;
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  surface: number;
}

/** @internal */
export function decodeMeshCollider(from: Reader): MeshColliderData {
  from.skipLength();
  return {
    mesh: from.whole(),
    friction: from.number(),
    restitution: from.number(),
    sensor: from.flag(),
    enabled: from.flag(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surface: from.whole(),
  };
}

/** The smallest convex solid around a mesh. */
export interface ConvexCollider {
  /** Only its vertices count. (units) A new component must have it. */
  mesh?: Asset | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. Null clears it. */
  staticFriction?: number | null | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. Default: 0. */
  surface?: number | undefined;
}

function editConvexCollider(out: Writer, it: Like<ConvexCollider>): void {
  out.only(it, list7);
  const at = out.reserve(1);
  let given = 0;
  if (it.mesh !== undefined) { given |= 1 << 0; out.whole('mesh', it.mesh); }
  if (it.friction !== undefined) { given |= 1 << 1; out.number('friction', it.friction); }
  if (it.restitution !== undefined) { given |= 1 << 2; out.number('restitution', it.restitution); }
  if (it.sensor !== undefined) { given |= 1 << 3; out.flag('sensor', it.sensor); }
  if (it.enabled !== undefined) { given |= 1 << 4; out.flag('enabled', it.enabled); }
  if (it.staticFriction !== undefined) { given |= 1 << 5; if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction); }
  if (it.frictionCombine !== undefined) { given |= 1 << 6; out.choice('frictionCombine', it.frictionCombine, combineNames); }
  if (it.restitutionCombine !== undefined) { given |= 1 << 7; out.choice('restitutionCombine', it.restitutionCombine, combineNames); }
  if (it.surface !== undefined) { given |= 1 << 8; out.whole('surface', it.surface); }
  out.words[at] = given;
}

/** The smallest convex solid around a mesh. */
export interface ConvexColliderData {
  /** Only its vertices count. (units) */
  mesh: Asset;
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  surface: number;
}

/** @internal */
export function decodeConvexCollider(from: Reader): ConvexColliderData {
  from.skipLength();
  return {
    mesh: from.whole(),
    friction: from.number(),
    restitution: from.number(),
    sensor: from.flag(),
    enabled: from.flag(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surface: from.whole(),
  };
}

/** An upright capsule, 2 * (halfHeight + radius) tall. */
export interface CapsuleCollider {
  /** Radius. (units) Default: 0.5. */
  radius?: number | undefined;
  /** Half the height of its cylinder. (units) Default: 0.5. */
  halfHeight?: number | undefined;
  /** Tapers it. Absent: `radius`. (units) Null clears it. */
  topRadius?: number | null | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. Null clears it. */
  staticFriction?: number | null | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. Default: 0. */
  surface?: number | undefined;
}

function editCapsuleCollider(out: Writer, it: Like<CapsuleCollider>): void {
  out.only(it, list8);
  const at = out.reserve(1);
  let given = 0;
  if (it.radius !== undefined) { given |= 1 << 0; out.number('radius', it.radius); }
  if (it.halfHeight !== undefined) { given |= 1 << 1; out.number('halfHeight', it.halfHeight); }
  if (it.topRadius !== undefined) { given |= 1 << 2; if (out.given(it.topRadius)) out.number('topRadius', it.topRadius); }
  if (it.friction !== undefined) { given |= 1 << 3; out.number('friction', it.friction); }
  if (it.restitution !== undefined) { given |= 1 << 4; out.number('restitution', it.restitution); }
  if (it.sensor !== undefined) { given |= 1 << 5; out.flag('sensor', it.sensor); }
  if (it.enabled !== undefined) { given |= 1 << 6; out.flag('enabled', it.enabled); }
  if (it.staticFriction !== undefined) { given |= 1 << 7; if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction); }
  if (it.frictionCombine !== undefined) { given |= 1 << 8; out.choice('frictionCombine', it.frictionCombine, combineNames); }
  if (it.restitutionCombine !== undefined) { given |= 1 << 9; out.choice('restitutionCombine', it.restitutionCombine, combineNames); }
  if (it.surface !== undefined) { given |= 1 << 10; out.whole('surface', it.surface); }
  out.words[at] = given;
}

/** An upright capsule, 2 * (halfHeight + radius) tall. */
export interface CapsuleColliderData {
  /** Radius. (units) */
  radius: number;
  /** Half the height of its cylinder. (units) */
  halfHeight: number;
  /** Tapers it. Absent: `radius`. (units) */
  topRadius: number | undefined;
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  surface: number;
}

/** @internal */
export function decodeCapsuleCollider(from: Reader): CapsuleColliderData {
  from.skipLength();
  return {
    radius: from.number(),
    halfHeight: from.number(),
    topRadius: from.flag() ? from.number() : undefined,
    friction: from.number(),
    restitution: from.number(),
    sensor: from.flag(),
    enabled: from.flag(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surface: from.whole(),
  };
}

/** An upright cylinder or cone about the origin. */
export interface CylinderCollider {
  /** Radius. It may be 0 under a `topRadius`. (units) Default: 0.5. */
  radius?: number | undefined;
  /** Half the height. (units) Default: 0.5. */
  halfHeight?: number | undefined;
  /** Tapers it; 0 is a cone. Absent: `radius`. (units) Null clears it. */
  topRadius?: number | null | undefined;
  /** Sliding friction. Default: 0.5. */
  friction?: number | undefined;
  /** The share of speed kept in a bounce. Default: 0. */
  restitution?: number | undefined;
  /** It reports what enters it and stops nothing. Default: false. */
  sensor?: boolean | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** Friction while not sliding. Absent: the same as `friction`. Null clears it. */
  staticFriction?: number | null | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. Default: 'automatic'. */
  frictionCombine?: Combine | undefined;
  /** How two restitutions meet. `automatic` is the larger. Default: 'automatic'. */
  restitutionCombine?: Combine | undefined;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. Default: 0. */
  surface?: number | undefined;
}

function editCylinderCollider(out: Writer, it: Like<CylinderCollider>): void {
  out.only(it, list8);
  const at = out.reserve(1);
  let given = 0;
  if (it.radius !== undefined) { given |= 1 << 0; out.number('radius', it.radius); }
  if (it.halfHeight !== undefined) { given |= 1 << 1; out.number('halfHeight', it.halfHeight); }
  if (it.topRadius !== undefined) { given |= 1 << 2; if (out.given(it.topRadius)) out.number('topRadius', it.topRadius); }
  if (it.friction !== undefined) { given |= 1 << 3; out.number('friction', it.friction); }
  if (it.restitution !== undefined) { given |= 1 << 4; out.number('restitution', it.restitution); }
  if (it.sensor !== undefined) { given |= 1 << 5; out.flag('sensor', it.sensor); }
  if (it.enabled !== undefined) { given |= 1 << 6; out.flag('enabled', it.enabled); }
  if (it.staticFriction !== undefined) { given |= 1 << 7; if (out.given(it.staticFriction)) out.number('staticFriction', it.staticFriction); }
  if (it.frictionCombine !== undefined) { given |= 1 << 8; out.choice('frictionCombine', it.frictionCombine, combineNames); }
  if (it.restitutionCombine !== undefined) { given |= 1 << 9; out.choice('restitutionCombine', it.restitutionCombine, combineNames); }
  if (it.surface !== undefined) { given |= 1 << 10; out.whole('surface', it.surface); }
  out.words[at] = given;
}

/** An upright cylinder or cone about the origin. */
export interface CylinderColliderData {
  /** Radius. It may be 0 under a `topRadius`. (units) */
  radius: number;
  /** Half the height. (units) */
  halfHeight: number;
  /** Tapers it; 0 is a cone. Absent: `radius`. (units) */
  topRadius: number | undefined;
  /** Sliding friction. */
  friction: number;
  /** The share of speed kept in a bounce. */
  restitution: number;
  /** It reports what enters it and stops nothing. */
  sensor: boolean;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Friction while not sliding. Absent: the same as `friction`. */
  staticFriction: number | undefined;
  /** How two frictions meet. `automatic` is their geometric mean. */
  frictionCombine: Combine;
  /** How two restitutions meet. `automatic` is the larger. */
  restitutionCombine: Combine;
  /** The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  surface: number;
}

/** @internal */
export function decodeCylinderCollider(from: Reader): CylinderColliderData {
  from.skipLength();
  return {
    radius: from.number(),
    halfHeight: from.number(),
    topRadius: from.flag() ? from.number() : undefined,
    friction: from.number(),
    restitution: from.number(),
    sensor: from.flag(),
    enabled: from.flag(),
    staticFriction: from.flag() ? from.number() : undefined,
    frictionCombine: combineNames[from.whole()],
    restitutionCombine: combineNames[from.whole()],
    surface: from.whole(),
  };
}

/** Fills the sensor collider beside it, so that bodies float. The surface is the sensor's top. */
export interface Fluid {
  /** What is in it floats by the volume it displaces. (kg/m3) Default: 1000. */
  density?: number | undefined;
  /** Multiplies its drag. Default: 1. */
  drag?: number | undefined;
  /** Its current, in world space. (units/s) Default: [0, 0, 0]. */
  velocity?: Vec3 | undefined;
}

function editFluid(out: Writer, it: Like<Fluid>): void {
  out.only(it, list9);
  const at = out.reserve(1);
  let given = 0;
  if (it.density !== undefined) { given |= 1 << 0; out.number('density', it.density); }
  if (it.drag !== undefined) { given |= 1 << 1; out.number('drag', it.drag); }
  if (it.velocity !== undefined) { given |= 1 << 2; out.vec3('velocity', it.velocity); }
  out.words[at] = given;
}

/** Fills the sensor collider beside it, so that bodies float. The surface is the sensor's top. */
export interface FluidData {
  /** What is in it floats by the volume it displaces. (kg/m3) */
  density: number;
  /** Multiplies its drag. */
  drag: number;
  /** Its current, in world space. (units/s) */
  velocity: [number, number, number];
}

/** @internal */
export function decodeFluid(from: Reader): FluidData {
  from.skipLength();
  return {
    density: from.number(),
    drag: from.number(),
    velocity: from.vec3(),
  };
}

/** Lets this entity's body or character pass through some others, with no events. */
interface IgnoreCollisions {
  /** Each with a body or character of its own. One side naming the other is enough. A new component must have it. */
  entities?: Uint32Array | readonly Entity[] | undefined;
}

function editIgnoreCollisions(out: Writer, it: Like<IgnoreCollisions>): void {
  out.only(it, list10);
  const at = out.reserve(1);
  let given = 0;
  if (it.entities !== undefined) { given |= 1 << 0; out.wholes('entities', it.entities); }
  out.words[at] = given;
}

/** An upright capsule that walks, about the origin. It replaces a rigid body. */
export interface CharacterController {
  /** Read every step. x and z hold; a positive y is one jump if on the floor, and is then cleared. (units/s) Default: [0, 0, 0]. */
  velocity?: Vec3 | undefined;
  /** Absent: 0.3 m. (units) Null clears it. */
  radius?: number | null | undefined;
  /** Half the height of its cylinder. Absent: 0.6 m. (units) Null clears it. */
  halfHeight?: number | null | undefined;
  /** The tallest step it climbs. Absent: 0.4 m. (units) Null clears it. */
  stepHeight?: number | null | undefined;
  /** How far it reaches down to stay on the floor. Absent: 0.5 m. (units) Null clears it. */
  snapDown?: number | null | undefined;
  /** The steepest ground it stands on. (rad) Default: 0.7853982. */
  maxSlope?: number | undefined;
  /** What it weighs on the body under it. (kg) Default: 70. */
  mass?: number | undefined;
  /** The most it spends on pushing props. (N) Default: 500. */
  pushForce?: number | undefined;
  /** Its share of the world's gravity. Default: 1. */
  gravityScale?: number | undefined;
  /** The one layer that it is in. Default: 0. */
  layer?: number | undefined;
  /** List its contacts. A pair is listed if either side asks. Default: true. */
  reportContacts?: boolean | undefined;
  /** Otherwise it is out of the world. Default: true. */
  enabled?: boolean | undefined;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along. Default: false. */
  yields?: boolean | undefined;
}

function editCharacterController(out: Writer, it: Like<CharacterController>): void {
  out.only(it, list11);
  const at = out.reserve(1);
  let given = 0;
  if (it.velocity !== undefined) { given |= 1 << 0; out.vec3('velocity', it.velocity); }
  if (it.radius !== undefined) { given |= 1 << 1; if (out.given(it.radius)) out.number('radius', it.radius); }
  if (it.halfHeight !== undefined) { given |= 1 << 2; if (out.given(it.halfHeight)) out.number('halfHeight', it.halfHeight); }
  if (it.stepHeight !== undefined) { given |= 1 << 3; if (out.given(it.stepHeight)) out.number('stepHeight', it.stepHeight); }
  if (it.snapDown !== undefined) { given |= 1 << 4; if (out.given(it.snapDown)) out.number('snapDown', it.snapDown); }
  if (it.maxSlope !== undefined) { given |= 1 << 5; out.number('maxSlope', it.maxSlope); }
  if (it.mass !== undefined) { given |= 1 << 6; out.number('mass', it.mass); }
  if (it.pushForce !== undefined) { given |= 1 << 7; out.number('pushForce', it.pushForce); }
  if (it.gravityScale !== undefined) { given |= 1 << 8; out.number('gravityScale', it.gravityScale); }
  if (it.layer !== undefined) { given |= 1 << 9; out.bits('layer', it.layer); }
  if (it.reportContacts !== undefined) { given |= 1 << 10; out.flag('reportContacts', it.reportContacts); }
  if (it.enabled !== undefined) { given |= 1 << 11; out.flag('enabled', it.enabled); }
  if (it.yields !== undefined) { given |= 1 << 12; out.flag('yields', it.yields); }
  out.words[at] = given;
}

/** An upright capsule that walks, about the origin. It replaces a rigid body. */
export interface CharacterControllerData {
  /** Read every step. x and z hold; a positive y is one jump if on the floor, and is then cleared. (units/s) */
  velocity: [number, number, number];
  /** Absent: 0.3 m. (units) */
  radius: number | undefined;
  /** Half the height of its cylinder. Absent: 0.6 m. (units) */
  halfHeight: number | undefined;
  /** The tallest step it climbs. Absent: 0.4 m. (units) */
  stepHeight: number | undefined;
  /** How far it reaches down to stay on the floor. Absent: 0.5 m. (units) */
  snapDown: number | undefined;
  /** The steepest ground it stands on. (rad) */
  maxSlope: number;
  /** What it weighs on the body under it. (kg) */
  mass: number;
  /** The most it spends on pushing props. (N) */
  pushForce: number;
  /** Its share of the world's gravity. */
  gravityScale: number;
  /** The one layer that it is in. */
  layer: number;
  /** List its contacts. A pair is listed if either side asks. */
  reportContacts: boolean;
  /** Otherwise it is out of the world. */
  enabled: boolean;
  /** A dynamic body that hits it shares momentum with its `mass` and carries it along. */
  yields: boolean;
  /** Output. It stands on ground that is not too steep. */
  isOnFloor: boolean;
  /** Output. Unit, or zero in the air. */
  floorNormal: [number, number, number];
  /** Output. What it reached, relative to its floor. (units/s) */
  realVelocity: [number, number, number];
  /** Output. What it stands or slides on. */
  floor: Entity;
  /** Output. What that is made of. */
  floorSurface: number;
  /** Output. From its feet up to the surface of a fluid, or 0. (units) */
  fluidDepth: number;
}

/** @internal */
export function decodeCharacterController(from: Reader): CharacterControllerData {
  from.skipLength();
  const fields = {
    velocity: from.vec3(),
    radius: from.flag() ? from.number() : undefined,
    halfHeight: from.flag() ? from.number() : undefined,
    stepHeight: from.flag() ? from.number() : undefined,
    snapDown: from.flag() ? from.number() : undefined,
    maxSlope: from.number(),
    mass: from.number(),
    pushForce: from.number(),
    gravityScale: from.number(),
    layer: from.whole(),
    reportContacts: from.flag(),
    enabled: from.flag(),
    yields: from.flag(),
  };
  from.skipLength();
  return {
    ...fields,
    isOnFloor: from.flag(),
    floorNormal: from.vec3(),
    realVelocity: from.vec3(),
    floor: from.whole(),
    floorSurface: from.whole(),
    fluidDepth: from.number(),
  };
}

/** A shared point, free to turn. */
export interface PointJoint {
  /** The other body, which the joint waits for. Absent: the world. Default: 0. */
  connected?: Entity | undefined;
  /** In this entity's space. (units) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** A rotation to drive it towards, in this entity's space. Absent: none. Null clears it. */
  target?: JointTarget | null | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** Under more, the joint breaks and `enabled` turns false. (N) Null clears it. */
  breakForce?: number | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
}

function editPointJoint(out: Writer, it: Like<PointJoint>): void {
  out.only(it, list12);
  const at = out.reserve(1);
  let given = 0;
  if (it.connected !== undefined) { given |= 1 << 0; out.whole('connected', it.connected); }
  if (it.anchor !== undefined) { given |= 1 << 1; out.vec3('anchor', it.anchor); }
  if (it.target !== undefined) { given |= 1 << 2; if (out.given(it.target)) out.record('target', it.target, writeJointTarget); }
  if (it.collideConnected !== undefined) { given |= 1 << 3; out.flag('collideConnected', it.collideConnected); }
  if (it.breakForce !== undefined) { given |= 1 << 4; if (out.given(it.breakForce)) out.number('breakForce', it.breakForce); }
  if (it.enabled !== undefined) { given |= 1 << 5; out.flag('enabled', it.enabled); }
  if (it.assembly !== undefined) { given |= 1 << 6; out.flag('assembly', it.assembly); }
  out.words[at] = given;
}

/** A shared point, free to turn. */
export interface PointJointData {
  /** The other body, which the joint waits for. Absent: the world. */
  connected: Entity;
  /** In this entity's space. (units) */
  anchor: [number, number, number];
  /** A rotation to drive it towards, in this entity's space. Absent: none. */
  target: JointTargetData | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. */
  collideConnected: boolean;
  /** Under more, the joint breaks and `enabled` turns false. (N) */
  breakForce: number | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
}

/** @internal */
export function decodePointJoint(from: Reader): PointJointData {
  from.skipLength();
  return {
    connected: from.whole(),
    anchor: from.vec3(),
    target: from.flag() ? decodeJointTarget(from) : undefined,
    collideConnected: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    enabled: from.flag(),
    assembly: from.flag(),
  };
}

/** One axis of rotation. */
export interface HingeJoint {
  /** The other body, which the joint waits for. Absent: the world. Default: 0. */
  connected?: Entity | undefined;
  /** In this entity's space. (units) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** What it turns about, right-handed. Default: [0, 1, 0]. */
  axis?: Vec3 | undefined;
  /** Absent: free. (rad) Null clears it. */
  limits?: Interval | null | undefined;
  /** Read every step while it has a motor. (rad/s) Default: 0. */
  motorSpeed?: number | undefined;
  /** 0 is no motor. (N m) Default: 0. */
  maxMotorForce?: number | undefined;
  /** A rotation to drive it towards, in this entity's space. Absent: none. Null clears it. */
  target?: JointTarget | null | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** Under more, the joint breaks and `enabled` turns false. (N) Null clears it. */
  breakForce?: number | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
}

function editHingeJoint(out: Writer, it: Like<HingeJoint>): void {
  out.only(it, list13);
  const at = out.reserve(1);
  let given = 0;
  if (it.connected !== undefined) { given |= 1 << 0; out.whole('connected', it.connected); }
  if (it.anchor !== undefined) { given |= 1 << 1; out.vec3('anchor', it.anchor); }
  if (it.axis !== undefined) { given |= 1 << 2; out.vec3('axis', it.axis); }
  if (it.limits !== undefined) { given |= 1 << 3; if (out.given(it.limits)) out.interval('limits', it.limits); }
  if (it.motorSpeed !== undefined) { given |= 1 << 4; out.number('motorSpeed', it.motorSpeed); }
  if (it.maxMotorForce !== undefined) { given |= 1 << 5; out.number('maxMotorForce', it.maxMotorForce); }
  if (it.target !== undefined) { given |= 1 << 6; if (out.given(it.target)) out.record('target', it.target, writeJointTarget); }
  if (it.collideConnected !== undefined) { given |= 1 << 7; out.flag('collideConnected', it.collideConnected); }
  if (it.breakForce !== undefined) { given |= 1 << 8; if (out.given(it.breakForce)) out.number('breakForce', it.breakForce); }
  if (it.enabled !== undefined) { given |= 1 << 9; out.flag('enabled', it.enabled); }
  if (it.assembly !== undefined) { given |= 1 << 10; out.flag('assembly', it.assembly); }
  out.words[at] = given;
}

/** One axis of rotation. */
export interface HingeJointData {
  /** The other body, which the joint waits for. Absent: the world. */
  connected: Entity;
  /** In this entity's space. (units) */
  anchor: [number, number, number];
  /** What it turns about, right-handed. */
  axis: [number, number, number];
  /** Absent: free. (rad) */
  limits: [number, number] | undefined;
  /** Read every step while it has a motor. (rad/s) */
  motorSpeed: number;
  /** 0 is no motor. (N m) */
  maxMotorForce: number;
  /** A rotation to drive it towards, in this entity's space. Absent: none. */
  target: JointTargetData | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. */
  collideConnected: boolean;
  /** Under more, the joint breaks and `enabled` turns false. (N) */
  breakForce: number | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
  /** Output. From its zero. (rad) */
  angle: number;
}

/** @internal */
export function decodeHingeJoint(from: Reader): HingeJointData {
  from.skipLength();
  const fields = {
    connected: from.whole(),
    anchor: from.vec3(),
    axis: from.vec3(),
    limits: from.flag() ? from.interval() : undefined,
    motorSpeed: from.number(),
    maxMotorForce: from.number(),
    target: from.flag() ? decodeJointTarget(from) : undefined,
    collideConnected: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    enabled: from.flag(),
    assembly: from.flag(),
  };
  from.skipLength();
  return {
    ...fields,
    angle: from.number(),
  };
}

/** One axis of travel. */
export interface SliderJoint {
  /** The other body, which the joint waits for. Absent: the world. Default: 0. */
  connected?: Entity | undefined;
  /** In this entity's space. (units) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** What it runs along. Default: [0, 1, 0]. */
  axis?: Vec3 | undefined;
  /** Absent: free. (units) Null clears it. */
  limits?: Interval | null | undefined;
  /** Read every step while it has a motor. (units/s) Default: 0. */
  motorSpeed?: number | undefined;
  /** 0 is no motor. (N) Default: 0. */
  maxMotorForce?: number | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** Under more, the joint breaks and `enabled` turns false. (N) Null clears it. */
  breakForce?: number | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
}

function editSliderJoint(out: Writer, it: Like<SliderJoint>): void {
  out.only(it, list14);
  const at = out.reserve(1);
  let given = 0;
  if (it.connected !== undefined) { given |= 1 << 0; out.whole('connected', it.connected); }
  if (it.anchor !== undefined) { given |= 1 << 1; out.vec3('anchor', it.anchor); }
  if (it.axis !== undefined) { given |= 1 << 2; out.vec3('axis', it.axis); }
  if (it.limits !== undefined) { given |= 1 << 3; if (out.given(it.limits)) out.interval('limits', it.limits); }
  if (it.motorSpeed !== undefined) { given |= 1 << 4; out.number('motorSpeed', it.motorSpeed); }
  if (it.maxMotorForce !== undefined) { given |= 1 << 5; out.number('maxMotorForce', it.maxMotorForce); }
  if (it.collideConnected !== undefined) { given |= 1 << 6; out.flag('collideConnected', it.collideConnected); }
  if (it.breakForce !== undefined) { given |= 1 << 7; if (out.given(it.breakForce)) out.number('breakForce', it.breakForce); }
  if (it.enabled !== undefined) { given |= 1 << 8; out.flag('enabled', it.enabled); }
  if (it.assembly !== undefined) { given |= 1 << 9; out.flag('assembly', it.assembly); }
  out.words[at] = given;
}

/** One axis of travel. */
export interface SliderJointData {
  /** The other body, which the joint waits for. Absent: the world. */
  connected: Entity;
  /** In this entity's space. (units) */
  anchor: [number, number, number];
  /** What it runs along. */
  axis: [number, number, number];
  /** Absent: free. (units) */
  limits: [number, number] | undefined;
  /** Read every step while it has a motor. (units/s) */
  motorSpeed: number;
  /** 0 is no motor. (N) */
  maxMotorForce: number;
  /** Otherwise all that a chain of joints reaches does not collide with itself. */
  collideConnected: boolean;
  /** Under more, the joint breaks and `enabled` turns false. (N) */
  breakForce: number | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
  /** Output. From its zero. (units) */
  translation: number;
}

/** @internal */
export function decodeSliderJoint(from: Reader): SliderJointData {
  from.skipLength();
  const fields = {
    connected: from.whole(),
    anchor: from.vec3(),
    axis: from.vec3(),
    limits: from.flag() ? from.interval() : undefined,
    motorSpeed: from.number(),
    maxMotorForce: from.number(),
    collideConnected: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    enabled: from.flag(),
    assembly: from.flag(),
  };
  from.skipLength();
  return {
    ...fields,
    translation: from.number(),
  };
}

/** A rope, a rod or a spring. */
export interface DistanceJoint {
  /** The other body, which the joint waits for. Absent: the world. Default: 0. */
  connected?: Entity | undefined;
  /** In this entity's space. (units) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** In `connected`'s space. (units) Default: [0, 0, 0]. */
  connectedAnchor?: Vec3 | undefined;
  /** The least and greatest length: a rope from 0, a rod when equal. Absent: the length when made. (units) Null clears it. */
  limits?: Interval | null | undefined;
  /** Makes the limits a spring. 0 is hard. (Hz) Default: 0. */
  frequency?: number | undefined;
  /** That spring's damping ratio; with `stiffness`, in N s/m. Default: 0.5. */
  damping?: number | undefined;
  /** In place of `frequency`, a spring that does not depend on the masses. (N/m) Default: 0. */
  stiffness?: number | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** Under more, the joint breaks and `enabled` turns false. (N) Null clears it. */
  breakForce?: number | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
}

function editDistanceJoint(out: Writer, it: Like<DistanceJoint>): void {
  out.only(it, list15);
  const at = out.reserve(1);
  let given = 0;
  if (it.connected !== undefined) { given |= 1 << 0; out.whole('connected', it.connected); }
  if (it.anchor !== undefined) { given |= 1 << 1; out.vec3('anchor', it.anchor); }
  if (it.connectedAnchor !== undefined) { given |= 1 << 2; out.vec3('connectedAnchor', it.connectedAnchor); }
  if (it.limits !== undefined) { given |= 1 << 3; if (out.given(it.limits)) out.interval('limits', it.limits); }
  if (it.frequency !== undefined) { given |= 1 << 4; out.number('frequency', it.frequency); }
  if (it.damping !== undefined) { given |= 1 << 5; out.number('damping', it.damping); }
  if (it.stiffness !== undefined) { given |= 1 << 6; out.number('stiffness', it.stiffness); }
  if (it.collideConnected !== undefined) { given |= 1 << 7; out.flag('collideConnected', it.collideConnected); }
  if (it.breakForce !== undefined) { given |= 1 << 8; if (out.given(it.breakForce)) out.number('breakForce', it.breakForce); }
  if (it.enabled !== undefined) { given |= 1 << 9; out.flag('enabled', it.enabled); }
  if (it.assembly !== undefined) { given |= 1 << 10; out.flag('assembly', it.assembly); }
  out.words[at] = given;
}

/** A rope, a rod or a spring. */
export interface DistanceJointData {
  /** The other body, which the joint waits for. Absent: the world. */
  connected: Entity;
  /** In this entity's space. (units) */
  anchor: [number, number, number];
  /** In `connected`'s space. (units) */
  connectedAnchor: [number, number, number];
  /** The least and greatest length: a rope from 0, a rod when equal. Absent: the length when made. (units) */
  limits: [number, number] | undefined;
  /** Makes the limits a spring. 0 is hard. (Hz) */
  frequency: number;
  /** That spring's damping ratio; with `stiffness`, in N s/m. */
  damping: number;
  /** In place of `frequency`, a spring that does not depend on the masses. (N/m) */
  stiffness: number;
  /** Otherwise all that a chain of joints reaches does not collide with itself. */
  collideConnected: boolean;
  /** Under more, the joint breaks and `enabled` turns false. (N) */
  breakForce: number | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
}

/** @internal */
export function decodeDistanceJoint(from: Reader): DistanceJointData {
  from.skipLength();
  return {
    connected: from.whole(),
    anchor: from.vec3(),
    connectedAnchor: from.vec3(),
    limits: from.flag() ? from.interval() : undefined,
    frequency: from.number(),
    damping: from.number(),
    stiffness: from.number(),
    collideConnected: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    enabled: from.flag(),
    assembly: from.flag(),
  };
}

/** Two bodies that move as one. */
export interface FixedJoint {
  /** The other body, which the joint waits for. Absent: the world. Default: 0. */
  connected?: Entity | undefined;
  /** In this entity's space. (units) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** Under more, the joint breaks and `enabled` turns false. (N) Null clears it. */
  breakForce?: number | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
}

function editFixedJoint(out: Writer, it: Like<FixedJoint>): void {
  out.only(it, list16);
  const at = out.reserve(1);
  let given = 0;
  if (it.connected !== undefined) { given |= 1 << 0; out.whole('connected', it.connected); }
  if (it.anchor !== undefined) { given |= 1 << 1; out.vec3('anchor', it.anchor); }
  if (it.collideConnected !== undefined) { given |= 1 << 2; out.flag('collideConnected', it.collideConnected); }
  if (it.breakForce !== undefined) { given |= 1 << 3; if (out.given(it.breakForce)) out.number('breakForce', it.breakForce); }
  if (it.enabled !== undefined) { given |= 1 << 4; out.flag('enabled', it.enabled); }
  if (it.assembly !== undefined) { given |= 1 << 5; out.flag('assembly', it.assembly); }
  out.words[at] = given;
}

/** Two bodies that move as one. */
export interface FixedJointData {
  /** The other body, which the joint waits for. Absent: the world. */
  connected: Entity;
  /** In this entity's space. (units) */
  anchor: [number, number, number];
  /** Otherwise all that a chain of joints reaches does not collide with itself. */
  collideConnected: boolean;
  /** Under more, the joint breaks and `enabled` turns false. (N) */
  breakForce: number | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
}

/** @internal */
export function decodeFixedJoint(from: Reader): FixedJointData {
  from.skipLength();
  return {
    connected: from.whole(),
    anchor: from.vec3(),
    collideConnected: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    enabled: from.flag(),
    assembly: from.flag(),
  };
}

/** How a six-axis joint component limits and drives one slide or turn. */
export interface Freedom {
  /** Along or about an axis of the connected frame. */
  axis: Axis;
  /** Absent: free. Equal ends lock it. (units or rad) */
  limits?: Interval | undefined;
  /** Of the limits. 0 is hard. (N/m or N m/rad) Default: 0. */
  stiffness?: number | undefined;
  /** Of soft limits. (N s/m or N m s/rad) Default: 0. */
  damping?: number | undefined;
  /** 0 is no drive. (N or N m) Default: 0. */
  maxDriveForce?: number | undefined;
  /** Where the drive pulls to. (units or rad) Default: 0. */
  drivePosition?: number | undefined;
  /** The speed the drive holds. (units/s or rad/s) Default: 0. */
  driveSpeed?: number | undefined;
  /** Force per unit of position error. (N/m or N m/rad) Default: 0. */
  driveStiffness?: number | undefined;
  /** Force per unit of speed error. (N s/m or N m s/rad) Default: 0. */
  driveDamping?: number | undefined;
  /** The drive's stiffness and damping are per unit of mass or inertia. Default: false. */
  driveAcceleration?: boolean | undefined;
}

/** @internal */
export function writeFreedom(out: Writer, it: Like<Freedom>): void {
  out.only(it, list17);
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

/** Limits and drives each slide and turn on its own. */
export interface SixAxisJoint {
  /** The other body, which the joint waits for. Absent: the world. Default: 0. */
  connected?: Entity | undefined;
  /** In this entity's space. (units) Default: [0, 0, 0]. */
  anchor?: Vec3 | undefined;
  /** The joint's axes in this entity's space. Default: [0, 0, 0, 1]. */
  frame?: Quat | undefined;
  /** The freedoms that are limited or driven. The others are free. Default: []. */
  axes?: readonly Freedom[] | undefined;
  /** The `turn-y` and `turn-z` limits form a cone, not a pyramid. Default: false. */
  roundSwing?: boolean | undefined;
  /** In `connected`'s space. Absent: where `anchor` is when the joint is made. (units) Null clears it. */
  connectedAnchor?: Vec3 | null | undefined;
  /** The joint's axes in `connected`'s space. Absent: as they are when it is made. Null clears it. */
  connectedFrame?: Quat | null | undefined;
  /** A rotation to drive it towards, in this entity's space. Absent: none. Null clears it. */
  target?: JointTarget | null | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. Default: false. */
  collideConnected?: boolean | undefined;
  /** Under more, the joint breaks and `enabled` turns false. (N) Null clears it. */
  breakForce?: number | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
  /** When false, only its own two bodies pass through each other, and it links no chain. Default: true. */
  assembly?: boolean | undefined;
}

function editSixAxisJoint(out: Writer, it: Like<SixAxisJoint>): void {
  out.only(it, list18);
  const at = out.reserve(1);
  let given = 0;
  if (it.connected !== undefined) { given |= 1 << 0; out.whole('connected', it.connected); }
  if (it.anchor !== undefined) { given |= 1 << 1; out.vec3('anchor', it.anchor); }
  if (it.frame !== undefined) { given |= 1 << 2; out.quat('frame', it.frame); }
  if (it.axes !== undefined) { given |= 1 << 3; out.records('axes', it.axes, writeFreedom); }
  if (it.roundSwing !== undefined) { given |= 1 << 4; out.flag('roundSwing', it.roundSwing); }
  if (it.connectedAnchor !== undefined) { given |= 1 << 5; if (out.given(it.connectedAnchor)) out.vec3('connectedAnchor', it.connectedAnchor); }
  if (it.connectedFrame !== undefined) { given |= 1 << 6; if (out.given(it.connectedFrame)) out.quat('connectedFrame', it.connectedFrame); }
  if (it.target !== undefined) { given |= 1 << 7; if (out.given(it.target)) out.record('target', it.target, writeJointTarget); }
  if (it.collideConnected !== undefined) { given |= 1 << 8; out.flag('collideConnected', it.collideConnected); }
  if (it.breakForce !== undefined) { given |= 1 << 9; if (out.given(it.breakForce)) out.number('breakForce', it.breakForce); }
  if (it.enabled !== undefined) { given |= 1 << 10; out.flag('enabled', it.enabled); }
  if (it.assembly !== undefined) { given |= 1 << 11; out.flag('assembly', it.assembly); }
  out.words[at] = given;
}

/** How a six-axis joint component limits and drives one slide or turn. */
export interface FreedomData {
  /** Along or about an axis of the connected frame. */
  axis: Axis;
  /** Absent: free. Equal ends lock it. (units or rad) */
  limits: [number, number] | undefined;
  /** Of the limits. 0 is hard. (N/m or N m/rad) */
  stiffness: number;
  /** Of soft limits. (N s/m or N m s/rad) */
  damping: number;
  /** 0 is no drive. (N or N m) */
  maxDriveForce: number;
  /** Where the drive pulls to. (units or rad) */
  drivePosition: number;
  /** The speed the drive holds. (units/s or rad/s) */
  driveSpeed: number;
  /** Force per unit of position error. (N/m or N m/rad) */
  driveStiffness: number;
  /** Force per unit of speed error. (N s/m or N m s/rad) */
  driveDamping: number;
  /** The drive's stiffness and damping are per unit of mass or inertia. */
  driveAcceleration: boolean;
}

/** @internal */
export function decodeFreedom(from: Reader): FreedomData {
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

/** Limits and drives each slide and turn on its own. */
export interface SixAxisJointData {
  /** The other body, which the joint waits for. Absent: the world. */
  connected: Entity;
  /** In this entity's space. (units) */
  anchor: [number, number, number];
  /** The joint's axes in this entity's space. */
  frame: [number, number, number, number];
  /** The freedoms that are limited or driven. The others are free. */
  axes: FreedomData[];
  /** The `turn-y` and `turn-z` limits form a cone, not a pyramid. */
  roundSwing: boolean;
  /** In `connected`'s space. Absent: where `anchor` is when the joint is made. (units) */
  connectedAnchor: [number, number, number] | undefined;
  /** The joint's axes in `connected`'s space. Absent: as they are when it is made. */
  connectedFrame: [number, number, number, number] | undefined;
  /** A rotation to drive it towards, in this entity's space. Absent: none. */
  target: JointTargetData | undefined;
  /** Otherwise all that a chain of joints reaches does not collide with itself. */
  collideConnected: boolean;
  /** Under more, the joint breaks and `enabled` turns false. (N) */
  breakForce: number | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** When false, only its own two bodies pass through each other, and it links no chain. */
  assembly: boolean;
}

/** @internal */
export function decodeSixAxisJoint(from: Reader): SixAxisJointData {
  from.skipLength();
  return {
    connected: from.whole(),
    anchor: from.vec3(),
    frame: from.quat(),
    axes: from.list(() => decodeFreedom(from)),
    roundSwing: from.flag(),
    connectedAnchor: from.flag() ? from.vec3() : undefined,
    connectedFrame: from.flag() ? from.quat() : undefined,
    target: from.flag() ? decodeJointTarget(from) : undefined,
    collideConnected: from.flag(),
    breakForce: from.flag() ? from.number() : undefined,
    enabled: from.flag(),
    assembly: from.flag(),
  };
}

/** One wheel of a vehicle component. */
export interface VehicleWheel {
  /** In the chassis's space: the wheel's centre with the spring at full length. (units) */
  position: Vec3;
  /** Absent: 0.3 m. (units) */
  radius?: number | undefined;
  /** Along the axle. Absent: two thirds of the radius. (units) */
  width?: number | undefined;
  /** For its spin alone. The chassis has all of the weight. (kg) Default: 20. */
  mass?: number | undefined;
  /** How far up it can go. Absent: 0.3 m. (units) */
  travel?: number | undefined;
  /** Of the chassis on all its springs. (Hz) Default: 1.5. */
  frequency?: number | undefined;
  /** The spring's damping ratio. Default: 0.5. */
  damping?: number | undefined;
  /** Its angle at full lock. Negative steers a rear wheel against the front. (rad) Default: 0. */
  maxSteer?: number | undefined;
  /** It gets an equal share of the drive torque. Default: false. */
  driven?: boolean | undefined;
  /** At full `brake`. (N m) Default: 1500. */
  maxBrakeTorque?: number | undefined;
  /** At full `handBrake`. (N m) Default: 0. */
  maxHandBrakeTorque?: number | undefined;
  /** Its friction is this times the ground's. Default: 1. */
  grip?: number | undefined;
  /** One without a body or collider, whose transform follows the wheel, for drawing. The axle is its X. Default: 0. */
  entity?: Entity | undefined;
}

/** @internal */
export function writeVehicleWheel(out: Writer, it: Like<VehicleWheel>): void {
  out.only(it, list19);
  out.vec3('position', it.position);
  if (out.given(it.radius)) out.number('radius', it.radius);
  if (out.given(it.width)) out.number('width', it.width);
  out.number('mass', it.mass ?? 20);
  if (out.given(it.travel)) out.number('travel', it.travel);
  out.number('frequency', it.frequency ?? 1.5);
  out.number('damping', it.damping ?? 0.5);
  out.number('maxSteer', it.maxSteer ?? 0);
  out.flag('driven', it.driven ?? false);
  out.number('maxBrakeTorque', it.maxBrakeTorque ?? 1500);
  out.number('maxHandBrakeTorque', it.maxHandBrakeTorque ?? 0);
  out.number('grip', it.grip ?? 1);
  out.whole('entity', it.entity ?? 0);
}

/** Puts wheels under the dynamic rigid body beside it. Forward is its +Z, and up its +Y. */
export interface Vehicle {
  /** From 1 to 256. A new component must have it. */
  wheels?: readonly VehicleWheel[] | undefined;
  /** In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) Null clears it. */
  maxDriveTorque?: number | null | undefined;
  /** Absent: the torque is the same at any speed. Null clears it. */
  engine?: Engine | null | undefined;
  /** What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. Default: 1. */
  antiRoll?: number | undefined;
  /** A wheel gets no more torque than its tyre can take. Absent: on, unless `maxDriveTorque` is given. Null clears it. */
  tractionControl?: boolean | null | undefined;
  /** Otherwise it is as if absent. Default: true. */
  enabled?: boolean | undefined;
}

function editVehicle(out: Writer, it: Like<Vehicle>): void {
  out.only(it, list20);
  const at = out.reserve(1);
  let given = 0;
  if (it.wheels !== undefined) { given |= 1 << 0; out.records('wheels', it.wheels, writeVehicleWheel); }
  if (it.maxDriveTorque !== undefined) { given |= 1 << 1; if (out.given(it.maxDriveTorque)) out.number('maxDriveTorque', it.maxDriveTorque); }
  if (it.engine !== undefined) { given |= 1 << 2; if (out.given(it.engine)) out.record('engine', it.engine, writeEngine); }
  if (it.antiRoll !== undefined) { given |= 1 << 3; out.number('antiRoll', it.antiRoll); }
  if (it.tractionControl !== undefined) { given |= 1 << 4; if (out.given(it.tractionControl)) out.flag('tractionControl', it.tractionControl); }
  if (it.enabled !== undefined) { given |= 1 << 5; out.flag('enabled', it.enabled); }
  out.words[at] = given;
}

/** One wheel of a vehicle component. */
export interface VehicleWheelData {
  /** In the chassis's space: the wheel's centre with the spring at full length. (units) */
  position: [number, number, number];
  /** Absent: 0.3 m. (units) */
  radius: number | undefined;
  /** Along the axle. Absent: two thirds of the radius. (units) */
  width: number | undefined;
  /** For its spin alone. The chassis has all of the weight. (kg) */
  mass: number;
  /** How far up it can go. Absent: 0.3 m. (units) */
  travel: number | undefined;
  /** Of the chassis on all its springs. (Hz) */
  frequency: number;
  /** The spring's damping ratio. */
  damping: number;
  /** Its angle at full lock. Negative steers a rear wheel against the front. (rad) */
  maxSteer: number;
  /** It gets an equal share of the drive torque. */
  driven: boolean;
  /** At full `brake`. (N m) */
  maxBrakeTorque: number;
  /** At full `handBrake`. (N m) */
  maxHandBrakeTorque: number;
  /** Its friction is this times the ground's. */
  grip: number;
  /** One without a body or collider, whose transform follows the wheel, for drawing. The axle is its X. */
  entity: Entity;
}

/** @internal */
export function decodeVehicleWheel(from: Reader): VehicleWheelData {
  from.skipLength();
  return {
    position: from.vec3(),
    radius: from.flag() ? from.number() : undefined,
    width: from.flag() ? from.number() : undefined,
    mass: from.number(),
    travel: from.flag() ? from.number() : undefined,
    frequency: from.number(),
    damping: from.number(),
    maxSteer: from.number(),
    driven: from.flag(),
    maxBrakeTorque: from.number(),
    maxHandBrakeTorque: from.number(),
    grip: from.number(),
    entity: from.whole(),
  };
}

/** One wheel of a vehicle component, after a step. */
export interface WheelState {
  /** In world space, sprung, steered and spun. The axle is its X. */
  pose: PoseData;
  /** It touches something. */
  isOnGround: boolean;
  /** What it stands on. */
  ground: Entity;
  /** What that is made of. */
  surface: number;
  /** Where it touches that. (units) */
  point: [number, number, number];
  /** How far the spring is short of its full length. (units) */
  compression: number;
  /** About the chassis's +Y. (rad) */
  steer: number;
  /** Positive rolls forwards. (rad/s) */
  spin: number;
  /** The speed at which the tread slides over the ground. (units/s) */
  slip: number;
  /** With which it presses on the ground. (N) */
  load: number;
}

/** @internal */
export function decodeWheelState(from: Reader): WheelState {
  from.skipLength();
  return {
    pose: from.pose(),
    isOnGround: from.flag(),
    ground: from.whole(),
    surface: from.whole(),
    point: from.vec3(),
    compression: from.number(),
    steer: from.number(),
    spin: from.number(),
    slip: from.number(),
    load: from.number(),
  };
}

/** Puts wheels under the dynamic rigid body beside it. Forward is its +Z, and up its +Y. */
export interface VehicleData {
  /** From 1 to 256. */
  wheels: VehicleWheelData[];
  /** In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) */
  maxDriveTorque: number | undefined;
  /** Absent: the torque is the same at any speed. */
  engine: EngineData | undefined;
  /** What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. */
  antiRoll: number;
  /** A wheel gets no more torque than its tyre can take. Absent: on, unless `maxDriveTorque` is given. */
  tractionControl: boolean | undefined;
  /** Otherwise it is as if absent. */
  enabled: boolean;
  /** Output. Along the chassis's +Z. (units/s) */
  speed: number;
  /** Output. 0 without an engine. (rad/s) */
  engineSpeed: number;
  /** Output. From 1; -1 in reverse, and 0 in neutral or without an engine. */
  gear: number;
  /** Output. One for each of `wheels`, while it is in the world. */
  wheelStates: WheelState[];
}

/** @internal */
export function decodeVehicle(from: Reader): VehicleData {
  from.skipLength();
  const fields = {
    wheels: from.list(() => decodeVehicleWheel(from)),
    maxDriveTorque: from.flag() ? from.number() : undefined,
    engine: from.flag() ? decodeEngine(from) : undefined,
    antiRoll: from.number(),
    tractionControl: from.flag() ? from.flag() : undefined,
    enabled: from.flag(),
  };
  from.skipLength();
  return {
    ...fields,
    speed: from.number(),
    engineSpeed: from.number(),
    gear: from.integer(),
    wheelStates: from.list(() => decodeWheelState(from)),
  };
}

/** The controls of the vehicle beside it. They are read every step. */
export interface VehicleInput {
  /** Negative drives backwards. Default: 0. */
  throttle?: number | undefined;
  /** Positive turns right-handed about +Y, towards +X. Default: 0. */
  steer?: number | undefined;
  /** A share of each wheel's `maxBrakeTorque`. Default: 0. */
  brake?: number | undefined;
  /** A share of each wheel's `maxHandBrakeTorque`. Default: 0. */
  handBrake?: number | undefined;
  /** For a manual gearbox: from 1, and 0 is neutral. Absent: it stays as it is. Null clears it. */
  gear?: number | null | undefined;
}

function editVehicleInput(out: Writer, it: Like<VehicleInput>): void {
  out.only(it, list21);
  const at = out.reserve(1);
  let given = 0;
  if (it.throttle !== undefined) { given |= 1 << 0; out.number('throttle', it.throttle); }
  if (it.steer !== undefined) { given |= 1 << 1; out.number('steer', it.steer); }
  if (it.brake !== undefined) { given |= 1 << 2; out.number('brake', it.brake); }
  if (it.handBrake !== undefined) { given |= 1 << 3; out.number('handBrake', it.handBrake); }
  if (it.gear !== undefined) { given |= 1 << 4; if (out.given(it.gear)) out.whole('gear', it.gear); }
  out.words[at] = given;
}

/** The controls of the vehicle beside it. They are read every step. */
export interface VehicleInputData {
  /** Negative drives backwards. */
  throttle: number;
  /** Positive turns right-handed about +Y, towards +X. */
  steer: number;
  /** A share of each wheel's `maxBrakeTorque`. */
  brake: number;
  /** A share of each wheel's `maxHandBrakeTorque`. */
  handBrake: number;
  /** For a manual gearbox: from 1, and 0 is neutral. Absent: it stays as it is. */
  gear: number | undefined;
}

/** @internal */
export function decodeVehicleInput(from: Reader): VehicleInputData {
  from.skipLength();
  return {
    throttle: from.number(),
    steer: from.number(),
    brake: from.number(),
    handBrake: from.number(),
    gear: from.flag() ? from.whole() : undefined,
  };
}

export const ragdollModeNames = ['animated', 'driven', 'limp'] as const;
export type RagdollMode = (typeof ragdollModeNames)[number];

/** A skeleton in this entity's space, which can become a ragdoll. It is read every step. */
export interface RagdollRig {
  /** `animated` has no bodies. `driven` pulls them towards the animation, and `limp` lets them fall. Default: 'animated'. */
  mode?: RagdollMode | undefined;
  /** For each bone, an entity whose transform gives its animation and takes its pose, or null. Empty: none. Default: []. */
  bones?: Uint32Array | readonly Entity[] | undefined;
  /** With its lengths in world units. Absent: a person who stands on the origin and faces +Z. Default: 0. */
  skeleton?: Asset | undefined;
  /** Of that person. Absent: 1.8 m. (units) Null clears it. */
  height?: number | null | undefined;
  /** Of the whole. Absent: from 1000 kg/m3. (kg) Null clears it. */
  mass?: number | null | undefined;
  /** Shorter bones share bodies. Absent: 7% of the skeleton's size. (units) Null clears it. */
  minBoneLength?: number | null | undefined;
  /** Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z. Null clears it. */
  forward?: Vec3 | null | undefined;
  /** Of every body. Default: 0.6. */
  friction?: number | undefined;
  /** The game's own number for what they are made of. Default: 0. */
  surface?: number | undefined;
  /** The one layer that they are in. Default: 0. */
  layer?: number | undefined;
  /** List their contacts. A pair is listed if either side asks. Default: true. */
  reportContacts?: boolean | undefined;
  /** Of every joint while driven. At 1 it can lift eight times what hangs from it. Default: 1. */
  strength?: number | undefined;
  /** For each bone, a factor on the `strength` of its joint. Empty: 1 for all. Default: []. */
  strengths?: Float32Array | readonly number[] | undefined;
  /** How hard the first part is held to its animated place while driven. At 0 it can fall over. Default: 1. */
  rootStrength?: number | undefined;
  /** Of the springs that pull it. (Hz) Default: 10. */
  frequency?: number | undefined;
  /** Their damping ratio. Default: 1. */
  damping?: number | undefined;
  /** The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest. Default: 0.005. */
  jointFriction?: number | undefined;
}

function editRagdollRig(out: Writer, it: Like<RagdollRig>): void {
  out.only(it, list22);
  const at = out.reserve(1);
  let given = 0;
  if (it.mode !== undefined) { given |= 1 << 0; out.choice('mode', it.mode, ragdollModeNames); }
  if (it.bones !== undefined) { given |= 1 << 1; out.wholes('bones', it.bones); }
  if (it.skeleton !== undefined) { given |= 1 << 2; out.whole('skeleton', it.skeleton); }
  if (it.height !== undefined) { given |= 1 << 3; if (out.given(it.height)) out.number('height', it.height); }
  if (it.mass !== undefined) { given |= 1 << 4; if (out.given(it.mass)) out.number('mass', it.mass); }
  if (it.minBoneLength !== undefined) { given |= 1 << 5; if (out.given(it.minBoneLength)) out.number('minBoneLength', it.minBoneLength); }
  if (it.forward !== undefined) { given |= 1 << 6; if (out.given(it.forward)) out.vec3('forward', it.forward); }
  if (it.friction !== undefined) { given |= 1 << 7; out.number('friction', it.friction); }
  if (it.surface !== undefined) { given |= 1 << 8; out.whole('surface', it.surface); }
  if (it.layer !== undefined) { given |= 1 << 9; out.bits('layer', it.layer); }
  if (it.reportContacts !== undefined) { given |= 1 << 10; out.flag('reportContacts', it.reportContacts); }
  if (it.strength !== undefined) { given |= 1 << 11; out.number('strength', it.strength); }
  if (it.strengths !== undefined) { given |= 1 << 12; out.numbers('strengths', it.strengths); }
  if (it.rootStrength !== undefined) { given |= 1 << 13; out.number('rootStrength', it.rootStrength); }
  if (it.frequency !== undefined) { given |= 1 << 14; out.number('frequency', it.frequency); }
  if (it.damping !== undefined) { given |= 1 << 15; out.number('damping', it.damping); }
  if (it.jointFriction !== undefined) { given |= 1 << 16; out.number('jointFriction', it.jointFriction); }
  out.words[at] = given;
}

/** A skeleton in this entity's space, which can become a ragdoll. It is read every step. */
export interface RagdollRigData {
  /** `animated` has no bodies. `driven` pulls them towards the animation, and `limp` lets them fall. */
  mode: RagdollMode;
  /** For each bone, an entity whose transform gives its animation and takes its pose, or null. Empty: none. */
  bones: Entity[];
  /** With its lengths in world units. Absent: a person who stands on the origin and faces +Z. */
  skeleton: Asset;
  /** Of that person. Absent: 1.8 m. (units) */
  height: number | undefined;
  /** Of the whole. Absent: from 1000 kg/m3. (kg) */
  mass: number | undefined;
  /** Shorter bones share bodies. Absent: 7% of the skeleton's size. (units) */
  minBoneLength: number | undefined;
  /** Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z. */
  forward: [number, number, number] | undefined;
  /** Of every body. */
  friction: number;
  /** The game's own number for what they are made of. */
  surface: number;
  /** The one layer that they are in. */
  layer: number;
  /** List their contacts. A pair is listed if either side asks. */
  reportContacts: boolean;
  /** Of every joint while driven. At 1 it can lift eight times what hangs from it. */
  strength: number;
  /** For each bone, a factor on the `strength` of its joint. Empty: 1 for all. */
  strengths: Float32Array;
  /** How hard the first part is held to its animated place while driven. At 0 it can fall over. */
  rootStrength: number;
  /** Of the springs that pull it. (Hz) */
  frequency: number;
  /** Their damping ratio. */
  damping: number;
  /** The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest. */
  jointFriction: number;
  /** Output. Each bone in its parent's space, as the bodies have it. Empty while animated. As `PoseLane` lays them out. */
  pose: Float32Array;
  /** Output. The entities of its parts, parents first. Empty while animated. */
  limbs: Entity[];
}

/** @internal */
export function decodeRagdollRig(from: Reader): RagdollRigData {
  from.skipLength();
  const fields = {
    mode: ragdollModeNames[from.whole()],
    bones: from.list(() => from.whole()),
    skeleton: from.whole(),
    height: from.flag() ? from.number() : undefined,
    mass: from.flag() ? from.number() : undefined,
    minBoneLength: from.flag() ? from.number() : undefined,
    forward: from.flag() ? from.vec3() : undefined,
    friction: from.number(),
    surface: from.whole(),
    layer: from.whole(),
    reportContacts: from.flag(),
    strength: from.number(),
    strengths: from.numbers(),
    rootStrength: from.number(),
    frequency: from.number(),
    damping: from.number(),
    jointFriction: from.number(),
  };
  from.skipLength();
  return {
    ...fields,
    pose: from.poses(),
    limbs: from.list(() => from.whole()),
  };
}

/** Tells whose limb an entity is. Only a rig gives it. */
export interface RagdollLimbData {
  /** Output. The entity with the rig. */
  rig: Entity;
  /** Output. An index into the skeleton's bones. */
  bone: number;
}

/** @internal */
export function decodeRagdollLimb(from: Reader): RagdollLimbData {
  from.skipLength();
  const fields = {
  };
  from.skipLength();
  return {
    ...fields,
    rig: from.whole(),
    bone: from.whole(),
  };
}

/** Turns a stick into requests to the character controller beside it. */
export interface ThirdPersonController {
  /** Whose forward the stick is read against. Absent: the world's -Z. Default: 0. */
  camera?: Entity | undefined;
  /** At full stick. Absent: 3.2 m/s. (units/s) Null clears it. */
  moveSpeed?: number | null | undefined;
  /** Absent: 24 m/s2. (units/s2) Null clears it. */
  acceleration?: number | null | undefined;
  /** Absent: 32 m/s2. (units/s2) Null clears it. */
  deceleration?: number | null | undefined;
  /** How fast it turns to face where it went. (degrees/s) Default: 720. */
  rotationSpeed?: number | undefined;
  /** 0 cannot jump. (units/s) Default: 0. */
  jumpSpeed?: number | undefined;
  /** The share of acceleration and deceleration that it has off the floor. Default: 0.3. */
  airControl?: number | undefined;
  /** How long after walking off an edge it can still jump. (s) Default: 0.12. */
  coyoteTime?: number | undefined;
  /** How long a press waits for the floor. (s) Default: 0.14. */
  jumpBuffer?: number | undefined;
  /** Input, -1 to 1. It holds until replaced. Default: 0. */
  stickRight?: number | undefined;
  /** Likewise. A stick longer than 1 counts as 1. Default: 0. */
  stickForward?: number | undefined;
  /** Input: one press, which the next step clears. Default: false. */
  jump?: boolean | undefined;
}

function editThirdPersonController(out: Writer, it: Like<ThirdPersonController>): void {
  out.only(it, list23);
  const at = out.reserve(1);
  let given = 0;
  if (it.camera !== undefined) { given |= 1 << 0; out.whole('camera', it.camera); }
  if (it.moveSpeed !== undefined) { given |= 1 << 1; if (out.given(it.moveSpeed)) out.number('moveSpeed', it.moveSpeed); }
  if (it.acceleration !== undefined) { given |= 1 << 2; if (out.given(it.acceleration)) out.number('acceleration', it.acceleration); }
  if (it.deceleration !== undefined) { given |= 1 << 3; if (out.given(it.deceleration)) out.number('deceleration', it.deceleration); }
  if (it.rotationSpeed !== undefined) { given |= 1 << 4; out.number('rotationSpeed', it.rotationSpeed); }
  if (it.jumpSpeed !== undefined) { given |= 1 << 5; out.number('jumpSpeed', it.jumpSpeed); }
  if (it.airControl !== undefined) { given |= 1 << 6; out.number('airControl', it.airControl); }
  if (it.coyoteTime !== undefined) { given |= 1 << 7; out.number('coyoteTime', it.coyoteTime); }
  if (it.jumpBuffer !== undefined) { given |= 1 << 8; out.number('jumpBuffer', it.jumpBuffer); }
  if (it.stickRight !== undefined) { given |= 1 << 9; out.number('stickRight', it.stickRight); }
  if (it.stickForward !== undefined) { given |= 1 << 10; out.number('stickForward', it.stickForward); }
  if (it.jump !== undefined) { given |= 1 << 11; out.flag('jump', it.jump); }
  out.words[at] = given;
}

/** Turns a stick into requests to the character controller beside it. */
export interface ThirdPersonControllerData {
  /** Whose forward the stick is read against. Absent: the world's -Z. */
  camera: Entity;
  /** At full stick. Absent: 3.2 m/s. (units/s) */
  moveSpeed: number | undefined;
  /** Absent: 24 m/s2. (units/s2) */
  acceleration: number | undefined;
  /** Absent: 32 m/s2. (units/s2) */
  deceleration: number | undefined;
  /** How fast it turns to face where it went. (degrees/s) */
  rotationSpeed: number;
  /** 0 cannot jump. (units/s) */
  jumpSpeed: number;
  /** The share of acceleration and deceleration that it has off the floor. */
  airControl: number;
  /** How long after walking off an edge it can still jump. (s) */
  coyoteTime: number;
  /** How long a press waits for the floor. (s) */
  jumpBuffer: number;
  /** Input, -1 to 1. It holds until replaced. */
  stickRight: number;
  /** Likewise. A stick longer than 1 counts as 1. */
  stickForward: number;
  /** Input: one press, which the next step clears. */
  jump: boolean;
  /** Output. For the animator: the level speed that it reached. (units/s) */
  speed: number;
  /** Output. It began a jump in the last step. */
  jumped: boolean;
}

/** @internal */
export function decodeThirdPersonController(from: Reader): ThirdPersonControllerData {
  from.skipLength();
  const fields = {
    camera: from.whole(),
    moveSpeed: from.flag() ? from.number() : undefined,
    acceleration: from.flag() ? from.number() : undefined,
    deceleration: from.flag() ? from.number() : undefined,
    rotationSpeed: from.number(),
    jumpSpeed: from.number(),
    airControl: from.number(),
    coyoteTime: from.number(),
    jumpBuffer: from.number(),
    stickRight: from.number(),
    stickForward: from.number(),
    jump: from.flag(),
  };
  from.skipLength();
  return {
    ...fields,
    speed: from.number(),
    jumped: from.flag(),
  };
}

/** Keeps its entity's transform looking at a target, in front of whatever is between. */
export interface ThirdPersonCamera {
  /** What it follows. A new component must have it. */
  target?: Entity | undefined;
  /** From the pivot to the eye. Absent: 4.2 m. (units) Null clears it. */
  distance?: number | null | undefined;
  /** Input. 0 looks along -Z, and more turns left. (degrees) Default: 0. */
  yaw?: number | undefined;
  /** Input. More looks down. Each step clamps it. (degrees) Default: 15. */
  pitch?: number | undefined;
  /** The least and greatest pitch. (degrees) Default: [-30, 70]. */
  pitchLimits?: Interval | undefined;
  /** Above the target's origin. Absent: 0.9 m. (units) Null clears it. */
  pivotHeight?: number | null | undefined;
  /** Of the sphere that is swept from the pivot to the eye. Absent: 0.15 m. (units) Null clears it. */
  probeRadius?: number | null | undefined;
  /** A bit for each layer that pulls it in. 0 is every layer. Default: 0. */
  layers?: number | undefined;
}

function editThirdPersonCamera(out: Writer, it: Like<ThirdPersonCamera>): void {
  out.only(it, list24);
  const at = out.reserve(1);
  let given = 0;
  if (it.target !== undefined) { given |= 1 << 0; out.whole('target', it.target); }
  if (it.distance !== undefined) { given |= 1 << 1; if (out.given(it.distance)) out.number('distance', it.distance); }
  if (it.yaw !== undefined) { given |= 1 << 2; out.number('yaw', it.yaw); }
  if (it.pitch !== undefined) { given |= 1 << 3; out.number('pitch', it.pitch); }
  if (it.pitchLimits !== undefined) { given |= 1 << 4; out.interval('pitchLimits', it.pitchLimits); }
  if (it.pivotHeight !== undefined) { given |= 1 << 5; if (out.given(it.pivotHeight)) out.number('pivotHeight', it.pivotHeight); }
  if (it.probeRadius !== undefined) { given |= 1 << 6; if (out.given(it.probeRadius)) out.number('probeRadius', it.probeRadius); }
  if (it.layers !== undefined) { given |= 1 << 7; out.bits('layers', it.layers); }
  out.words[at] = given;
}

/** Keeps its entity's transform looking at a target, in front of whatever is between. */
export interface ThirdPersonCameraData {
  /** What it follows. */
  target: Entity;
  /** From the pivot to the eye. Absent: 4.2 m. (units) */
  distance: number | undefined;
  /** Input. 0 looks along -Z, and more turns left. (degrees) */
  yaw: number;
  /** Input. More looks down. Each step clamps it. (degrees) */
  pitch: number;
  /** The least and greatest pitch. (degrees) */
  pitchLimits: [number, number];
  /** Above the target's origin. Absent: 0.9 m. (units) */
  pivotHeight: number | undefined;
  /** Of the sphere that is swept from the pivot to the eye. Absent: 0.15 m. (units) */
  probeRadius: number | undefined;
  /** A bit for each layer that pulls it in. 0 is every layer. */
  layers: number;
}

/** @internal */
export function decodeThirdPersonCamera(from: Reader): ThirdPersonCameraData {
  from.skipLength();
  return {
    target: from.whole(),
    distance: from.flag() ? from.number() : undefined,
    yaw: from.number(),
    pitch: from.number(),
    pitchLimits: from.interval(),
    pivotHeight: from.flag() ? from.number() : undefined,
    probeRadius: from.flag() ? from.number() : undefined,
    layers: from.whole(),
  };
}

/** Runs a joint's motor one way while this entity's sensor holds a character, and else the other. */
export interface MotorSwitch {
  /** An entity with a hinge or a slider that has a motor. A new component must have it. */
  joint?: Entity | undefined;
  /** Its `motorSpeed` with a character inside. (units/s or rad/s) A new component must have it. */
  onSpeed?: number | undefined;
  /** Its `motorSpeed` with none. (units/s or rad/s) Default: 0. */
  offSpeed?: number | undefined;
}

function editMotorSwitch(out: Writer, it: Like<MotorSwitch>): void {
  out.only(it, list25);
  const at = out.reserve(1);
  let given = 0;
  if (it.joint !== undefined) { given |= 1 << 0; out.whole('joint', it.joint); }
  if (it.onSpeed !== undefined) { given |= 1 << 1; out.number('onSpeed', it.onSpeed); }
  if (it.offSpeed !== undefined) { given |= 1 << 2; out.number('offSpeed', it.offSpeed); }
  out.words[at] = given;
}

/** Runs a joint's motor one way while this entity's sensor holds a character, and else the other. */
export interface MotorSwitchData {
  /** An entity with a hinge or a slider that has a motor. */
  joint: Entity;
  /** Its `motorSpeed` with a character inside. (units/s or rad/s) */
  onSpeed: number;
  /** Its `motorSpeed` with none. (units/s or rad/s) */
  offSpeed: number;
  /** Output. The characters in its sensor. */
  visitors: Entity[];
}

/** @internal */
export function decodeMotorSwitch(from: Reader): MotorSwitchData {
  from.skipLength();
  const fields = {
    joint: from.whole(),
    onSpeed: from.number(),
    offSpeed: from.number(),
  };
  from.skipLength();
  return {
    ...fields,
    visitors: from.list(() => from.whole()),
  };
}

/** Moves entities by a clip's tracks, and gives its beats to the melee attack beside it. */
export interface ClipPlayer {
  /** What it plays. Positions are in world units. A new component must have it. */
  clip?: Asset | undefined;
  /** The entity for each track's `node`. A track without one is skipped. Default: []. */
  nodes?: Uint32Array | readonly Entity[] | undefined;
  /** Set it to play. At the end of a clip that does not loop, it clears and `time` returns to 0. Default: false. */
  playing?: boolean | undefined;
  /** Start again at the end. Default: false. */
  loop?: boolean | undefined;
  /** Seconds of clip in a second. Default: 1. */
  speed?: number | undefined;
  /** How far it has played. (s) Default: 0. */
  time?: number | undefined;
}

function editClipPlayer(out: Writer, it: Like<ClipPlayer>): void {
  out.only(it, list26);
  const at = out.reserve(1);
  let given = 0;
  if (it.clip !== undefined) { given |= 1 << 0; out.whole('clip', it.clip); }
  if (it.nodes !== undefined) { given |= 1 << 1; out.wholes('nodes', it.nodes); }
  if (it.playing !== undefined) { given |= 1 << 2; out.flag('playing', it.playing); }
  if (it.loop !== undefined) { given |= 1 << 3; out.flag('loop', it.loop); }
  if (it.speed !== undefined) { given |= 1 << 4; out.number('speed', it.speed); }
  if (it.time !== undefined) { given |= 1 << 5; out.number('time', it.time); }
  out.words[at] = given;
}

/** Moves entities by a clip's tracks, and gives its beats to the melee attack beside it. */
export interface ClipPlayerData {
  /** What it plays. Positions are in world units. */
  clip: Asset;
  /** The entity for each track's `node`. A track without one is skipped. */
  nodes: Entity[];
  /** Set it to play. At the end of a clip that does not loop, it clears and `time` returns to 0. */
  playing: boolean;
  /** Start again at the end. */
  loop: boolean;
  /** Seconds of clip in a second. */
  speed: number;
  /** How far it has played. (s) */
  time: number;
}

/** @internal */
export function decodeClipPlayer(from: Reader): ClipPlayerData {
  from.skipLength();
  return {
    clip: from.whole(),
    nodes: from.list(() => from.whole()),
    playing: from.flag(),
    loop: from.flag(),
    speed: from.number(),
    time: from.number(),
  };
}

/** Tests a sphere on each `hit` beat, and sends damage to each target once a swing. */
export interface MeleeAttack {
  /** Absent: 0.6 m. (units) Null clears it. */
  radius?: number | null | undefined;
  /** What a blow takes off. Default: 25. */
  damage?: number | undefined;
  /** A bit for each layer that it reaches. 0 is every layer. Default: 0. */
  layers?: number | undefined;
  /** The socket that the sphere is centred on. Absent: this entity. Default: 0. */
  anchor?: Entity | undefined;
  /** No blow lands where another body is between the attacker and the point. Default: false. */
  blockedByCover?: boolean | undefined;
}

function editMeleeAttack(out: Writer, it: Like<MeleeAttack>): void {
  out.only(it, list27);
  const at = out.reserve(1);
  let given = 0;
  if (it.radius !== undefined) { given |= 1 << 0; if (out.given(it.radius)) out.number('radius', it.radius); }
  if (it.damage !== undefined) { given |= 1 << 1; out.number('damage', it.damage); }
  if (it.layers !== undefined) { given |= 1 << 2; out.bits('layers', it.layers); }
  if (it.anchor !== undefined) { given |= 1 << 3; out.whole('anchor', it.anchor); }
  if (it.blockedByCover !== undefined) { given |= 1 << 4; out.flag('blockedByCover', it.blockedByCover); }
  out.words[at] = given;
}

/** Tests a sphere on each `hit` beat, and sends damage to each target once a swing. */
export interface MeleeAttackData {
  /** Absent: 0.6 m. (units) */
  radius: number | undefined;
  /** What a blow takes off. */
  damage: number;
  /** A bit for each layer that it reaches. 0 is every layer. */
  layers: number;
  /** The socket that the sphere is centred on. Absent: this entity. */
  anchor: Entity;
  /** No blow lands where another body is between the attacker and the point. */
  blockedByCover: boolean;
  /** Output. The live swing, or 0. */
  attackId: number;
  /** Output. How many targets the live or last swing landed on. */
  hitCount: number;
}

/** @internal */
export function decodeMeleeAttack(from: Reader): MeleeAttackData {
  from.skipLength();
  const fields = {
    radius: from.flag() ? from.number() : undefined,
    damage: from.number(),
    layers: from.whole(),
    anchor: from.whole(),
    blockedByCover: from.flag(),
  };
  from.skipLength();
  return {
    ...fields,
    attackId: from.whole(),
    hitCount: from.whole(),
  };
}

/** Lets an entity be hurt. Only the damage bus writes it. */
export interface Health {
  /** Blows keep it between 0 and `max`. Default: 100. */
  current?: number | undefined;
  /** The most that healing gives. Default: 100. */
  max?: number | undefined;
}

function editHealth(out: Writer, it: Like<Health>): void {
  out.only(it, list28);
  const at = out.reserve(1);
  let given = 0;
  if (it.current !== undefined) { given |= 1 << 0; out.number('current', it.current); }
  if (it.max !== undefined) { given |= 1 << 1; out.number('max', it.max); }
  out.words[at] = given;
}

/** Lets an entity be hurt. Only the damage bus writes it. */
export interface HealthData {
  /** Blows keep it between 0 and `max`. */
  current: number;
  /** The most that healing gives. */
  max: number;
}

/** @internal */
export function decodeHealth(from: Reader): HealthData {
  from.skipLength();
  return {
    current: from.number(),
    max: from.number(),
  };
}

/** Blows on the health beside it push a ragdoll, which falls when that health runs out. */
export interface RagdollReaction {
  /** The entity with the `ragdoll-rig`. Absent: this one. Default: 0. */
  rig?: Entity | undefined;
  /** What a blow gives the limbs near it, away from its source, for each point of damage. (N s) Default: 3. */
  impulsePerDamage?: number | undefined;
  /** While its health is 0, the ragdoll is limp and this entity's own body is disabled. Default: true. */
  falls?: boolean | undefined;
}

function editRagdollReaction(out: Writer, it: Like<RagdollReaction>): void {
  out.only(it, list29);
  const at = out.reserve(1);
  let given = 0;
  if (it.rig !== undefined) { given |= 1 << 0; out.whole('rig', it.rig); }
  if (it.impulsePerDamage !== undefined) { given |= 1 << 1; out.number('impulsePerDamage', it.impulsePerDamage); }
  if (it.falls !== undefined) { given |= 1 << 2; out.flag('falls', it.falls); }
  out.words[at] = given;
}

/** Blows on the health beside it push a ragdoll, which falls when that health runs out. */
export interface RagdollReactionData {
  /** The entity with the `ragdoll-rig`. Absent: this one. */
  rig: Entity;
  /** What a blow gives the limbs near it, away from its source, for each point of damage. (N s) */
  impulsePerDamage: number;
  /** While its health is 0, the ragdoll is limp and this entity's own body is disabled. */
  falls: boolean;
}

/** @internal */
export function decodeRagdollReaction(from: Reader): RagdollReactionData {
  from.skipLength();
  return {
    rig: from.whole(),
    impulsePerDamage: from.number(),
    falls: from.flag(),
  };
}

/** Components to add or change. A field that is left out stays as it is, and null removes a component. */
export interface Components {
  /** What people call an entity. Physics does not read it. */
  name?: string | null | undefined;
  /** Places an entity in another's space. */
  parent?: Entity | null | undefined;
  /** Where an entity is, in its parent's space. */
  transform?: Like<Transform> | null | undefined;
  /** How viewers draw an entity, and its children that have none. */
  tint?: Like<Vec3> | null | undefined;
  /** A body, made of its own collider and those of its children that have no body. */
  rigidBody?: Like<RigidBody> | null | undefined;
  /** A box about the origin. */
  boxCollider?: Like<BoxCollider> | null | undefined;
  /** A sphere about the origin. */
  sphereCollider?: Like<SphereCollider> | null | undefined;
  /** One-sided triangles. It makes its body static. */
  meshCollider?: Like<MeshCollider> | null | undefined;
  /** The smallest convex solid around a mesh. */
  convexCollider?: Like<ConvexCollider> | null | undefined;
  /** An upright capsule, 2 * (halfHeight + radius) tall. */
  capsuleCollider?: Like<CapsuleCollider> | null | undefined;
  /** An upright cylinder or cone about the origin. */
  cylinderCollider?: Like<CylinderCollider> | null | undefined;
  /** Fills the sensor collider beside it, so that bodies float. The surface is the sensor's top. */
  fluid?: Like<Fluid> | null | undefined;
  /** Lets this entity's body or character pass through some others, with no events. */
  ignoreCollisions?: Uint32Array | readonly Entity[] | null | undefined;
  /** An upright capsule that walks, about the origin. It replaces a rigid body. */
  characterController?: Like<CharacterController> | null | undefined;
  /** A shared point, free to turn. */
  pointJoint?: Like<PointJoint> | null | undefined;
  /** One axis of rotation. */
  hingeJoint?: Like<HingeJoint> | null | undefined;
  /** One axis of travel. */
  sliderJoint?: Like<SliderJoint> | null | undefined;
  /** A rope, a rod or a spring. */
  distanceJoint?: Like<DistanceJoint> | null | undefined;
  /** Two bodies that move as one. */
  fixedJoint?: Like<FixedJoint> | null | undefined;
  /** Limits and drives each slide and turn on its own. */
  sixAxisJoint?: Like<SixAxisJoint> | null | undefined;
  /** Puts wheels under the dynamic rigid body beside it. Forward is its +Z, and up its +Y. */
  vehicle?: Like<Vehicle> | null | undefined;
  /** The controls of the vehicle beside it. They are read every step. */
  vehicleInput?: Like<VehicleInput> | null | undefined;
  /** A skeleton in this entity's space, which can become a ragdoll. It is read every step. */
  ragdollRig?: Like<RagdollRig> | null | undefined;
  /** Turns a stick into requests to the character controller beside it. */
  thirdPersonController?: Like<ThirdPersonController> | null | undefined;
  /** Keeps its entity's transform looking at a target, in front of whatever is between. */
  thirdPersonCamera?: Like<ThirdPersonCamera> | null | undefined;
  /** Runs a joint's motor one way while this entity's sensor holds a character, and else the other. */
  motorSwitch?: Like<MotorSwitch> | null | undefined;
  /** Moves entities by a clip's tracks, and gives its beats to the melee attack beside it. */
  clipPlayer?: Like<ClipPlayer> | null | undefined;
  /** Tests a sphere on each `hit` beat, and sends damage to each target once a swing. */
  meleeAttack?: Like<MeleeAttack> | null | undefined;
  /** Lets an entity be hurt. Only the damage bus writes it. */
  health?: Like<Health> | null | undefined;
  /** Blows on the health beside it push a ragdoll, which falls when that health runs out. */
  ragdollReaction?: Like<RagdollReaction> | null | undefined;
}

/** What `get` gives for each component. */
export interface ComponentData {
  /** What people call an entity. Physics does not read it. */
  name: string;
  /** Places an entity in another's space. */
  parent: Entity;
  /** Where an entity is, in its parent's space. */
  transform: TransformData;
  /** How viewers draw an entity, and its children that have none. */
  tint: [number, number, number];
  /** A body, made of its own collider and those of its children that have no body. */
  rigidBody: RigidBodyData;
  /** A box about the origin. */
  boxCollider: BoxColliderData;
  /** A sphere about the origin. */
  sphereCollider: SphereColliderData;
  /** One-sided triangles. It makes its body static. */
  meshCollider: MeshColliderData;
  /** The smallest convex solid around a mesh. */
  convexCollider: ConvexColliderData;
  /** An upright capsule, 2 * (halfHeight + radius) tall. */
  capsuleCollider: CapsuleColliderData;
  /** An upright cylinder or cone about the origin. */
  cylinderCollider: CylinderColliderData;
  /** Fills the sensor collider beside it, so that bodies float. The surface is the sensor's top. */
  fluid: FluidData;
  /** Lets this entity's body or character pass through some others, with no events. */
  ignoreCollisions: Entity[];
  /** An upright capsule that walks, about the origin. It replaces a rigid body. */
  characterController: CharacterControllerData;
  /** A shared point, free to turn. */
  pointJoint: PointJointData;
  /** One axis of rotation. */
  hingeJoint: HingeJointData;
  /** One axis of travel. */
  sliderJoint: SliderJointData;
  /** A rope, a rod or a spring. */
  distanceJoint: DistanceJointData;
  /** Two bodies that move as one. */
  fixedJoint: FixedJointData;
  /** Limits and drives each slide and turn on its own. */
  sixAxisJoint: SixAxisJointData;
  /** Puts wheels under the dynamic rigid body beside it. Forward is its +Z, and up its +Y. */
  vehicle: VehicleData;
  /** The controls of the vehicle beside it. They are read every step. */
  vehicleInput: VehicleInputData;
  /** A skeleton in this entity's space, which can become a ragdoll. It is read every step. */
  ragdollRig: RagdollRigData;
  /** Tells whose limb an entity is. Only a rig gives it. */
  ragdollLimb: RagdollLimbData;
  /** Turns a stick into requests to the character controller beside it. */
  thirdPersonController: ThirdPersonControllerData;
  /** Keeps its entity's transform looking at a target, in front of whatever is between. */
  thirdPersonCamera: ThirdPersonCameraData;
  /** Runs a joint's motor one way while this entity's sensor holds a character, and else the other. */
  motorSwitch: MotorSwitchData;
  /** Moves entities by a clip's tracks, and gives its beats to the melee attack beside it. */
  clipPlayer: ClipPlayerData;
  /** Tests a sphere on each `hit` beat, and sends damage to each target once a swing. */
  meleeAttack: MeleeAttackData;
  /** Lets an entity be hurt. Only the damage bus writes it. */
  health: HealthData;
  /** Blows on the health beside it push a ragdoll, which falls when that health runs out. */
  ragdollReaction: RagdollReactionData;
}

/** @internal */
export const componentTypes = {
  name: { code: 0, only: 'text', decode: (from: Reader) => (from.skipLength(), from.text()), edit: editEntityName },
  parent: { code: 1, only: 'entity', decode: (from: Reader) => (from.skipLength(), from.whole()), edit: editParent },
  transform: { code: 2, decode: decodeTransform, edit: editTransform },
  tint: { code: 3, only: 'color', decode: (from: Reader) => (from.skipLength(), from.vec3()), edit: editTint },
  rigidBody: { code: 4, decode: decodeRigidBody, edit: editRigidBody },
  boxCollider: { code: 5, decode: decodeBoxCollider, edit: editBoxCollider },
  sphereCollider: { code: 6, decode: decodeSphereCollider, edit: editSphereCollider },
  meshCollider: { code: 7, decode: decodeMeshCollider, edit: editMeshCollider },
  convexCollider: { code: 8, decode: decodeConvexCollider, edit: editConvexCollider },
  capsuleCollider: { code: 9, decode: decodeCapsuleCollider, edit: editCapsuleCollider },
  cylinderCollider: { code: 10, decode: decodeCylinderCollider, edit: editCylinderCollider },
  fluid: { code: 11, decode: decodeFluid, edit: editFluid },
  ignoreCollisions: { code: 12, only: 'entities', decode: (from: Reader) => (from.skipLength(), from.list(() => from.whole())), edit: editIgnoreCollisions },
  characterController: { code: 13, decode: decodeCharacterController, edit: editCharacterController },
  pointJoint: { code: 14, decode: decodePointJoint, edit: editPointJoint },
  hingeJoint: { code: 15, decode: decodeHingeJoint, edit: editHingeJoint },
  sliderJoint: { code: 16, decode: decodeSliderJoint, edit: editSliderJoint },
  distanceJoint: { code: 17, decode: decodeDistanceJoint, edit: editDistanceJoint },
  fixedJoint: { code: 18, decode: decodeFixedJoint, edit: editFixedJoint },
  sixAxisJoint: { code: 19, decode: decodeSixAxisJoint, edit: editSixAxisJoint },
  vehicle: { code: 20, decode: decodeVehicle, edit: editVehicle },
  vehicleInput: { code: 21, decode: decodeVehicleInput, edit: editVehicleInput },
  ragdollRig: { code: 22, decode: decodeRagdollRig, edit: editRagdollRig },
  ragdollLimb: { code: 23, decode: decodeRagdollLimb },
  thirdPersonController: { code: 24, decode: decodeThirdPersonController, edit: editThirdPersonController },
  thirdPersonCamera: { code: 25, decode: decodeThirdPersonCamera, edit: editThirdPersonCamera },
  motorSwitch: { code: 26, decode: decodeMotorSwitch, edit: editMotorSwitch },
  clipPlayer: { code: 27, decode: decodeClipPlayer, edit: editClipPlayer },
  meleeAttack: { code: 28, decode: decodeMeleeAttack, edit: editMeleeAttack },
  health: { code: 29, decode: decodeHealth, edit: editHealth },
  ragdollReaction: { code: 30, decode: decodeRagdollReaction, edit: editRagdollReaction },
};

/** @internal */
export const componentCodes = { spawn: 109, set: 112, get: 113, };

/** How components are translated for the world. */
export interface PhysicsSettings {
  /** Scales lengths and speeds. Directions, masses, forces and the world's own settings stay in SI. Default: 1. */
  unitsPerMetre?: number | undefined;
  /** For each of up to 32 layers, a bit for each that it meets; all, if absent. Both sides must agree. Default: []. */
  layerMasks?: Uint32Array | Uint16Array | readonly number[] | undefined;
  /** Entities take free body and joint ids from here up. Default: 1. */
  firstId?: number | undefined;
}

/** @internal */
export function writePhysicsSettings(out: Writer, it: Like<PhysicsSettings>): void {
  out.only(it, list30);
  out.number('unitsPerMetre', it.unitsPerMetre ?? 1);
  out.bitSets('layerMasks', it.layerMasks ?? list31);
  out.whole('firstId', it.firstId ?? 1);
}

/** @internal */
export function physicsCreate(world: Resource, settings: Like<PhysicsSettings> = {}): Handle {
  const out = begin();
  out.record('settings', settings, writePhysicsSettings);
  const from = call(world.backend, 100, world.handle);
  return from.handle;
}

/** How components are translated for the world. */
export interface PhysicsSettingsData {
  /** Scales lengths and speeds. Directions, masses, forces and the world's own settings stay in SI. */
  unitsPerMetre: number;
  /** For each of up to 32 layers, a bit for each that it meets; all, if absent. Both sides must agree. */
  layerMasks: Uint32Array;
  /** Entities take free body and joint ids from here up. */
  firstId: number;
}

/** @internal */
export function decodePhysicsSettings(from: Reader): PhysicsSettingsData {
  from.skipLength();
  return {
    unitsPerMetre: from.number(),
    layerMasks: from.wholes(),
    firstId: from.whole(),
  };
}

/** @internal */
export function decodeStepReport(from: Reader): StepReport {
  from.skipLength();
  return {
    contactsOverflowed: from.flag(),
    droppedEvents: from.whole(),
    warning: from.text(),
  };
}

/** @internal */
export function physicsStep(physics: Resource): StepReport {
  begin();
  const from = call(physics.backend, 102, physics.handle);
  return decodeStepReport(from);
}

/** @internal */
export function physicsBeforeStep(physics: Resource): void {
  begin();
  call(physics.backend, 103, physics.handle);
}

/** @internal */
export function physicsSave(physics: Resource): Handle {
  begin();
  const from = call(physics.backend, 106, physics.handle);
  return from.handle;
}

/** @internal */
export function physicsRestore(physics: Resource, checkpoint: Resource): void {
  begin();
  call(physics.backend, 107, physics.handle, checkpoint.handleFor(physics.backend, 'checkpoint'));
}

/** @internal */
export function checkpointSnapshot(checkpoint: Resource): Handle {
  begin();
  const from = call(checkpoint.backend, 108, checkpoint.handle);
  return from.handle;
}

/** @internal */
export function physicsEntitiesWith(physics: Resource, component: number): Entity[] {
  const out = begin();
  out.whole('component', component);
  const from = call(physics.backend, 114, physics.handle);
  return from.list(() => from.whole());
}

/** @internal */
export function physicsBeginEdit(physics: Resource): void {
  begin();
  call(physics.backend, 115, physics.handle);
}

/** A component that could not be followed as written. */
export interface Problem {
  /** Whose it is. */
  entity: Entity;
  /** It names the component, the field and the cause. */
  message: string;
  /** It was approximated. Otherwise it was refused. */
  warning: boolean;
}

/** @internal */
export function decodeProblem(from: Reader): Problem {
  from.skipLength();
  return {
    entity: from.whole(),
    message: from.text(),
    warning: from.flag(),
  };
}

/** @internal */
export function physicsEndEdit(physics: Resource, keep: boolean): Problem | undefined {
  const out = begin();
  out.flag('keep', keep);
  const from = call(physics.backend, 116, physics.handle);
  return from.flag() ? decodeProblem(from) : undefined;
}

/** The geometry of mesh and convex colliders. */
export interface TriangleMesh {
  /** The corners. (units) Three numbers each. */
  vertices: Float32Array | readonly number[];
  /** Three corners a triangle, counter-clockwise from the front. Default: []. */
  indices?: Uint32Array | Uint16Array | readonly number[] | undefined;
  /** One for each triangle. Empty: the collider's. Default: []. */
  surfaces?: Uint32Array | Uint16Array | readonly number[] | undefined;
}

/** @internal */
export function writeTriangleMesh(out: Writer, it: Like<TriangleMesh>): void {
  out.only(it, list32);
  out.vec3s('vertices', it.vertices);
  out.wholes('indices', it.indices ?? list31);
  out.wholes('surfaces', it.surfaces ?? list31);
}

/** A joint or socket at rest, in its parent's space. */
export interface ClipNode {
  /** For people to read. Default: ''. */
  name?: string | undefined;
  /** An index into the nodes. Absent: it is a root. */
  parent?: number | undefined;
  /** Where its origin is. Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** How it is turned. Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
  /** On each axis. Default: [1, 1, 1]. */
  scale?: Vec3 | undefined;
}

/** @internal */
export function writeClipNode(out: Writer, it: Like<ClipNode>): void {
  out.only(it, list33);
  out.text('name', it.name ?? '');
  if (out.given(it.parent)) out.whole('parent', it.parent);
  out.vec3('position', it.position ?? list34);
  out.quat('rotation', it.rotation ?? list35);
  out.vec3('scale', it.scale ?? list36);
}

export const clipPropertyNames = ['position', 'rotation', 'scale'] as const;
export type ClipProperty = (typeof clipPropertyNames)[number];

export const interpolationNames = ['step', 'linear', 'cubic'] as const;
export type Interpolation = (typeof interpolationNames)[number];

/** The keys of one property of one node. */
export interface ClipTrack {
  /** The index of the node that it moves. Default: 0. */
  node?: number | undefined;
  /** What it sets, in the parent's space. */
  property: ClipProperty;
  /** How it goes from key to key. Default: 'linear'. */
  interpolation?: Interpolation | undefined;
  /** One for each key, ascending. (s) */
  times: Float32Array | readonly number[];
  /** 3 numbers a key, or 4 for a rotation. A cubic key has three such: in-tangent, value, out-tangent. */
  values: Float32Array | readonly number[];
}

/** @internal */
export function writeClipTrack(out: Writer, it: Like<ClipTrack>): void {
  out.only(it, list37);
  out.whole('node', it.node ?? 0);
  out.choice('property', it.property, clipPropertyNames);
  out.choice('interpolation', it.interpolation ?? 'linear', interpolationNames);
  out.numbers('times', it.times);
  out.numbers('values', it.values);
}

/** A named moment of a clip. */
export interface ClipEvent {
  /** From the start of the clip. (s) */
  time: number;
  /** `attack-start`, `hit` and `attack-end` drive a melee attack. */
  name: string;
}

/** @internal */
export function writeClipEvent(out: Writer, it: Like<ClipEvent>): void {
  out.only(it, list38);
  out.number('time', it.time);
  out.text('name', it.name);
}

/** Keyframed transforms and an event track. */
export interface Clip {
  /** The hierarchy that it was made for. It may be empty. Default: []. */
  nodes?: readonly ClipNode[] | undefined;
  /** For people to read. Default: ''. */
  name?: string | undefined;
  /** Its length. (s) */
  duration: number;
  /** What it moves. Default: []. */
  tracks?: readonly ClipTrack[] | undefined;
  /** Ascending by time, and none after `duration`. Default: []. */
  events?: readonly ClipEvent[] | undefined;
}

/** @internal */
export function writeClip(out: Writer, it: Like<Clip>): void {
  out.only(it, list39);
  out.records('nodes', it.nodes ?? list31, writeClipNode);
  out.text('name', it.name ?? '');
  out.number('duration', it.duration);
  out.records('tracks', it.tracks ?? list31, writeClipTrack);
  out.records('events', it.events ?? list31, writeClipEvent);
}

/** The geometry of mesh and convex colliders. */
export interface TriangleMeshData {
  /** The corners. (units) Three numbers each. */
  vertices: Float32Array;
  /** Three corners a triangle, counter-clockwise from the front. */
  indices: Uint32Array;
  /** One for each triangle. Empty: the collider's. */
  surfaces: Uint32Array;
}

/** @internal */
export function decodeTriangleMesh(from: Reader): TriangleMeshData {
  from.skipLength();
  return {
    vertices: from.vec3s(),
    indices: from.wholes(),
    surfaces: from.wholes(),
  };
}

/** A joint or socket at rest, in its parent's space. */
export interface ClipNodeData {
  /** For people to read. */
  name: string;
  /** An index into the nodes. Absent: it is a root. */
  parent: number | undefined;
  /** Where its origin is. */
  position: [number, number, number];
  /** How it is turned. */
  rotation: [number, number, number, number];
  /** On each axis. */
  scale: [number, number, number];
}

/** @internal */
export function decodeClipNode(from: Reader): ClipNodeData {
  from.skipLength();
  return {
    name: from.text(),
    parent: from.flag() ? from.whole() : undefined,
    position: from.vec3(),
    rotation: from.quat(),
    scale: from.vec3(),
  };
}

/** The keys of one property of one node. */
export interface ClipTrackData {
  /** The index of the node that it moves. */
  node: number;
  /** What it sets, in the parent's space. */
  property: ClipProperty;
  /** How it goes from key to key. */
  interpolation: Interpolation;
  /** One for each key, ascending. (s) */
  times: Float32Array;
  /** 3 numbers a key, or 4 for a rotation. A cubic key has three such: in-tangent, value, out-tangent. */
  values: Float32Array;
}

/** @internal */
export function decodeClipTrack(from: Reader): ClipTrackData {
  from.skipLength();
  return {
    node: from.whole(),
    property: clipPropertyNames[from.whole()],
    interpolation: interpolationNames[from.whole()],
    times: from.numbers(),
    values: from.numbers(),
  };
}

/** A named moment of a clip. */
export interface ClipEventData {
  /** From the start of the clip. (s) */
  time: number;
  /** `attack-start`, `hit` and `attack-end` drive a melee attack. */
  name: string;
}

/** @internal */
export function decodeClipEvent(from: Reader): ClipEventData {
  from.skipLength();
  return {
    time: from.number(),
    name: from.text(),
  };
}

/** Keyframed transforms and an event track. */
export interface ClipData {
  /** The hierarchy that it was made for. It may be empty. */
  nodes: ClipNodeData[];
  /** For people to read. */
  name: string;
  /** Its length. (s) */
  duration: number;
  /** What it moves. */
  tracks: ClipTrackData[];
  /** Ascending by time, and none after `duration`. */
  events: ClipEventData[];
}

/** @internal */
export function decodeClip(from: Reader): ClipData {
  from.skipLength();
  return {
    nodes: from.list(() => decodeClipNode(from)),
    name: from.text(),
    duration: from.number(),
    tracks: from.list(() => decodeClipTrack(from)),
    events: from.list(() => decodeClipEvent(from)),
  };
}

/** Two entities began to touch. */
export interface ContactEnter {
  /** One of them. */
  a: Entity;
  /** The other. */
  b: Entity;
  /** In world space. (units) */
  point: [number, number, number];
  /** Unit, from `a` to `b`. */
  normal: [number, number, number];
  /** What the step applied along the normal. (N s) */
  impulse: number;
  /** What `a` is made of there. */
  surfaceA: number;
  /** What `b` is made of there. */
  surfaceB: number;
}

/** @internal */
export function decodeContactEnter(from: Reader): ContactEnter {
  from.skipLength();
  return {
    a: from.whole(),
    b: from.whole(),
    point: from.vec3(),
    normal: from.vec3(),
    impulse: from.number(),
    surfaceA: from.whole(),
    surfaceB: from.whole(),
  };
}

/** Two entities parted. Either may have been destroyed. */
export interface ContactExit {
  /** One of them. */
  a: Entity;
  /** The other. */
  b: Entity;
}

/** @internal */
export function decodeContactExit(from: Reader): ContactExit {
  from.skipLength();
  return {
    a: from.whole(),
    b: from.whole(),
  };
}

/** Something entered or left a sensor. */
export interface SensorCrossing {
  /** The entity with the sensor collider. */
  sensor: Entity;
  /** What crossed. */
  visitor: Entity;
}

/** @internal */
export function decodeSensorCrossing(from: Reader): SensorCrossing {
  from.skipLength();
  return {
    sensor: from.whole(),
    visitor: from.whole(),
  };
}

/** Of one step. A body that no entity made reads as 0. */
export interface EntityEvents {
  /** Pairs that began to touch. */
  contactEnters: ContactEnter[];
  /** Pairs that parted. Falling asleep is no exit. */
  contactExits: ContactExit[];
  /** What entered a sensor. */
  sensorEnters: SensorCrossing[];
  /** What left one. */
  sensorExits: SensorCrossing[];
  /** The entities whose joint passed its `breakForce`. */
  brokenJoints: Entity[];
}

/** @internal */
export function decodeEntityEvents(from: Reader): EntityEvents {
  from.skipLength();
  return {
    contactEnters: from.list(() => decodeContactEnter(from)),
    contactExits: from.list(() => decodeContactExit(from)),
    sensorEnters: from.list(() => decodeSensorCrossing(from)),
    sensorExits: from.list(() => decodeSensorCrossing(from)),
    brokenJoints: from.list(() => from.whole()),
  };
}

/** @internal */
export function physicsProblems(physics: Resource): Problem[] {
  begin();
  const from = call(physics.backend, 130, physics.handle);
  return from.list(() => decodeProblem(from));
}

/** One blow on the bus. */
export interface DamageData {
  /** The entity with the health. */
  target: Entity;
  /** Who dealt it. */
  source: Entity;
  /** Negative heals. */
  amount: number;
  /** Where it landed, in world space. (units) */
  point: [number, number, number];
  /** The swing that sent it, or 0. */
  attackId: number;
}

/** @internal */
export function decodeDamage(from: Reader): DamageData {
  from.skipLength();
  return {
    target: from.whole(),
    source: from.whole(),
    amount: from.number(),
    point: from.vec3(),
    attackId: from.whole(),
  };
}

/** An event that a clip player passed. */
export interface ClipCue {
  /** The entity with the clip player. */
  player: Entity;
  /** The event's. */
  name: string;
}

/** @internal */
export function decodeClipCue(from: Reader): ClipCue {
  from.skipLength();
  return {
    player: from.whole(),
    name: from.text(),
  };
}

/** Which entities a query finds. */
export interface EntityFilter {
  /** A bit for each layer to find. 0 is every layer. Default: 0. */
  layers?: number | undefined;
  /** Skips the body that this entity has or is part of. Default: 0. */
  exclude?: Entity | undefined;
  /** Find sensors too. Default: false. */
  sensors?: boolean | undefined;
  /** Find the backs of triangles too. Default: false. */
  backFaces?: boolean | undefined;
  /** More to skip in the same way as `exclude`. Default: []. */
  ignore?: Uint32Array | readonly Entity[] | undefined;
}

/** @internal */
export function writeEntityFilter(out: Writer, it: Like<EntityFilter>): void {
  out.only(it, list40);
  out.bits('layers', it.layers ?? 0);
  out.whole('exclude', it.exclude ?? 0);
  out.flag('sensors', it.sensors ?? false);
  out.flag('backFaces', it.backFaces ?? false);
  out.wholes('ignore', it.ignore ?? list31);
}

/** What a query found, in entities and world units. */
export interface EntityHit {
  /** The one with the body; 0 for a body that no entity made. */
  entity: Entity;
  /** The same, or the child whose collider was met. */
  collider: Entity;
  /** In world space. (units) */
  point: [number, number, number];
  /** Unit, out of the body. */
  normal: [number, number, number];
  /** Along a cast, or from an overlap's centre to `point`. (units) */
  distance: number;
  /** The cast began in the body, or the centre is in it. */
  startedInside: boolean;
  /** The game's own number for what `point` is made of. */
  surface: number;
}

/** @internal */
export function decodeEntityHit(from: Reader): EntityHit {
  from.skipLength();
  return {
    entity: from.whole(),
    collider: from.whole(),
    point: from.vec3(),
    normal: from.vec3(),
    distance: from.number(),
    startedInside: from.flag(),
    surface: from.whole(),
  };
}

/** @internal */
export function physicsRaycastBatch(physics: Resource, rays: Float32Array, filter: Like<EntityFilter> = {}): Float32Array {
  const out = begin();
  out.packed('rays', rays, 7);
  out.record('filter', filter, writeEntityFilter);
  const from = call(physics.backend, 135, physics.handle);
  return from.packed(9);
}

export const beatNames = ['attack-start', 'hit', 'attack-end'] as const;
export type Beat = (typeof beatNames)[number];

/** One blow on the bus. */
export interface Damage {
  /** The entity with the health. */
  target: Entity;
  /** Who dealt it. Default: 0. */
  source?: Entity | undefined;
  /** Negative heals. */
  amount: number;
  /** Where it landed, in world space. (units) Default: [0, 0, 0]. */
  point?: Vec3 | undefined;
  /** The swing that sent it, or 0. Default: 0. */
  attackId?: number | undefined;
}

/** @internal */
export function writeDamage(out: Writer, it: Like<Damage>): void {
  out.only(it, list41);
  out.whole('target', it.target);
  out.whole('source', it.source ?? 0);
  out.number('amount', it.amount);
  out.vec3('point', it.point ?? list34);
  out.whole('attackId', it.attackId ?? 0);
}

/** @internal */
export function physicsWorldTransforms(physics: Resource, entities: Uint32Array | readonly Entity[], alpha?: number): Float32Array {
  const out = begin();
  out.wholes('entities', entities);
  if (out.given(alpha)) out.number('alpha', alpha);
  const from = call(physics.backend, 157, physics.handle);
  return from.packed(10);
}

/** @internal */
export function physicsOutlineColliders(physics: Resource): Float32Array {
  begin();
  const from = call(physics.backend, 160, physics.handle);
  return from.packed(8);
}

export abstract class PhysicsMethods {
  /** @internal */
  abstract get resource(): Resource;
  /** @internal Called after a method that may have changed it. */
  abstract changed(): void;

  /** As they were given. */
  get settings(): PhysicsSettingsData {
    begin();
    const from = call(this.resource.backend, 101, this.resource.handle);
    return decodePhysicsSettings(from);
  }

  /** For a loop that steps the world itself: call it after every step. */
  afterStep(): void {
    begin();
    call(this.resource.backend, 104, this.resource.handle);
    this.changed();
  }

  /** Brings changed components into the world now, for queries to see. Each step does too. */
  sync(): void {
    begin();
    call(this.resource.backend, 105, this.resource.handle);
    this.changed();
  }

  /** Destroys an entity. Its children become roots. */
  despawn(entity: Entity): void {
    const out = begin();
    out.whole('entity', entity);
    call(this.resource.backend, 110, this.resource.handle);
    this.changed();
  }

  /** Whether an entity is alive. */
  exists(entity: Entity): boolean {
    const out = begin();
    out.whole('entity', entity);
    const from = call(this.resource.backend, 111, this.resource.handle);
    return from.flag();
  }

  /** For a ragdoll rig with no bone entities: each bone in its parent's space, as the animation has it. */
  setRigAnimation(entity: Entity, bones: Float32Array | readonly number[]): void {
    const out = begin();
    out.whole('entity', entity);
    out.poses('bones', bones);
    call(this.resource.backend, 117, this.resource.handle);
    this.changed();
  }

  /** Keeps a mesh, in world units, for any number of colliders. */
  addMesh(mesh: Like<TriangleMesh>): Asset {
    const out = begin();
    out.record('mesh', mesh, writeTriangleMesh);
    const from = call(this.resource.backend, 118, this.resource.handle);
    this.changed();
    return from.whole();
  }

  /** Keeps a clip, in world units, for any number of clip players. */
  addClip(clip: Like<Clip>): Asset {
    const out = begin();
    out.record('clip', clip, writeClip);
    const from = call(this.resource.backend, 119, this.resource.handle);
    this.changed();
    return from.whole();
  }

  /** Keeps a skeleton, in world units, for any number of ragdoll rigs. */
  addSkeleton(skeleton: Like<Skeleton>): Asset {
    const out = begin();
    out.record('skeleton', skeleton, writeSkeleton);
    const from = call(this.resource.backend, 120, this.resource.handle);
    this.changed();
    return from.whole();
  }

  /** Frees a mesh, clip or skeleton once no component or checkpoint holds it. */
  removeAsset(asset: number): void {
    const out = begin();
    out.whole('asset', asset);
    call(this.resource.backend, 121, this.resource.handle);
    this.changed();
  }

  /** A copy of a mesh that it keeps. */
  mesh(asset: number): TriangleMeshData {
    const out = begin();
    out.whole('asset', asset);
    const from = call(this.resource.backend, 122, this.resource.handle);
    return decodeTriangleMesh(from);
  }

  /** A copy of a clip that it keeps. */
  clip(asset: number): ClipData {
    const out = begin();
    out.whole('asset', asset);
    const from = call(this.resource.backend, 123, this.resource.handle);
    return decodeClip(from);
  }

  /** A copy of a skeleton that it keeps. */
  skeleton(asset: number): SkeletonData {
    const out = begin();
    out.whole('asset', asset);
    const from = call(this.resource.backend, 124, this.resource.handle);
    return decodeSkeleton(from);
  }

  /** A figure that stands on the origin and faces +Z. By default it is 1.8 m tall. */
  humanSkeleton(height?: number): SkeletonData {
    const out = begin();
    if (out.given(height)) out.number('height', height);
    const from = call(this.resource.backend, 125, this.resource.handle);
    return decodeSkeleton(from);
  }

  /** Makes an entity at rest for each of a clip's nodes, for a clip player's `nodes`. */
  spawnNodes(clip: Asset, parent: Entity): Entity[] {
    const out = begin();
    out.whole('clip', clip);
    out.whole('parent', parent);
    const from = call(this.resource.backend, 126, this.resource.handle);
    this.changed();
    return from.list(() => from.whole());
  }

  /** Sets the transforms of those entities as a clip has them at a time, in seconds. */
  poseNodes(clip: Asset, nodes: Uint32Array | readonly Entity[], time: number): void {
    const out = begin();
    out.whole('clip', clip);
    out.wholes('nodes', nodes);
    out.number('time', time);
    call(this.resource.backend, 127, this.resource.handle);
    this.changed();
  }

  /** Of the last step. */
  get events(): EntityEvents {
    begin();
    const from = call(this.resource.backend, 128, this.resource.handle);
    return decodeEntityEvents(from);
  }

  /** Whose transform the last step wrote. */
  get moved(): Entity[] {
    begin();
    const from = call(this.resource.backend, 129, this.resource.handle);
    return from.list(() => from.whole());
  }

  /** The blows that landed in the last step, in the order that they were sent. */
  get blows(): DamageData[] {
    begin();
    const from = call(this.resource.backend, 131, this.resource.handle);
    return from.list(() => decodeDamage(from));
  }

  /** The events that clip players passed in the last step, beats included. */
  get cues(): ClipCue[] {
    begin();
    const from = call(this.resource.backend, 132, this.resource.handle);
    return from.list(() => decodeClipCue(from));
  }

  /** The nearest entity on a line. Like every query here, it is in world units. */
  raycast(ray: Like<Ray>, filter: Like<EntityFilter> = {}): EntityHit | undefined {
    const out = begin();
    out.record('ray', ray, writeRay);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 133, this.resource.handle);
    return from.flag() ? decodeEntityHit(from) : undefined;
  }

  /** One hit for each body on a line, nearest first. */
  raycastAll(ray: Like<Ray>, filter: Like<EntityFilter> = {}): EntityHit[] {
    const out = begin();
    out.record('ray', ray, writeRay);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 134, this.resource.handle);
    return from.list(() => decodeEntityHit(from));
  }

  /** The first entity that a moving sphere would meet. */
  sphereCast(cast: Like<SphereCast>, filter: Like<EntityFilter> = {}): EntityHit | undefined {
    const out = begin();
    out.record('cast', cast, writeSphereCast);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 136, this.resource.handle);
    return from.flag() ? decodeEntityHit(from) : undefined;
  }

  /** The nearest surface to a point. */
  closestPoint(point: Like<ClosestPoint>, filter: Like<EntityFilter> = {}): EntityHit | undefined {
    const out = begin();
    out.record('point', point, writeClosestPoint);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 137, this.resource.handle);
    return from.flag() ? decodeEntityHit(from) : undefined;
  }

  /** One hit for each body in a sphere, nearest first. */
  overlapSphere(sphere: Like<OverlapSphere>, filter: Like<EntityFilter> = {}): EntityHit[] {
    const out = begin();
    out.record('sphere', sphere, writeOverlapSphere);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 138, this.resource.handle);
    return from.list(() => decodeEntityHit(from));
  }

  /** One hit for each collider in a sphere. */
  overlapSphereByCollider(sphere: Like<OverlapSphere>, filter: Like<EntityFilter> = {}): EntityHit[] {
    const out = begin();
    out.record('sphere', sphere, writeOverlapSphere);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 139, this.resource.handle);
    return from.list(() => decodeEntityHit(from));
  }

  /** One hit for each body in a box, nearest first. */
  overlapBox(box: Like<OverlapBox>, filter: Like<EntityFilter> = {}): EntityHit[] {
    const out = begin();
    out.record('box', box, writeOverlapBox);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 140, this.resource.handle);
    return from.list(() => decodeEntityHit(from));
  }

  /** Likewise for a shape that was added to the world, whose own size is in metres. */
  overlapShape(shape: Like<OverlapShape>, filter: Like<EntityFilter> = {}): EntityHit[] {
    const out = begin();
    out.record('shape', shape, writeOverlapShape);
    out.record('filter', filter, writeEntityFilter);
    const from = call(this.resource.backend, 141, this.resource.handle);
    return from.list(() => decodeEntityHit(from));
  }

  /** In world space; zero without a moving body. */
  velocity(entity: Entity): [number, number, number] {
    const out = begin();
    out.whole('entity', entity);
    const from = call(this.resource.backend, 142, this.resource.handle);
    return from.vec3();
  }

  /** In world space, in rad/s; zero without a moving body. */
  angularVelocity(entity: Entity): [number, number, number] {
    const out = begin();
    out.whole('entity', entity);
    const from = call(this.resource.backend, 143, this.resource.handle);
    return from.vec3();
  }

  /** What is absent stays. It syncs first, so it works on a new entity. */
  setVelocity(entity: Entity, linear?: Like<Vec3>, angular?: Like<Vec3>): void {
    const out = begin();
    out.whole('entity', entity);
    if (out.given(linear)) out.vec3('linear', linear);
    if (out.given(angular)) out.vec3('angular', angular);
    call(this.resource.backend, 144, this.resource.handle);
    this.changed();
  }

  /** `impulse` is in N s. An absent `point` is the centre of mass. */
  applyImpulse(entity: Entity, impulse: Like<Vec3>, point?: Like<Vec3>): void {
    const out = begin();
    out.whole('entity', entity);
    out.vec3('impulse', impulse);
    if (out.given(point)) out.vec3('point', point);
    call(this.resource.backend, 145, this.resource.handle);
    this.changed();
  }

  /** Wakes a dynamic body, or puts it to sleep with all that it touches or is joined to. */
  setAwake(entity: Entity, awake: boolean): void {
    const out = begin();
    out.whole('entity', entity);
    out.flag('awake', awake);
    call(this.resource.backend, 146, this.resource.handle);
    this.changed();
  }

  /** Throws a character. y replaces its vertical speed; x and z add to its walk. */
  launch(entity: Entity, velocity: Like<Vec3>): void {
    const out = begin();
    out.whole('entity', entity);
    out.vec3('velocity', velocity);
    call(this.resource.backend, 147, this.resource.handle);
    this.changed();
  }

  /** Puts an entity at a pose in the world. A kinematic body pushes nothing on the way. */
  teleport(entity: Entity, pose: Like<Pose>): void {
    const out = begin();
    out.whole('entity', entity);
    out.pose('pose', pose);
    call(this.resource.backend, 148, this.resource.handle);
    this.changed();
  }

  /** A beat from your own animator, once it has posed the anchor. It takes effect at once. */
  beat(attacker: Entity, beat: Beat): void {
    const out = begin();
    out.whole('attacker', attacker);
    out.choice('beat', beat, beatNames);
    call(this.resource.backend, 149, this.resource.handle);
    this.changed();
  }

  /** Puts a blow on the bus. It lands at the start of the next step. */
  sendDamage(blow: Like<Damage>): void {
    const out = begin();
    out.record('blow', blow, writeDamage);
    call(this.resource.backend, 150, this.resource.handle);
  }

  /** The body that an entity has or is part of, for the core's commands in metres; else 0. */
  bodyOf(entity: Entity): number {
    const out = begin();
    out.whole('entity', entity);
    const from = call(this.resource.backend, 151, this.resource.handle);
    return from.whole();
  }

  /** Its joint's id, or 0. */
  jointOf(entity: Entity): number {
    const out = begin();
    out.whole('entity', entity);
    const from = call(this.resource.backend, 152, this.resource.handle);
    return from.whole();
  }

  /** Whose body that is, or 0. */
  entityOf(body: number): Entity {
    const out = begin();
    out.whole('body', body);
    const from = call(this.resource.backend, 153, this.resource.handle);
    return from.whole();
  }

  /** Whose collider is that child of a body's compound; else the body's entity. */
  colliderOf(body: number, child: number): Entity {
    const out = begin();
    out.whole('body', body);
    out.whole('child', child);
    const from = call(this.resource.backend, 154, this.resource.handle);
    return from.whole();
  }

  /** As of the last sync, in the order that they were given their parent. */
  children(entity: Entity): Entity[] {
    const out = begin();
    out.whole('entity', entity);
    const from = call(this.resource.backend, 155, this.resource.handle);
    return from.list(() => from.whole());
  }

  /** Composed through its parents. With `alpha`, 0 to 1, its body is that far through the last step, for drawing. */
  worldTransform(entity: Entity, alpha?: number): TransformData {
    const out = begin();
    out.whole('entity', entity);
    if (out.given(alpha)) out.number('alpha', alpha);
    const from = call(this.resource.backend, 156, this.resource.handle);
    return decodeTransform(from);
  }

  /** What an entity's transform must be to put it at a pose in the world. */
  localTransform(entity: Entity, pose: Like<Pose>): TransformData {
    const out = begin();
    out.whole('entity', entity);
    out.pose('pose', pose);
    const from = call(this.resource.backend, 158, this.resource.handle);
    return decodeTransform(from);
  }

  /** Where a third-person camera would be with its target there. It changes nothing, so call it every frame. */
  cameraPose(camera: Entity, targetPosition: Like<Vec3>): PoseData {
    const out = begin();
    out.whole('camera', camera);
    out.vec3('targetPosition', targetPosition);
    const from = call(this.resource.backend, 159, this.resource.handle);
    return from.pose();
  }
}
