import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import {
  BodyLane,
  CharacterLane,
  Commands,
  createWorld,
  EventLane,
  eventTypeNames,
  groundNames,
  JointLane,
  jointTypeNames,
  loadSnapshot,
  RayResultLane,
  VertexLane,
  type World,
} from 'plinth-physics';
import { copyRows, DebugLines } from 'plinth-physics/three';
import { Object3D } from 'three';
import { apply, crateWorld, cube, floor, near, onEachBackend, positionOf, step } from './support.ts';

const down = { origin: [0, 10, 0], direction: [0, -1, 0], maxDistance: 20 } as const;

function addCrates(world: World, count: number, canSleep = true): void {
  const commands = new Commands();
  for (let i = 0; i < count; i++) {
    commands.addBody({ id: 100 + i, shape: cube, position: [2 + 2 * (i % 40), 0.5, 2 * Math.floor(i / 40)], canSleep });
  }
  apply(world, commands);
}

onEachBackend('a world', (backend) => {
  it('gives rows and events', async () => {
    using world = await crateWorld({ backend });
    const extras = new Commands()
      .addCharacter({ id: 4, position: [-3, 0.9, 0], radius: 0.25, halfHeight: 0.625 })
      .addBody({ id: 3, shape: cube, position: [5, 5, 0] })
      .addJoint({ id: 9, type: 'hinge', body: 3 });
    apply(world, extras);
    world.step();
    assert.deepEqual([...world.teleported].slice(0, 3), [1, 3, 4]);
    while (world.events.length === 0 && world.stepCount < 100) world.step();

    const { bodies, characters, joints, events } = world;
    assert.equal(eventTypeNames[events[EventLane.type]], 'contact-begin');
    assert.deepEqual([events.length, events[EventLane.a], events[EventLane.b]], [EventLane.stride, 1, floor]);
    near(events[EventLane.normal + 1], -1);
    assert.ok(events[EventLane.impulse] > 10);
    assert.deepEqual(
      [1, 3, 4, floor].map((id) => world.rowOf(id)),
      [0, 15, 30, undefined],
    );
    assert.equal(groundNames[bodies[30 + BodyLane.ground]], 'ground');
    assert.deepEqual([characters[CharacterLane.groundBody], characters[CharacterLane.halfHeight]], [floor, 0.625]);
    assert.deepEqual([joints[JointLane.id], jointTypeNames[joints[JointLane.type]]], [9, 'hinge']);
  });

  it('gives rows and events as objects', async () => {
    using world = await crateWorld({ backend });
    const extras = new Commands()
      .addCharacter({ id: 4, position: [-3, 0.9, 0], radius: 0.25, halfHeight: 0.625 })
      .addBody({ id: 3, shape: cube, position: [5, 5, 0], rotation: [0, 1, 0, 0] })
      .setBodyVelocity({ id: 3, linear: [1, 2, 3], angular: [4, 5, 6] });
    apply(world, extras);
    const thrown = {
      id: 3,
      position: [5, 5, 0],
      rotation: [0, 1, 0, 0],
      linearVelocity: [1, 2, 3],
      angularVelocity: [4, 5, 6],
      ground: 'none',
    };
    const before = world.body(3);
    apply(world, new Commands().addJoint({ id: 9, type: 'hinge', body: 3 }));
    while (world.events.length === 0) {
      apply(world, new Commands().moveCharacter({ id: 4, velocity: [0, 0, 2] }));
      world.step();
    }
    assert.deepEqual(before, thrown);

    const [character, joint] = [world.character(4), world.joint(9)];
    const [{ type, a, b, normal, point, impulse }, ...others] = world.listEvents();
    assert.deepEqual(
      [character?.ground, character?.groundBody, character?.radius, character?.halfHeight],
      ['ground', floor, 0.25, 0.625],
    );
    near(character?.floorNormal[1], 1);
    near(character?.velocity[2], 2);
    assert.deepEqual(Object.values(joint ?? {}), [9, 'hinge', ...world.joints.subarray(JointLane.position)]);
    assert.deepEqual([type, a, b, impulse, others], ['contact-begin', 1, floor, world.events[EventLane.impulse], []]);
    near(normal[1], -1);
    near(point[1], 0, 0.1);
    assert.deepEqual([world.body(floor), world.character(3), world.joint(3)], [undefined, undefined, undefined]);
  });

  it('names its back end and simulation', async () => {
    using world = await createWorld({ backend, maxBodies: 8 });
    assert.equal(world.backend, backend);
    assert.match(world.simulationId, /^jolt-[\d.]+\/plinth-\d+$/);
  });

  it('refuses a key that it does not know, wherever it takes an object', async () => {
    using world = await crateWorld({ backend });
    using saved = world.save();
    assert.throws(() => world.raycast({ ...down, mask: 1 } as never), /ray\.mask: is not a field/);
    assert.throws(() => world.raycast(down, { skip: 1 } as never), /filter\.skip: is not a field; it takes mask,/);
    assert.throws(() => world.debugLines({ shape: 'none' } as never), /view\.shape: is not a field/);
    assert.throws(() => world.debugLines(null as never), /view: must be an object/);
    await assert.rejects(createWorld({ backend, max_bodies: 8 } as never), /options\.max_bodies: .*write maxBodies/);
    await assert.rejects(loadSnapshot(saved.toBytes(), { backEnd: backend } as never), /options\.backEnd: is not/);
  });

  it('keeps its copy of the rows right through random edits, sleep and rollback', async () => {
    using world = await crateWorld({ backend, maxBodies: 64 });
    using witness = await createWorld({ backend, maxBodies: 64 });
    let seed = 1;
    const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
    let saved = world.save();
    const commands = new Commands();
    const edits = [
      (id: number) => commands.addBody({ id, shape: cube, position: [2 * id, 0.5, 0] }),
      (id: number) => commands.removeBody({ id }).addBody({ id: id + 1, shape: cube, position: [2 * id, 0.5, 3] }),
      (id: number) => commands.setBodyEnabled({ id, enabled: below(2) === 0 }),
      (id: number) => commands.setBody({ id, type: below(2) === 0 ? 'static' : 'dynamic' }),
      (id: number) => commands.setBodyTransform({ id, position: [2 * id, 0.6, 6] }),
      (id: number) => commands.applyImpulse({ id, impulse: [0, 900, 0] }),
      () => (saved = world.save()),
      () => (below(4) === 0 ? world.restore(saved) : undefined),
    ];
    for (let round = 0; round < 500; round++) {
      commands.clear();
      edits[below(edits.length)](20 + below(12));
      world.apply(commands);
      step(world, [0, 0, 1, 2, 20][below(5)]);
      if (below(3) === 0) continue;
      using now = world.save();
      witness.restore(now);
      assert.deepEqual(world.bodies, witness.bodies, `round ${round}`);
    }
  });

  it('keeps views valid while memory grows', async () => {
    using world = await crateWorld({ backend });
    while (world.events.length === 0) world.step();
    const held = [world.bodies, world.events, world.debugLines()];
    const before = held.map((view) => view.slice());
    using large = await crateWorld({ backend, maxBodies: 500000 });
    large.step();
    assert.deepEqual(held, before);
    world.step();
    assert.equal(world.bodies, held[0]);
    assert.notDeepEqual(held[0], before[0]);
  });

  it('reports refusals in its own spelling, and applies the rest', async () => {
    using world = await crateWorld({ backend });
    const commands = new Commands()
      .removeBody({ id: 1 })
      .addShape({ id: 5, geometry: { type: 'box', halfExtents: [1, NaN, 1] } });
    const [refusal, ...others] = world.apply(commands);
    assert.deepEqual([refusal.index, refusal.op, others], [1, 'add-shape', []]);
    assert.match(refusal.field, /^geometry\.halfExtents/);
    assert.equal(refusal.message, `commands[1] (add-shape).${refusal.field}: ${refusal.reason}`);
    assert.equal(world.bodies.length, 0);
    assert.match(world.apply(Uint8Array.of(1, 2, 3))[0].reason, /cut short/);
    assert.throws(() => world.apply([] as never), /commands: must be a Uint8Array/);
  });

  it('takes settings, and refuses bad ones', async () => {
    using world = await createWorld({ backend, gravity: [0, -1, 0], hz: 30, maxBodies: 8 });
    const { gravity, hz, maxBodies, substeps } = world.settings;
    assert.deepEqual([gravity, hz, maxBodies, substeps], [[0, -1, 0], 30, 8, 1]);
    await assert.rejects(createWorld({ backend, maxBodies: 0 }), {
      name: 'PlinthError',
      code: 'bad-input',
      message: /maxBodies/,
    });
    await assert.rejects(createWorld({ backend, threads: -1 }), /threads/);
  });

  it('reports dropped events', async () => {
    using world = await crateWorld({ backend, maxEventsPerStep: 1 });
    addCrates(world, 5);
    apply(world, new Commands().setBody({ id: floor, reportContacts: true }));
    const report = world.step();
    assert.ok(report.droppedEvents > 0);
    assert.match(report.warning, /maxEventsPerStep/);
  });

  it('answers each query', async () => {
    using world = await crateWorld({ backend });
    const top = {
      body: 1,
      point: [0, 2.5, 0],
      normal: [0, 1, 0],
      distance: 7.5,
      child: 0,
      triangle: 0,
      startedInside: false,
      surface: 0,
    };
    assert.deepEqual(JSON.parse(JSON.stringify(world.raycast(down))), top);
    assert.equal(world.raycast(down, { exclude: 1 })?.body, floor);
    assert.equal(world.raycast(down, { mask: ~1 }), undefined);
    apply(world, new Commands().setBody({ id: 1, layer: 1 << 31, mask: ~0 }));
    assert.equal(world.raycast(down, { mask: ~0 })?.body, 1);
    assert.equal(world.raycast(down, { mask: ~(1 << 31) })?.body, floor);
    near(world.sphereCast({ ...down, radius: 1 })?.distance, 6.5);
    near(world.shapeCast({ ...down, shape: cube })?.distance, 7);
    assert.deepEqual(
      world.overlapBox({ center: [0, 2, 0], halfExtents: [1, 1, 1] }).map((hit) => [hit.body, hit.startedInside]),
      [[1, true]],
    );
    addCrates(world, 300);
    assert.equal(new Set(world.overlapSphere({ center: [0, 0, 0], radius: 150 }).map((hit) => hit.body)).size, 302);
    assert.throws(() => world.raycast({ ...down, direction: [0, 0, 0] }), { code: 'bad-input', message: /direction/ });
  });

  it('casts a batch of rays', async () => {
    using world = await crateWorld({ backend });
    const rays = Float32Array.of(9, 0, 10, 0, 0, 1, 0, 20, 0, 10, 0, 0, -1, 0, 20).subarray(1);
    const results = new Float32Array(2 * RayResultLane.stride + 1).fill(7);
    world.raycastBatch(rays, results);
    assert.deepEqual([...results].map(Math.abs), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 2.5, 0, 0, 1, 0, 7.5, 7]);
    world.raycastBatch(new Float32Array(), new Float32Array());
    assert.throws(() => world.raycastBatch(rays.subarray(1), results), /7 numbers a ray/);
    assert.throws(() => world.raycastBatch(rays, results.subarray(2)), /room for 18/);
    assert.throws(() => world.raycastBatch(new Float64Array(7) as never, results), /Float32Array/);
  });

  it('rolls back, and looks back', async () => {
    using world = await crateWorld({ backend });
    step(world, 1);
    const then = world.raycast(down);
    using saved = world.save();
    step(world, 50);
    const later = world.hash();

    using past = world.rewind(saved);
    assert.deepEqual(past.raycast(down), then);
    using loaded = await loadSnapshot(saved.toBytes(), { backend });
    assert.deepEqual([loaded.stepCount, loaded.exact, loaded.settings], [1, true, world.settings]);
    world.restore(loaded);
    assert.throws(() => past.raycast(down), { code: 'wrong-state' });
    step(world, 50);
    assert.equal(world.hash(), later);
    await assert.rejects(loadSnapshot(saved.toBytes().subarray(0, 99), { backend }), { code: 'bad-input' });
    assert.throws(() => world.restore(saved.toBytes() as never), /loadSnapshot/);
  });

  it('throws once it is disposed', async () => {
    const world = await crateWorld({ backend });
    const saved = world.save();
    const past = world.rewind(saved);
    world.step();
    world.dispose();
    world.dispose();
    for (const use of [() => world.step(), () => world.bodies, () => world.events, () => world.raycast(down)]) {
      assert.throws(use, /the world has been disposed/);
    }
    assert.throws(() => past.raycast(down), { code: 'wrong-state' });
    past.dispose();
    saved.dispose();
    assert.throws(() => saved.toBytes(), /the snapshot has been disposed/);
  });

  it('moves three.js objects and draws their lines', async () => {
    using world = await crateWorld({ backend });
    apply(world, new Commands().setBodyTransform({ id: 1, rotation: [0, 1, 0, 0] }));
    const crate = new Object3D();
    copyRows(world.bodies, new Map([[1, crate]]));
    assert.deepEqual([crate.position.toArray(), crate.quaternion.toArray()], [positionOf(world, 1), [0, 1, 0, 0]]);

    const lines = new DebugLines();
    lines.update(world);
    assert.equal(lines.geometry.drawRange.count, 2 * 2 * 12);
    addCrates(world, 20);
    lines.update(world, { shapes: 'bounds' });
    const vertices = world.debugLines({ shapes: 'bounds' });
    const last = vertices.length / VertexLane.stride - 1;
    assert.deepEqual([lines.geometry.drawRange.count, last + 1], [22 * 2 * 12, 22 * 2 * 12]);
    assert.equal(lines.geometry.getAttribute('position').getX(last), vertices[last * VertexLane.stride]);
    near(lines.geometry.getAttribute('color').getY(last), 0.79, 0.01);
    assert.throws(() => world.debugLines({ shapes: 'all' as never }), /view.shapes: must be one of/);
  });

  it('makes no garbage for each body in a steady frame', async () => {
    const count = 1000;
    using world = await crateWorld({ backend, threads: 1 });
    addCrates(world, count, false);
    const objects = new Map(Array.from({ length: count }, (_, i) => [100 + i, new Object3D()]));
    const commands = new Commands();
    const push = { id: 0, force: new Float32Array([0.5, 0, 0]) };
    const rays = new Float32Array(7 * count).fill(1.5);
    const results = new Float32Array(9 * count);
    const frame = () => {
      for (push.id = 100; push.id < 100 + count; push.id++) commands.applyForce(push);
      world.apply(commands);
      commands.clear();
      world.step();
      world.raycastBatch(rays, results);
      copyRows(world.bodies, objects);
      return world.events;
    };

    // Code boxes its numbers until it is optimised, so frames are repeated until a steady one comes.
    let least = Infinity;
    for (let i = 0; i < 1000 && least >= count; i++) {
      const collections = new GCProfiler();
      collections.start();
      const [first, before] = [getHeapStatistics().used_heap_size, getHeapStatistics().used_heap_size];
      frame();
      const made = getHeapStatistics().used_heap_size - before - (before - first);
      if (collections.stop().statistics.length === 0) least = Math.min(least, made);
    }
    assert.ok(least < count, `the leanest frame of ${count} bodies made ${least} bytes`);
  });
});
