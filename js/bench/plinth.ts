import { type BackendName, Commands, createWorld, RayLane, RayResultLane } from '../dist/index.js';
import type { PropShape } from './props.ts';
import type { Engine } from './workloads.ts';

export async function plinth(backend: BackendName): Promise<Engine> {
  const world = await createWorld({ backend, threads: 1 });
  const commands = new Commands();
  const boxShapes = new Map<number, number>();
  const propShapes = new Map<PropShape, number>();
  const characters: number[] = [];
  const move = { id: 0, velocity: new Float32Array(3) };
  let results = new Float32Array();
  let lastId = 0;
  let drums = 0;

  const apply = () => {
    const refusals = world.apply(commands);
    if (refusals.length > 0) throw new Error(refusals[0].message);
    commands.clear();
  };

  return {
    characterOrigin: 0.9,
    floor() {
      commands.addShape({ id: ++lastId, geometry: { type: 'box', halfExtents: [300, 0.5, 300] } });
      commands.addBody({ id: lastId, shape: lastId, type: 'static', position: [0, -0.5, 0] });
    },
    mesh(vertices, indices) {
      commands.addShape({ id: ++lastId, geometry: { type: 'mesh', vertices, indices } });
      commands.addBody({ id: lastId, shape: lastId, type: 'static' });
    },
    box(half, position, canSleep, reportContacts) {
      const id = ++lastId;
      if (!boxShapes.has(half)) {
        commands.addShape({ id, geometry: { type: 'box', halfExtents: [half, half, half] } });
        boxShapes.set(half, id);
      }
      commands.addBody({ id, shape: boxShapes.get(half) ?? id, position, mass: 10, canSleep, reportContacts });
    },
    prop({ shape, ...motion }) {
      const id = ++lastId;
      if (!propShapes.has(shape)) {
        commands.addShape({ id, geometry: shape });
        propShapes.set(shape, id);
      }
      commands.addBody({ id, shape: propShapes.get(shape) ?? id, mass: 10, ...motion });
    },
    drum(planks, angularVelocity) {
      const children = planks.map(({ halfExtents, ...pose }) => {
        commands.addShape({ id: ++lastId, geometry: { type: 'box', halfExtents } });
        return { shape: lastId, ...pose };
      });
      commands.addShape({ id: ++lastId, geometry: { type: 'compound', children } });
      commands.addBody({ id: lastId, shape: lastId, type: 'kinematic', angularVelocity, canSleep: false });
      drums++;
    },
    character([x, y, z]) {
      characters.push(++lastId);
      commands.addCharacter({ id: lastId, position: [x, y + 0.9, z], pushForce: 100 });
    },
    commit() {
      apply();
      // Rows are in the order of ids, and a drum is added first.
      return world.bodies.subarray(15 * drums);
    },
    walk(character, vx, vz) {
      move.id = characters[character];
      move.velocity[0] = vx;
      move.velocity[2] = vz;
      commands.moveCharacter(move);
    },
    cast(rays) {
      const size = (rays.length / RayLane.stride) * RayResultLane.stride;
      if (results.length !== size) results = new Float32Array(size);
      world.raycastBatch(rays, results);
      let hits = 0;
      for (let at = 0; at < size; at += RayResultLane.stride) hits += results[at + RayResultLane.hit];
      return hits;
    },
    step() {
      if (commands.size > 0) apply();
      const report = world.step();
      if (report.contactsOverflowed) throw new Error(report.warning);
    },
  };
}
