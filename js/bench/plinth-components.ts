// Plinth driven through its components, for the workloads that have no props or drum.
import {
  type BackendName,
  BodyLane,
  createWorld,
  type Entity,
  Physics,
  RayLane,
  RayResultLane,
  TransformLane,
} from '../dist/full.js';
import type { Engine } from './workloads.ts';

export async function plinthComponents(backend: BackendName): Promise<Engine> {
  const physics = new Physics(await createWorld({ backend, threads: 1 }));
  const ground = { type: 'static', reportContacts: false } as const;
  const moving: Entity[] = [];
  const characters: Entity[] = [];
  const walk = { characterController: { velocity: new Float32Array(3) } };
  let entities = new Uint32Array();
  let transforms = new Float32Array();
  let rows = new Float32Array();
  let results = new Float32Array();

  /** Reads every moving entity's transform, as a renderer would, into the layout that the workloads share. */
  const readRows = () => {
    physics.readTransforms(entities, transforms);
    for (let i = 0; i < entities.length; i++) {
      for (let j = 0; j < TransformLane.scale; j++) {
        rows[i * BodyLane.stride + BodyLane.position + j] = transforms[i * TransformLane.stride + j];
      }
    }
  };
  const unused = () => {
    throw new Error('this workload is not built from components');
  };

  return {
    characterOrigin: 0.9,
    floor: unused,
    prop: unused,
    drum: unused,
    mesh(vertices, indices) {
      physics.spawn({ rigidBody: ground, meshCollider: { mesh: physics.addMesh({ vertices, indices }) } });
    },
    box(half, position, canSleep, reportContacts = false) {
      const rigidBody = { mass: 10, canSleep, reportContacts };
      moving.push(
        physics.spawn({ transform: { position }, rigidBody, boxCollider: { halfExtents: [half, half, half] } }),
      );
    },
    character([x, y, z]) {
      const characterController = { pushForce: 100, reportContacts: false };
      characters.push(physics.spawn({ transform: { position: [x, y + 0.9, z] }, characterController }));
    },
    commit() {
      physics.sync();
      for (const { message } of physics.problems) throw new Error(message);
      entities = Uint32Array.from([...moving, ...characters]);
      transforms = new Float32Array(entities.length * TransformLane.stride);
      rows = new Float32Array(entities.length * BodyLane.stride);
      readRows();
      return rows;
    },
    walk(character, vx, vz) {
      walk.characterController.velocity[0] = vx;
      walk.characterController.velocity[2] = vz;
      physics.set(characters[character], walk);
    },
    cast(rays) {
      const size = (rays.length / RayLane.stride) * RayResultLane.stride;
      if (results.length !== size) results = new Float32Array(size);
      physics.raycastBatch(rays, results);
      let hits = 0;
      for (let at = 0; at < size; at += RayResultLane.stride) hits += results[at + RayResultLane.hit];
      return hits;
    },
    step() {
      const report = physics.step();
      if (report.contactsOverflowed) throw new Error(report.warning);
      readRows();
    },
  };
}
