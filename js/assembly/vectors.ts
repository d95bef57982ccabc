// Vectors are arrays, as in the rest of the package. Each function returns a new one.

/** x, y, z. */
export type Vec3 = number[];
/** x, y, z, w. */
export type Quat = number[];
/** Low, high. */
export type Interval = number[];

/** Below this length a vector has no direction. It is the limit of `plinth::normalized`. */
const shortest = 1e-15;

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(v: Vec3, by: number): Vec3 {
  return [v[0] * by, v[1] * by, v[2] * by];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function lerp(from: Vec3, to: Vec3, t: number): Vec3 {
  return add(from, scale(subtract(to, from), t));
}

export function length(v: Vec3): number {
  return Math.sqrt(dot(v, v));
}

/** The unit vector along `v`, or zero when `v` is too short to have a direction. */
export function normalized(v: Vec3): Vec3 {
  const size = length(v);
  return size > shortest ? [v[0] / size, v[1] / size, v[2] / size] : [0, 0, 0];
}

/** A right-handed turn about a unit axis, in radians. */
export function axisAngle(axis: Vec3, angle: number): Quat {
  const sine = Math.sin(angle / 2);
  return [axis[0] * sine, axis[1] * sine, axis[2] * sine, Math.cos(angle / 2)];
}

/** The rotation `b`, then `a`. */
export function multiply(a: Quat, b: Quat): Quat {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - dot(a, b),
  ];
}

export function inverse(unit: Quat): Quat {
  return [-unit[0], -unit[1], -unit[2], unit[3]];
}

export function rotate(q: Quat, v: Vec3): Vec3 {
  const twice = scale(cross(q, v), 2);
  return add(add(v, scale(twice, q[3])), cross(q, twice));
}

/** Blends two rotations along the shorter arc. */
export function nlerp(from: Quat, to: Quat, t: number): Quat {
  const share = dot(from, to) + from[3] * to[3] < 0 ? -t : t;
  const axis = add(scale(from, 1 - t), scale(to, share));
  const w = from[3] * (1 - t) + to[3] * share;
  const size = Math.sqrt(dot(axis, axis) + w * w);
  return size > shortest ? [axis[0] / size, axis[1] / size, axis[2] / size, w / size] : [0, 0, 0, 1];
}
