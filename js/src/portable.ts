import type { Backend } from './backend.js';
import { axisAngle, portableAtan2, portableCos, portableSin } from './core-definitions.js';
import type { Like, Vec3 } from './writer.js';

/** Trigonometry with the same bits in every engine, and as in C++. `Math.sin` and its kin differ between engines. */
export interface PortableMath {
  readonly sin: (angle: number) => number;
  readonly cos: (angle: number) => number;
  readonly atan2: (y: number, x: number) => number;
  /** A right-handed turn about a unit axis. */
  readonly axisAngle: (axis: Like<Vec3>, angle: number) => [number, number, number, number];
}

/** @internal */
export function portableMath(backend: Backend): PortableMath {
  return {
    sin: (angle) => portableSin(backend, angle),
    cos: (angle) => portableCos(backend, angle),
    atan2: (y, x) => portableAtan2(backend, y, x),
    axisAngle: (axis, angle) => axisAngle(backend, axis, angle),
  };
}
