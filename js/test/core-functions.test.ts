// The core's functions that go through `plinth_call`.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  BodyLane,
  Commands,
  createRagdoll,
  createWorld,
  History,
  humanSkeleton,
  loadReplay,
  PoseLane,
  Runner,
} from 'plinth-physics';
import { apply, crateWorld, cube, floor, near, onEachBackend, positionOf, step } from './support.ts';

onEachBackend('a runner', (backend) => {
  it('takes the steps that are due, and draws between them', async () => {
    const world = await crateWorld({ backend });
    const log: string[] = [];
    const runner = new Runner(world, {
      tick: (_, commands) => commands.setBodyVelocity({ id: 1, linear: [6, 0, 0] }).removeBody({ id: 99 }),
      refused: ({ op }) => log.push(op),
      stepped: ({ stepCount }) => log.push(`step ${stepCount}`),
    });
    assert.equal(runner.advance(0.5 / 60), 0);
    assert.equal(runner.advance(2 / 60), 2);
    assert.deepEqual(log, ['remove-body', 'step 1', 'remove-body', 'step 2']);
    near(runner.alpha, 0.5);
    near(runner.bodies[BodyLane.position], 0.15);
    const corner = (alpha: number) => world.debugLines({ alpha })[0];
    near(corner(1) - corner(0.5), 0.05);

    apply(world, new Commands().setBodyTransform({ id: 1, position: [50, 2, 0] }));
    runner.step();
    near(world.interpolatedBodies(0)[BodyLane.position], 50);
    assert.equal(runner.advance(10), 5);
    for (let frame = 0; frame < 100; frame++) assert.equal(runner.advance(1 / 60), 1);
  });

  it('runs the frames of the manual', async () => {
    const world = await crateWorld({ backend });
    const drawn: number[] = [];
    const draw = (rows: Float32Array) => drawn.push(rows[BodyLane.position]);
    const runner = new Runner(world, {
      tick: (_, commands) => commands.setBodyVelocity({ id: 1, linear: [6, 0, 0] }),
      refused: ({ message }) => console.error(message),
    });
    const frame = (seconds: number) => {
      runner.advance(seconds);
      draw(runner.bodies);
    };
    for (let i = 0; i < 20; i++) frame(1 / 144);
    for (let i = 4; i < drawn.length; i++) near(drawn[i] - drawn[i - 1], 6 / 144);
  });

  it('refuses a bad time or option', async () => {
    const world = await createWorld({ backend });
    assert.throws(() => new Runner(world).advance(NaN), /runner.seconds: must be a finite time/);
    assert.throws(() => new Runner(world, { maxCatchUp: 0 }), /runner.maxCatchUp: must be above 0/);
    assert.throws(() => new Runner(world, { onTick: 0 } as never), /options.onTick: is not a field/);
    assert.throws(() => new Runner(undefined as never), /world: must come from/);
  });
});

onEachBackend('a history', (backend) => {
  it('keeps the last steps, to go back to and to query', async () => {
    const world = await crateWorld({ backend });
    const history = new History(world, 8);
    const heights: number[] = [];
    for (; world.stepCount < 20; world.step()) {
      history.save();
      heights.push(positionOf(world, 1)[1]);
    }
    assert.deepEqual(history.steps, [12, 13, 14, 15, 16, 17, 18, 19]);
    const hash = world.hash();
    {
      using then = history.at(12);
      using past = world.rewind(then);
      near(past.raycast({ origin: [0, 9, 0], direction: [0, -1, 0], maxDistance: 9 })?.point[1], heights[12] + 0.5);
    }
    history.restore(15);
    assert.equal(positionOf(world, 1)[1], heights[15]);
    assert.deepEqual(history.steps, [12, 13, 14, 15]);
    step(world, 5);
    assert.equal(world.hash(), hash);
    assert.throws(() => history.restore(3), { code: 'bad-input', message: /3/ });
    assert.throws(() => history.at(-1), /step: must be a whole number/);
  });
});

onEachBackend('inspection', (backend) => {
  it('describes bodies, shapes, joints and what touches', async () => {
    const world = await crateWorld({ backend });
    const children = [{ shape: cube }, { shape: cube, position: [0, 2, 0] }];
    apply(
      world,
      new Commands()
        .addShape({ id: 3, geometry: { type: 'compound', children } })
        .addBody({ id: 2, shape: 3, position: [5, 5, 0] })
        .addJoint({ id: 1, type: 'hinge', body: 2, axis: [0, 1, 0] })
        .addCharacter({ id: 3, position: [-5, 0.9, 0], mass: 80 })
        .setPairCollision({ a: 2, b: 1, collide: false }),
    );
    step(world, 60);

    assert.deepEqual([...world.bodyIds()], [1, 2, 3, floor]);
    const crate = world.inspect(1);
    assert.deepEqual([crate?.mass, crate?.body.type, crate?.body.reportContacts], [10, 'dynamic', true]);
    near(crate?.bounds.max[1], 1, 0.03);
    assert.equal(world.inspect(3)?.character?.mass, 80);
    assert.equal(world.inspect(4), undefined);
    assert.equal(world.inspectJoint(1)?.joint.type, 'hinge');
    near(world.inspectJoint(1)?.frame.position[0], 5);
    assert.equal(world.inspectVehicle(1), undefined);
    assert.deepEqual(world.pairRules(), [{ a: 1, b: 2, collide: false }]);
    assert.deepEqual(
      [world.hasBody(2), world.hasJoint(2), world.hasShape(3), world.isAwake(floor)],
      [true, false, true, false],
    );

    const [box, compound, ...rest] = world.inspectShape(2);
    assert.deepEqual(
      [box.geometry.type, compound.geometry.type, [...compound.parts], rest],
      ['box', 'compound', [0, 0], []],
    );
    assert.equal(box.key, world.inspectShape(1)[0].key);
    assert.equal(world.triangulate(2).length, 2 * 12 * 9);

    const touches = world.touches(1);
    assert.ok(touches.length > 0 && touches.every(({ other, normal }) => other === floor && normal[1] < -0.99));

    const copy = await createWorld({ backend });
    assert.deepEqual(copy.apply(world.describe()), []);
    assert.deepEqual(copy.inspect(1)?.body, crate?.body);
  });
});

onEachBackend('a recording', (backend) => {
  it("carries the game's notes", async () => {
    const world = await crateWorld({ backend });
    assert.throws(() => world.recordNote('input', Uint8Array.of(1)), { code: 'wrong-state' });
    world.startRecording();
    world.recordNote('input_é', Uint8Array.of(1, 2, 3, 4, 5));
    world.step();
    using replay = await loadReplay(world.stopRecording(), { backend });
    const note = replay.next();
    assert.deepEqual([note?.kind, note?.topic, note?.bytes], ['note', 'input_é', Uint8Array.of(1, 2, 3, 4, 5)]);
    assert.equal(replay.next()?.step, 1);
    assert.equal(replay.next(), undefined);
    assert.deepEqual(replay.world.bodies, world.bodies);
  });
});

onEachBackend('a ragdoll of a person', (backend) => {
  it('lists its parts, and turns bones into bodies and back', async () => {
    const world = await createWorld({ backend });
    using ragdoll = await createRagdoll(await humanSkeleton(1.6, { backend }), { mass: 60 }, undefined, { backend });
    const pose = { position: [3, 0, 0], bones: ragdoll.restPose() };
    ragdoll.add(world, pose);
    const { parts } = ragdoll;
    near(
      parts.reduce((sum, { mass }) => sum + mass, 0),
      60,
    );
    const bodies = ragdoll.toBodies(pose);
    parts.forEach(({ body }, part) => near(positionOf(world, body)[1], bodies[part * PoseLane.stride + 1]));

    for (let at = 1; at < bodies.length; at += PoseLane.stride) bodies[at] += 2;
    ragdoll.toBones(bodies, pose);
    near(pose.bones[1], ragdoll.restPose()[1] + 2);
    assert.throws(() => ragdoll.toBones(bodies.subarray(PoseLane.stride), pose), { code: 'bad-input' });
  });
});

onEachBackend('portable trigonometry', (backend) => {
  it('is right to the last bits of a float', async () => {
    const { sin, cos, atan2, axisAngle } = (await createWorld({ backend })).portable;
    for (let angle = -7; angle < 7; angle += 0.125) {
      near(sin(angle), Math.sin(angle), 2e-7);
      near(cos(angle), Math.cos(angle), 2e-7);
      near(atan2(angle, 2), Math.atan2(angle, 2), 2e-7);
    }
    assert.deepEqual(axisAngle({ x: 0, y: 1, z: 0 }, 1), [0, sin(0.5), 0, cos(0.5)]);
    assert.throws(() => sin('1' as never), /angle: must be a number/);
  });
});
