// The third-person controller, its camera and melee, at 100 units a metre.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { BackendName, DamageData } from 'plinth-physics/full';
import { advance, placeOf, xyz, yard } from './physics-support.ts';
import { near, onEachBackend } from './support.ts';

/** A player whose sword's socket swings from its left to its right, through a dummy that has sparks for a child. */
async function duel(backend: BackendName) {
  const { physics } = await yard(backend);
  const player = physics.spawn({ transform: { position: xyz(0, 90, 0) }, characterController: {} });
  const swordSocket = physics.spawn({ parent: player, transform: {} });
  const dummy = physics.spawn({
    transform: { position: xyz(0, 90, -150) },
    rigidBody: { type: 'static' },
    capsuleCollider: { radius: 30, halfHeight: 60 },
  });
  const sparks = physics.spawn({ parent: dummy, name: 'sparks' });

  const swing = physics.addClip({
    duration: 0.4,
    tracks: [{ property: 'position', times: [0, 0.4], values: [-200, 0, -100, 200, 0, -100] }],
    events: [
      { time: 0, name: 'attack-start' },
      { time: 0.18, name: 'hit' },
      { time: 0.22, name: 'hit' },
      { time: 0.4, name: 'attack-end' },
    ],
  });
  physics.set(player, {
    meleeAttack: { radius: 70, damage: 25, anchor: swordSocket },
    clipPlayer: { clip: swing, nodes: [swordSocket] },
  });
  physics.set(dummy, { health: { current: 100, max: 100 } });

  const attack = () => {
    const blows: DamageData[] = [];
    physics.set(player, { clipPlayer: { playing: true } });
    advance(physics, 30, () => blows.push(...physics.blows));
    return blows;
  };
  return {
    physics,
    player,
    dummy,
    sparks,
    swing,
    swordSocket,
    attack,
    health: () => physics.get(dummy, 'health')?.current,
  };
}

onEachBackend('gameplay', (backend) => {
  it('walks where the camera looks, and tells the animator the speed that it reached', async () => {
    const { physics } = await yard(backend);
    const player = physics.spawn({ transform: { position: xyz(0, 90, 0) }, characterController: {} });
    const rig = physics.spawn({ thirdPersonCamera: { target: player, distance: 420 } });
    physics.set(player, { thirdPersonController: { moveSpeed: 320, jumpSpeed: 520, camera: rig } });

    physics.set(rig, { thirdPersonCamera: { yaw: 90, pitch: 60 } });
    physics.set(player, { thirdPersonController: { stickForward: 1 } });
    advance(physics, 60);
    near(physics.get(player, 'thirdPersonController')?.speed, 320, 1);
    const [x, , z] = placeOf(physics, player);
    assert.ok(x < -280 && Math.abs(z) < 1, `${x}, ${z}`);
    near(placeOf(physics, rig)[0], x + 210, 1);
    assert.deepEqual(physics.cameraPose(rig, placeOf(physics, player)).position, placeOf(physics, rig));

    physics.set(player, { thirdPersonController: { jump: true } });
    physics.step();
    assert.ok(physics.get(player, 'thirdPersonController')?.jumped);

    const wall = { rigidBody: { type: 'static' }, boxCollider: { halfExtents: xyz(10, 900, 900) } } as const;
    physics.spawn({ ...wall, transform: { position: xyz(x - 100, 0, 0) } });
    physics.spawn({ ...wall, transform: { position: xyz(x + 60, 0, 0) } });
    advance(physics, 90);
    near(physics.get(player, 'thirdPersonController')?.speed, 0, 1);
    assert.ok(placeOf(physics, rig)[0] < x + 50, 'a wall pulls the camera in');
  });

  it('lands one blow a swing, and says where', async () => {
    const { physics, player, dummy, sparks, attack, health } = await duel(backend);
    const [blow, ...others] = attack();
    assert.deepEqual([blow.target, blow.source, blow.amount, others], [dummy, player, 25, []]);
    near(Math.hypot(blow.point[0], blow.point[2] + 150), 30, 1);
    assert.deepEqual(physics.children(blow.target), [sparks]);
    assert.equal(health(), 75);
    assert.equal(physics.get(player, 'meleeAttack')?.hitCount, 1);
    assert.equal(attack()[0].attackId, blow.attackId + 1);
    assert.equal(health(), 50);
  });

  it("takes beats from a game's own animator", async () => {
    const { physics, player, swing, swordSocket, health } = await duel(backend);
    physics.poseNodes(swing, [swordSocket], 0.2);
    assert.deepEqual(physics.get(swordSocket, 'transform')?.position, [0, 0, -100]);
    for (const beat of ['attack-start', 'hit', 'attack-end'] as const) physics.beat(player, beat);
    assert.equal(health(), 100);
    physics.step();
    assert.equal(health(), 75);
  });

  it('lets a rule change, drop or answer a blow', async () => {
    const { physics, player, dummy, attack, health } = await duel(backend);
    physics.set(player, { health: {} });
    const armoured = new Set([dummy]);
    physics.setDamageRule((blow) => {
      if (armoured.has(blow.target)) blow.amount /= 2;
      return true;
    });
    assert.equal(attack()[0].amount, 12.5);
    assert.equal(health(), 87.5);

    physics.setDamageRule(({ target, source, amount }) => {
      if (target === dummy) physics.sendDamage({ target: source, amount: amount + (health() ?? 0) / 100 });
      return target !== dummy;
    });
    attack();
    assert.deepEqual([health(), physics.get(player, 'health')?.current], [87.5, 100 - 25.875]);

    physics.setDamageRule(undefined);
    attack();
    assert.equal(health(), 62.5);
  });

  it('finishes the step of a rule that throws or changes entities, and then throws', async () => {
    const { physics, dummy, health } = await duel(backend);
    const faults: [() => unknown, RegExp][] = [
      [() => assert.fail('a bug in the game'), /a bug in the game/],
      [() => physics.step(), /physics: cannot be changed from inside a damage rule/],
      [() => physics.despawn(dummy), /physics: cannot be changed from inside a damage rule/],
      [() => physics.dispose(), /physics: cannot be disposed from inside a damage rule/],
    ];
    for (const [fault, message] of faults) {
      physics.setDamageRule(() => fault() === true);
      physics.sendDamage({ target: dummy, amount: 1 });
      physics.sendDamage({ target: dummy, amount: 1 });
      assert.throws(() => physics.step(), message);
    }
    assert.deepEqual([health(), physics.world.stepCount], [92, 4]);
  });
});
