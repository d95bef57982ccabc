// Scripts whose cost should follow their size, and no faster.

type Json = Record<string, unknown>;

export interface Scenario {
  size: number;
  script: (size: number) => Json;
  /** The tool's command. Default: run. */
  command?: 'inspect';
}

/** Beside every script, for those that import. */
export const triangleFile = { name: 'triangle.obj', text: 'v -1 0 -1\nv 0 0 1\nv 1 0 -1\nf 1 2 3\n' };

const each = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));
const named = (prefix: string, count: number, make: (index: number) => Json) =>
  Object.fromEntries(each(count, (index) => [`${prefix}${index}`, make(index)]));

const cube = (half: number) => ({ type: 'box', half_extents: [half, half, half] });
/** On a grid 100 wide, where unit cubes do not touch. */
const spot = (index: number, y = 0) => [2 * (index % 100), y, 2 * Math.floor(index / 100)];
/** Visits each index below `count` once, in no useful order. */
const shuffled = (index: number, count: number) => (index * 7919) % count;

const step = (count = 1) => ({ op: 'step', count });
const crate = (index: number, more: Json = {}) => ({
  op: 'add-body',
  id: index + 1,
  shape: cube(0.5),
  position: spot(index),
  ...more,
});
const ray = (index: number, more: Json = {}) => ({
  op: 'raycast',
  origin: spot(index, 5),
  direction: [0, -1, 0],
  max_distance: 10,
  ...more,
});
const collider = (position: number[]) => ({ transform: { position }, 'box-collider': {} });
const fixed = { 'rigid-body': { type: 'static' } };

/** `count` crates, then an edit and a ray for each. */
const editsBetweenRays = (count: number, edit: (index: number) => Json) => ({
  script: [...each(count, (i) => crate(i)), ...each(count, (i) => [edit(i), ray(i)]).flat()],
});

/** A level square, 10 m wide, of about that many triangles. */
function sheet(triangles: number): Json {
  const cells = Math.round(Math.sqrt(triangles / 2));
  const row = cells + 1;
  const vertices = each(row * row, (i) => [(10 * Math.floor(i / row)) / cells, 0, (10 * (i % row)) / cells]);
  const indices = each(cells * cells, (cell) => {
    const at = row * Math.floor(cell / cells) + (cell % cells);
    return [at, at + 1, at + row, at + row, at + 1, at + row + 1];
  });
  return { type: 'mesh', vertices: vertices.flat(), indices: indices.flat() };
}

export const scenarios: Record<string, Scenario> = {
  characters_on_one_spot: {
    size: 150,
    script: (n) => ({
      script: [
        { op: 'add-body', id: 1, type: 'static', shape: { type: 'plane' } },
        ...each(n, (i) => ({ op: 'add-character', id: i + 2, position: [0, 0.91, 0] })),
        step(2),
      ],
    }),
  },
  overlapping_on_other_layers: {
    size: 100,
    command: 'inspect',
    script: (n) => ({ script: each(n, (i) => crate(i, { position: [i / n / 2, 0, 0], layer: 2, mask: 1 })) }),
  },
  adds_between_queries: {
    size: 4000,
    script: (n) => ({ script: each(n, (i) => [crate(shuffled(i, n)), ray(shuffled(i, n))]).flat() }),
  },
  removals_between_queries: {
    size: 4000,
    script: (n) => editsBetweenRays(n, (i) => ({ op: 'remove-body', id: i + 1 })),
  },
  moves_between_queries: {
    size: 4000,
    script: (n) =>
      editsBetweenRays(n, (i) => ({ op: 'set-body-transform', id: i + 1, position: spot(n + shuffled(i, n)) })),
  },
  rewound_queries: {
    size: 500,
    script: (n) => ({
      script: [
        ...each(n, (i) => crate(i)),
        { op: 'save', name: 'then' },
        step(),
        ...each(n, (i) => ray(i, { at: 'then' })),
      ],
    }),
  },
  removing_children: {
    size: 200,
    script: (n) => ({
      entities: { wall: fixed, ...named('part', n, (i) => ({ parent: 'wall', ...collider(spot(i)) })) },
      script: [...each(n, (i) => ({ op: 'remove-entity', entity: `part${i}` })), step()],
    }),
  },
  set_entity_on_many: {
    size: 600,
    script: (n) => ({
      // Small, so that no cost of the capacity can hide the growth.
      world: { max_contacts: 64 },
      entities: named('crate', n, (i) => ({ 'rigid-body': {}, ...collider(spot(i)) })),
      script: [...each(n, (i) => ({ op: 'set-entity', entity: `crate${i}`, 'rigid-body': { mass: 5 } })), step()],
    }),
  },
  deep_parent_chain: {
    size: 700,
    script: (n) => ({
      entities: named('link', n, (i) => ({
        ...(i === 0 ? fixed : { parent: `link${i - 1}` }),
        ...collider([2, 0, 0]),
      })),
      script: [step()],
    }),
  },
  mesh_inside_a_sensor: {
    size: 3000,
    script: (n) => ({
      script: [
        { op: 'add-body', id: 1, type: 'static', shape: cube(50), sensor: true },
        { op: 'add-body', id: 2, type: 'kinematic', shape: sheet(n), linear_velocity: [1, 0, 0] },
        step(Math.floor(n / 500)),
      ],
    }),
  },
  copies_of_a_mesh: {
    size: 400,
    command: 'inspect',
    script: (n) => ({
      script: [
        { op: 'add-shape', id: 1, shape: sheet(5 * n) },
        ...each(n, (i) => crate(i, { type: 'static', shape: 1, position: spot(i).map((metres) => 6 * metres) })),
      ],
    }),
  },
  many_imports: {
    size: 500,
    script: (n) => ({ script: each(n, (i) => ({ op: 'import', file: triangleFile.name, first_id: i + 1 })) }),
  },
};
