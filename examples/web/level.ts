// The courtyard, in metres. serve.ts serves it as courtyard.gltf, and `node level.ts > courtyard.gltf` saves it.
// Any glTF file with nodes named Car, Wheel 0 to 3, Knight 0 and 1, and Dummy 0 onwards can take its place.
import { box, cylinder, type Model, type Node, type Part, sphere, type Triple, writeGltf } from './gltf.ts';

const [grass, sand, paving, stone, darkStone] = [0x7fb356, 0xe3c68d, 0xcdbfa6, 0xe0d6c4, 0xafa493];
const [wood, darkWood, iron, red, cream, gold] = [0xd9a05b, 0x8f5c32, 0x33373f, 0xd9503c, 0xfff4dc, 0xf7bd2e];
/** From the middle to each wall. */
const reach = 24;

const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const bothSides = (make: (side: number) => Part) => [make(-1), make(1)];
function around(degrees: number, radius: number, height: number): Triple {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), height, radius * Math.cos(angle)];
}

const ground: Model = {
  shape: box(400, 2, 400),
  parts: [
    ['box', grass, [400, 2, 400]],
    ['disc', sand, [39, 2.02, 39]],
    ['disc', grass, [27, 2.04, 27]],
    ['disc', darkStone, [15, 2.06, 15]],
    ...times(121, (i): Triple => [1.3 * ((i % 11) - 5), 0, 1.3 * (Math.floor(i / 11) - 5)])
      .filter((centre) => Math.hypot(...centre) < 6.7)
      .map((centre, i): Part => ['box', i % 3 ? paving : stone, [1.22, 2.08, 1.22], centre]),
    // Tufts and flowers, spread by the golden angle.
    ...times(180, (i): Part => {
      const centre = around(137.5 * i, i % 2 ? 8 + i / 36 : 20 + i / 60, 1.08);
      return i % 5 ? ['cone', 0x62a047, [0.22, 0.26, 0.22], centre] : ['box', cream, [0.12, 0.1, 0.12], centre];
    }),
  ],
};
const wall: Model = {
  // Taller than it looks, so that nothing is thrown out.
  shape: box(2 * reach, 40, 1.2),
  parts: [
    ['box', stone, [2 * reach, 3, 1.2], [0, 1.5, 0]],
    ['box', darkStone, [2 * reach, 0.6, 1.4], [0, 0.3, 0]],
    ['box', darkStone, [2 * reach, 0.25, 1.5], [0, 3, 0]],
    ...times(24, (i): Part => ['box', stone, [1.1, 0.7, 1.3], [2 * i - 23, 3.45, 0]]),
    ...times(6, (i): Part => ['box', i % 2 ? red : 0x3d7fe0, [1.1, 1.7, 1.3], [7 * i - 17.5, 2, 0]]),
  ],
};
const tower: Model = {
  shape: cylinder(2.4, 14),
  parts: [
    ['cylinder', stone, [4.8, 6.5, 4.8], [0, 3.25, 0]],
    ['cylinder', darkStone, [5.4, 0.7, 5.4], [0, 6.5, 0]],
    ['cone', red, [6.6, 3.8, 6.6], [0, 8.7, 0]],
    ['ball', gold, [0.5, 0.5, 0.5], [0, 10.7, 0]],
  ],
};
const tree: Model = {
  shape: cylinder(0.3, 6),
  parts: [
    ['cylinder', darkWood, [0.6, 2.4, 0.6], [0, 1.2, 0]],
    ['cone', 0x3f8a4f, [4.2, 3.2, 4.2], [0, 3.8, 0]],
    ['cone', 0x4f9d55, [3.2, 2.8, 3.2], [0, 5.3, 0]],
    ['cone', 0x62b05c, [2.1, 2.2, 2.1], [0, 6.7, 0]],
  ],
};
const mountains: Model = {
  parts: times(18, (i) => ['cone', 0x6f9a8c, [70, 24 + 9 * (i % 3), 70], around(20 * i, 120 + 14 * (i % 4), 11)]),
};
const ramp: Model = {
  shape: box(4.5, 0.4, 7),
  parts: [
    ['box', darkWood, [4.5, 0.38, 7]],
    ...times(10, (i): Part => ['box', i === 9 ? red : wood, [4.2, 0.42, 0.62], [0, 0, 0.7 * i - 3.15]]),
  ],
};
const crate: Model = {
  shape: box(0.9, 0.9, 0.9),
  mass: 12,
  parts: [
    ['box', wood, [0.84, 0.84, 0.84]],
    ...[-0.39, 0.39].flatMap((offset) => [
      ...bothSides((side) => ['box', darkWood, [0.9, 0.12, 0.12], [0, offset, 0.39 * side]]),
      ...bothSides((side) => ['box', darkWood, [0.12, 0.9, 0.12], [offset, 0, 0.39 * side]]),
      ...bothSides((side) => ['box', darkWood, [0.12, 0.12, 0.9], [offset, 0.39 * side, 0]]),
    ]),
  ],
};
const barrel: Model = {
  shape: cylinder(0.42, 1.1),
  mass: 15,
  parts: [
    ['cylinder', red, [0.82, 1.1, 0.82]],
    ...bothSides((side) => ['cylinder', cream, [0.86, 0.12, 0.86], [0, 0.3 * side, 0]]),
  ],
};
const ball: Model = {
  shape: sphere(0.9),
  mass: 10,
  parts: [
    ['ball', cream, [1.8, 1.8, 1.8]],
    ['cylinder', red, [1.84, 0.5, 1.84]],
  ],
};
/** Its front is +Z. */
const car: Model = {
  shape: box(1.9, 0.6, 3.5),
  mass: 900,
  parts: [
    ['box', gold, [1.45, 0.5, 3.2]],
    ['box', gold, [1.3, 0.22, 1.1], [0, 0.35, 0.95]],
    ['box', cream, [0.3, 0.24, 1.12], [0, 0.35, 0.95]],
    ['box', 0xbfe6f5, [1.25, 0.4, 0.05], [0, 0.62, 0.42]],
    ['box', iron, [1.1, 0.52, 1.1], [0, 0, -0.2]],
    ['box', darkWood, [1, 0.6, 0.18], [0, 0.5, -0.72]],
    ['box', red, [1.7, 0.06, 0.45], [0, 0.68, -1.5]],
    ...bothSides((side) => ['box', iron, [0.08, 0.42, 0.2], [0.5 * side, 0.45, -1.45]]),
    ...bothSides((side) => ['box', iron, [1.7, 0.2, 0.2], [0, -0.18, 1.65 * side]]),
    ...bothSides((side) => ['ball', cream, [0.3, 0.3, 0.2], [0.48 * side, 0.12, 1.6]]),
    ...bothSides((side) => ['box', red, [0.3, 0.14, 0.1], [0.48 * side, 0.1, -1.6]]),
  ],
};
const tyre: Model = {
  parts: [
    ['cylinder', iron, [0.9, 0.36, 0.9]],
    ['box', cream, [0.56, 0.38, 0.13]],
    ['box', cream, [0.13, 0.38, 0.56]],
  ],
};

/** A wall of crates, with one fewer in each row. */
function stack(rows: number, x: number, z: number): Node[] {
  const at = (row: number, i: number): Triple => [x + i - (rows - row - 1) / 2, 0.45 + 0.9 * row, z];
  return times(rows, (row) => times(rows - row, (i) => ({ name: 'Crate', model: crate, at: at(row, i) }))).flat();
}

// prettier-ignore
const dummies = [[-2, 0], [1.5, -2.5], [-5, -5], [5, -7], [-16, -8], [16, 8], [0, 16]];

export const courtyard = writeGltf([
  { name: 'Ground', model: ground, at: [0, -1, 0] },
  { name: 'Mountains', model: mountains },
  ...times(4, (i): Node => ({ name: 'Wall', model: wall, at: around(90 * i, reach, 0), turn: [90 * i, 0, 0] })),
  ...times(4, (i) => ({ name: 'Tower', model: tower, at: around(90 * i + 45, reach * Math.SQRT2, 0) })),
  ...times(4, (i) => ({ name: 'Tree', model: tree, at: around(90 * i + 38, 24, 0) })),
  ...times(24, (i) => ({ name: 'Tree', model: tree, at: around(15 * i, 37 + 4 * (i % 3), 0) })),
  { name: 'Ramp', model: ramp, at: [16, 0.5, -1], turn: [180, -12, 0] },
  { name: 'Ramp', model: ramp, at: [-16, 0.5, 1], turn: [0, -12, 0] },
  ...stack(4, 5, -10),
  ...stack(3, -7, -8),
  ...stack(3, -15, 11),
  ...times(5, (i) => ({ name: 'Barrel', model: barrel, at: around(170 + 9 * i, 12 + (i % 2), 0.55) })),
  { name: 'Ball', model: ball, at: [-8, 0.9, -1] },
  {
    name: 'Car',
    model: car,
    at: [5, 0.8, 6],
    turn: [180, 0, 0],
    children: times(4, (i) => ({
      name: `Wheel ${i}`,
      at: [i % 2 ? -0.92 : 0.92, -0.38, i < 2 ? 1.1 : -1.1],
      children: [{ name: 'Tyre', model: tyre, turn: [0, 0, 90] }],
    })),
  },
  { name: 'Knight 0', at: [1.5, 0.9, 7] },
  { name: 'Knight 1', at: [-12, 0.9, 8] },
  ...dummies.map(([x, z], i): Node => ({ name: `Dummy ${i}`, at: [x, 0.9, z], turn: [180, 0, 0] })),
]);

if (import.meta.main) console.log(courtyard);
