// The mixed props of `tumble` and `debris`, and the drum, as in bench/mixed_layout.hpp.

export type Point = [number, number, number];

export type PropShape =
  | { type: 'box'; halfExtents: Point }
  | { type: 'sphere'; radius: number }
  | { type: 'capsule'; radius: number; halfHeight: number }
  | { type: 'hull'; vertices: Float32Array };

export interface Prop {
  shape: PropShape;
  position: Point;
  linearVelocity: Point;
  angularVelocity: Point;
  canSleep: boolean;
}

export interface Plank {
  halfExtents: Point;
  position: Point;
  rotation: [number, number, number, number];
}

export const goldenAngle = 2.399963;

/** In [-1, 1). Each body has eight of them. */
export function jitter(body: number, which: number): number {
  let bits = Math.imul(8 * body + which + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 23 - 1;
}

function rock(corners: number): PropShape {
  const vertices = new Float32Array(3 * corners);
  for (let i = 0; i < corners; i++) {
    const level = 1 - (2 * i + 1) / corners;
    const width = Math.sqrt(1 - level * level);
    const heading = goldenAngle * i;
    vertices.set([0.3 * width * Math.cos(heading), 0.25 * level, 0.28 * width * Math.sin(heading)], 3 * i);
  }
  return { type: 'hull', vertices };
}

const primitives: PropShape[] = [
  { type: 'box', halfExtents: [0.25, 0.2, 0.22] },
  { type: 'sphere', radius: 0.25 },
  { type: 'capsule', radius: 0.17, halfHeight: 0.15 },
];
const shapes = Array.from({ length: 9 }, (_, index) => [...primitives, rock(12 + index)]).flat();

/** Equal shapes are one object, so an engine can share them by identity. */
export const propShape = (body: number) => shapes[body % shapes.length];

function circle(count: number, radius: number, halfExtents: Point): Plank[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return {
      halfExtents,
      position: [radius * Math.cos(angle), radius * Math.sin(angle), 0],
      rotation: [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)],
    };
  });
}

/** 16 staves, 4 paddles and 2 lids. */
export const drumPlanks: Plank[] = [
  ...circle(16, 7, [0.5, 1.5, 5]),
  ...circle(4, 6, [0.5, 0.2, 5]),
  ...[-5, 5].map((z): Plank => ({ halfExtents: [7.5, 7.5, 0.5], position: [0, 0, z], rotation: [0, 0, 0, 1] })),
];
