// The wasm module against the native library, hash by hash.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import {
  type BackendName,
  Commands,
  createRagdoll,
  createWorld,
  type Geometry,
  loadLevel,
  loadReplay,
  loadSnapshot,
  prepareLevel,
  type World,
} from 'plinth-physics';
import { apply, needsWasm, positionOf, root, step, temporaryFolder, toolHash } from './support.ts';

const [road, pool, car, swimmer, firstFloater, firstBone] = [1001, 2, 3, 4, 20, 100];
const corners = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
/** Each kind of solid, since the module leaves out parts of Jolt's shapes. */
const floaters: Geometry[] = [
  { type: 'box', halfExtents: [0.5, 0.25, 0.4] },
  { type: 'sphere', radius: 0.4 },
  { type: 'capsule', radius: 0.25, halfHeight: 0.4 },
  { type: 'cylinder', radius: 0.3, halfHeight: 0.4 },
  { type: 'tapered-capsule', topRadius: 0.2, bottomRadius: 0.4, halfHeight: 0.3 },
  { type: 'tapered-cylinder', topRadius: 0, bottomRadius: 0.4, halfHeight: 0.4 },
  { type: 'hull', vertices: corners },
  { type: 'compound', children: [{ shape: firstFloater }, { shape: firstFloater + 1, position: [0, 0.6, 0] }] },
  { type: 'instance', shape: firstFloater + 6 },
];

/** A mesh 80 m square with a raised corner, and a height field under it. */
async function cookRoad(backend: BackendName): Promise<Uint8Array> {
  const vertices = [-40, 0, -40, -40, 0, 40, 40, 1, 40, 40, 0, -40];
  const commands = new Commands()
    .addShape({ id: 1, geometry: { type: 'mesh', vertices, indices: [0, 1, 3, 1, 2, 3] } })
    .addShape({ id: 2, geometry: { type: 'height-field', heights: [0, 0.5, 0, 1], columns: 2 } })
    .addBody({ id: 1, shape: 1, type: 'static' })
    .addBody({ id: 2, shape: 2, type: 'static', position: [0, -5, 0] });
  using level = await prepareLevel(commands, { backend });
  return level.cook();
}

async function lakeside(backend: BackendName, cooked: Uint8Array): Promise<World> {
  const world = await createWorld({ backend });
  using level = await loadLevel(cooked, { backend });
  world.addLevel(level, { idOffset: road - 1 });
  const wheels = [-0.8, 0.8].flatMap((x) =>
    [-1.2, 1.2].map((z) => ({ position: [x, -0.4, z] as const, radius: 0.3, driven: true, maxSteer: z > 0 ? 0.5 : 0 })),
  );
  const commands = new Commands()
    .addShape({ id: pool, geometry: { type: 'box', halfExtents: [12, 1.5, 4] } })
    .addBody({ id: pool, shape: pool, type: 'static', position: [-20, 1.5, -20], sensor: true, fluidDensity: 1000 })
    .addShape({ id: car, geometry: { type: 'box', halfExtents: [0.8, 0.3, 1.8] } })
    .addBody({ id: car, shape: car, position: [0, 1, -5], mass: 1000 })
    .addVehicle({ id: car, wheels, engine: { gears: [3, 2] } })
    .driveVehicle({ id: car, throttle: 1, steer: 0.3 })
    .addCharacter({ id: swimmer, position: [-20, 1, -22.5] });
  floaters.forEach((geometry, i) => {
    const id = firstFloater + i;
    commands
      .addShape({ id, geometry })
      .addBody({ id, shape: id, position: [-30 + 2 * i, 2, -20], rotation: [0.6, 0, 0, 0.8], mass: 60 });
  });
  apply(world, commands);

  const limb = { position: [0, 0.5, 0] } as const;
  const bones = [{}, { ...limb, parent: 0 }, { ...limb, parent: 1, tip: limb.position }];
  using ragdoll = await createRagdoll({ bones }, {}, { firstBody: firstBone, firstJoint: 1 }, { backend });
  ragdoll.add(world, { position: [-20, 3.5, -18], rotation: [0, 0, 0.6, 0.8] });
  using driven = ragdoll.withIds({ firstBody: 2 * firstBone, firstJoint: 10 });
  driven.add(world, { position: [20, 1, -20] });
  driven.drive(world, { position: [21, 1, -20], rotation: [0.6, 0, 0, 0.8] }, { strength: 0.8 });
  return world;
}

describe('the wasm module', needsWasm, () => {
  it('cooks a level to the bytes that the addon does', async () => {
    assert.deepEqual(await cookRoad('wasm'), await cookRoad('native'));
  });

  it("has the addon's hashes with a cooked level, a car, water and ragdolls, and after a rollback", async () => {
    const cooked = await cookRoad('native');
    using native = await lakeside('native', cooked);
    using wasm = await lakeside('wasm', cooked);
    const stepBoth = (count: number) => {
      for (let i = 0; i < count; i++) {
        assert.deepEqual(wasm.step(), native.step());
        assert.equal(wasm.hash(), native.hash(), `step ${native.stepCount}`);
      }
    };
    stepBoth(90);
    using half = native.save();
    stepBoth(90);
    for (const table of ['bodies', 'wheels', 'joints', 'footings'] as const) {
      assert.deepEqual(wasm[table], native[table], table);
    }
    assert.deepEqual(wasm.debugLines({ joints: true }), native.debugLines({ joints: true }));

    // The scene does what it is here for.
    assert.ok((wasm.vehicle(car)?.speed ?? 0) > 2 && wasm.wheelsOf(car).some((wheel) => wheel.groundBody === road));
    assert.ok(floaters.every((_, i) => positionOf(wasm, firstFloater + i)[1] > 2));
    assert.ok((wasm.footing(swimmer)?.fluidDepth ?? 0) > 1);
    assert.ok(positionOf(wasm, firstBone)[1] < 3.4 && positionOf(wasm, 2 * firstBone)[0] > 20.5);

    using sent = await loadSnapshot(half.toBytes(), { backend: 'wasm' });
    wasm.restore(sent);
    step(wasm, 90);
    assert.equal(wasm.hash(), native.hash());
  });

  for (const scene of readdirSync(join(root, 'scenes')).filter((name) => name.endsWith('.json'))) {
    it(`plays ${scene} as the tool does`, async () => {
      const file = join(temporaryFolder(), 'scene.plinth');
      const hash = toolHash('run', join(root, 'scenes', scene), '--json', '--record', file);
      using replay = await loadReplay(readFileSync(file), { backend: 'wasm' });
      while (replay.step());
      assert.deepEqual([replay.divergedStep, replay.world.hash()], [undefined, hash]);
    });
  }
});
