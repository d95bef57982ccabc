// What components do with bad input.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { type ComponentData, Physics, PlinthError } from 'plinth-physics/full';
import * as definitions from '../dist/components-definitions.js';
import { advance, placeOf, xyz, yard } from './physics-support.ts';
import { onEachBackend } from './support.ts';

// It is internal, so the declarations leave it out.
const { componentTypes } = definitions as unknown as { componentTypes: Record<string, unknown> };

const refused = (message: RegExp, code = 'bad-input') => ({ name: 'PlinthError', code, message });

onEachBackend('components with bad input', (backend) => {
  it('name the field, and change nothing', async () => {
    const { physics, floor } = await yard(backend);
    const cases: [unknown, RegExp][] = [
      [{ sphereCollider: { radius: -1 } }, /^sphereCollider.radius: must be above 0, got -1/],
      [{ sphereCollider: { radius: '3' } }, /^sphereCollider.radius: must be a number, got '3'/],
      [{ transform: { position: [0, NaN, 0] } }, /^transform.position: must be a number, got NaN/],
      [{ transform: { rotation: [0, 0, 0, 0] } }, /^transform.rotation: /],
      [{ rigidBody: { gravity_scale: 0 } }, /^rigidBody.gravity_scale: is not a field; write gravityScale/],
      [{ rigidBody: { type: 'solid' } }, /^rigidBody.type: must be one of/],
      [{ 'rigid-body': {} }, /^rigid-body: is not a component; write rigidBody/],
      [{ toString: {} }, /^toString: is not a component; they are name, parent/],
      [{ vehicle: { wheels: [{ position: [0, 0, 0], maxSteer: 9 }] } }, /^vehicle.wheels\[0\].maxSteer: must be/],
      [{ thirdPersonCamera: {} }, /^thirdPersonCamera.target: is required/],
      [{ ragdollLimb: {} }, /^ragdollLimb: can only be read/],
      [{ clipPlayer: { clip: 9 } }, /^clipPlayer.clip: there is no clip 9/],
    ];
    for (const [components, message] of cases) {
      const both = { name: 'changed', ...(components as object) };
      assert.throws(() => physics.set(floor, both), refused(message));
      assert.throws(() => physics.spawn(both), refused(message));
    }
    assert.deepEqual(physics.entitiesWith('name'), []);
    assert.equal(physics.spawn(), floor + 1);

    assert.throws(() => physics.set(99, {}), refused(/^entity: there is no entity 99/));
    assert.throws(() => physics.set(floor, 3 as never), refused(/^components: must be an object/));
    assert.throws(() => physics.despawn(0), refused(/^entity: there is no entity 0/));
    assert.throws(() => physics.setVelocity(floor, [0, 0]), refused(/^linear: must be an array of 3/));
    assert.throws(
      () => physics.readTransforms([floor, 77], new Float32Array(20)),
      refused(/^entities\[1\]: there is no/),
    );
    assert.throws(
      () => physics.readTransforms([floor], new Float32Array(2)),
      refused(/^transforms: needs room for 10/),
    );
    assert.throws(
      () => physics.addClip({ duration: 1, events: [{ time: 2, name: 'hit' }] }),
      refused(/^clip.events\[0\].time/),
    );
    assert.throws(() => new Physics(physics.world, { unitsPerMetre: 0 }), refused(/unitsPerMetre: must be/));
    assert.throws(() => new Physics({} as never), refused(/^world: must come from createWorld/));
  });

  it('list what only the world can refuse, or take the whole edit back', async () => {
    const { physics, floor } = await yard(backend);
    const crate = physics.spawn({
      transform: { position: xyz(0, 50, 0) },
      rigidBody: {},
      boxCollider: { halfExtents: xyz(50, 50, 50) },
    });
    advance(physics, 1);
    const before = [physics.world.hash(), physics.get(floor, 'boxCollider'), physics.get(crate, 'boxCollider')];
    const tooLarge = { boxCollider: { halfExtents: xyz(1e9, 1, 1) } };

    const problem = physics.tryEdit(() => {
      physics.set(floor, { boxCollider: { friction: 0 }, name: 'ice' });
      physics.set(floor, { boxCollider: null });
      physics.set(crate, tooLarge);
    });
    assert.equal(problem?.entity, crate);
    assert.match(problem.message, /^boxCollider.halfExtents\[0\]: in metres, must be at most/);
    assert.deepEqual(
      [physics.world.hash(), physics.get(floor, 'boxCollider'), physics.get(crate, 'boxCollider')],
      before,
    );
    assert.ok(!physics.has(floor, 'name'));

    assert.throws(() => physics.tryEdit({} as never), refused(/^edit: must be a function/));
    assert.throws(() => physics.tryEdit(() => assert.fail('the game changed its mind')), /changed its mind/);
    assert.equal(
      physics.tryEdit(() => physics.set(floor, { name: 'ice' })),
      undefined,
    );
    assert.equal(physics.get(floor, 'name'), 'ice');

    physics.set(crate, tooLarge);
    physics.step();
    assert.deepEqual(physics.problems, [problem]);
  });

  it('may be disposed of before or after their world', async () => {
    const { physics, floor } = await yard(backend);
    const other = new Physics(physics.world);
    using checkpoint = physics.save();
    assert.throws(() => other.restore(checkpoint), refused(/^checkpoint: was saved by another/));
    other.spawn({ rigidBody: {}, boxCollider: {} });
    other.step();
    assert.equal(physics.world.bodies.length, 15);
    other.dispose();
    assert.equal(physics.world.bodies.length, 0);
    assert.throws(() => other.step(), refused(/physics has been disposed/, 'wrong-state'));

    physics.world.dispose();
    advance(physics, 1);
    assert.deepEqual(placeOf(physics, floor), [0, -50, 0]);
    physics.dispose();
  });

  it('survive seeded random fields and calls', async () => {
    const { physics } = await yard(backend);
    let seed = 1;
    const random = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
    const pick = <T>(items: readonly T[]) => items[random(items.length)];
    const numbers = [0, 1, 1, 2, 3, 4, 5, 6, 0.5, 30, -1, 1e-9, 1e9, Infinity, 2 ** 20, 2 ** 32 - 1];
    const like = (value: unknown): unknown => {
      if (typeof value === 'boolean') return random(2) === 0;
      if (typeof value === 'string') return pick([value, 'static', 'kinematic', 'limp', 'driven']);
      if (!Array.isArray(value)) return pick(numbers);
      return Array.from({ length: value.length || random(3) }, () => pick(numbers));
    };
    physics.addMesh({ vertices: [0, 0, 0, 0, 0, 90, 90, 0, 0, 0, 90, 0], indices: [0, 1, 2] });
    physics.addClip({ duration: 0.1, events: ['attack-start', 'hit'].map((name) => ({ time: 0, name })) });
    const needed: Record<string, object | undefined> = {
      meshCollider: { mesh: 1 },
      convexCollider: { mesh: 1 },
      clipPlayer: { clip: 2, playing: true },
      vehicle: { wheels: [{ position: [0, 0, 0], entity: 3 }] },
      thirdPersonCamera: { target: 2 },
      motorSwitch: { joint: 2, onSpeed: 1 },
    };
    const names = Object.keys(componentTypes) as (keyof ComponentData)[];
    const spawn = () => physics.spawn({ rigidBody: {}, sphereCollider: { radius: 20 }, health: {} });
    const entities = Array.from({ length: 6 }, spawn);
    let checkpoint = physics.save();
    const snapshot = physics.world.save();
    const calls = [
      () => physics.step(),
      () => physics.step(),
      () => physics.set(pick(entities), { [pick(names)]: null }),
      () => physics.set(pick(entities), { parent: pick([...entities, ...numbers]) }),
      () => physics.despawn(entities.splice(random(6), 1, spawn())[0]),
      () => physics.teleport(pick(entities), { position: like([0, 0, 0]) as number[] }),
      () => physics.sendDamage({ target: pick(entities), source: pick(numbers), amount: pick(numbers) }),
      () => physics.worldTransform(pick(entities), 0.5),
      () => physics.outlineColliders(),
      () => (random(4) === 0 ? physics.restore(checkpoint) : (checkpoint = physics.save())),
      () => random(8) === 0 && physics.world.restore(snapshot),
    ];
    const edit = () => {
      const [entity, name] = [pick(entities), pick(names)];
      if (!physics.has(entity, name)) physics.set(entity, { [name]: needed[name] ?? {} });
      const [field, value] = pick(Object.entries((physics.get(entity, name) ?? {}) as Record<string, unknown>));
      physics.set(entity, { [name]: { [field]: like(value) } });
    };
    let accepted = 0;
    for (let i = 0; i < 6000; i++) {
      try {
        (random(2) === 0 ? edit : pick(calls))();
        accepted++;
      } catch (error) {
        const noFields = error instanceof TypeError && error.message.includes('iterable');
        assert.ok(noFields || (error instanceof PlinthError && error.code === 'bad-input'), error as Error);
      }
    }
    assert.ok(accepted > 2000, `only ${accepted} calls were accepted`);
  });
});
