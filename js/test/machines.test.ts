import assert from 'node:assert/strict';
import { it } from 'node:test';
import { type CharacterState, Commands, createRagdoll, PoseLane, type Skeleton, WheelLane } from 'plinth-physics';
import { apply, crateWorld, cube, floor, near, onEachBackend, positionOf, step } from './support.ts';

/** Three bones of 0.5 m, one above another. */
const skeleton: Skeleton = {
  bones: [{}, { parent: 0, position: [0, 0.5, 0] }, { parent: 1, position: [0, 0.5, 0], tip: [0, 0.5, 0] }],
};

onEachBackend('a character', (backend) => {
  it("replays from a state sent as JSON to the server's bits", async () => {
    using server = await crateWorld({ backend });
    using client = await crateWorld({ backend });
    const level = new Commands().setBody({ id: floor, surface: 4 }).addCharacter({ id: 5, position: [9, 0.9, 0] });
    for (const world of [server, client]) apply(world, level);
    apply(server, new Commands().moveCharacter({ id: 5, velocity: [1.1, 0, 0.3] }));
    step(server, 7);
    const state = JSON.parse(JSON.stringify(server.characterState(5))) as CharacterState;
    step(server, 2);

    apply(client, new Commands().setCharacterState({ id: 5, state }).stepCharacter({ id: 5 }).stepCharacter({ id: 5 }));
    assert.deepEqual(client.characterState(5), server.characterState(5));
    assert.deepEqual(client.footing(5), { id: 5, groundSurface: 4, fluidDepth: 0 });
    for (const id of [1, 99, 5.5]) assert.equal(client.characterState(id), undefined);
  });
});

onEachBackend('a vehicle', (backend) => {
  it('has a row, and one for each wheel', async () => {
    using world = await crateWorld({ backend });
    const wheels = [-0.6, 0.6].flatMap((x) =>
      [-0.8, 0.8].map((z) => ({ position: [x, -0.6, z] as const, radius: 0.3, driven: true })),
    );
    for (const id of [5, 6]) {
      apply(world, new Commands().addBody({ id, shape: cube, position: [3 * id, 0.9, 0] }).addVehicle({ id, wheels }));
    }
    apply(world, new Commands().driveVehicle({ id: 6, throttle: 0.5 }));
    step(world, 30);
    const speed = world.vehicle(6)?.speed ?? 0;
    assert.ok(speed > 0.2);
    assert.equal(world.wheels.length, 8 * WheelLane.stride);
    assert.equal(world.wheelsOf(6).length, 4);
    for (const wheel of world.wheelsOf(6)) {
      assert.deepEqual([wheel.vehicle, wheel.groundBody], [6, floor]);
      near(wheel.spin * wheel.radius, speed, 0.2);
    }
    assert.deepEqual([world.vehicle(1), world.wheelsOf(1)], [undefined, []]);
  });
});

onEachBackend('a ragdoll', (backend) => {
  it('follows a pose, goes limp and gives its pose back', async () => {
    using world = await crateWorld({ backend });

    using ragdoll = await createRagdoll(skeleton, { mass: 30 }, { firstBody: 100, firstJoint: 100 }, { backend });
    const pose = { position: [9, 3, 0] as const, bones: ragdoll.restPose() };
    ragdoll.add(world, pose);
    ragdoll.drive(world, pose, { strength: 0.8 });

    assert.deepEqual([...ragdoll.bodies], [100, 101, 102]);
    near(positionOf(world, 101)[1], 3.75, 0.05);
    step(world, 30);
    near(positionOf(world, 101)[1], 3.75, 0.05);
    ragdoll.goLimp(world);
    step(world, 30);
    assert.throws(() => ragdoll.readPose(world, undefined as never), /pose.bones: must be a Float32Array/);
    ragdoll.readPose(world, pose);
    near(pose.bones[PoseLane.position + 1], -1.25, 0.1);

    ragdoll.setPose(world, { position: [9, 3, 0] }, { position: [8, 3, 0] }, 0.5);
    near(world.body(102)?.linearVelocity[0], 2);
    using twin = ragdoll.withIds({ firstBody: 200, firstJoint: 200 });
    twin.add(world);
    ragdoll.remove(world);
    assert.deepEqual([world.body(100), world.body(200)?.id], [undefined, 200]);
  });

  it('refuses bad input by its field, and changes nothing', async () => {
    using world = await crateWorld({ backend });
    const ids = { firstBody: 100, firstJoint: 100 };
    await assert.rejects(createRagdoll({ bones: [{ parent: 0 }] }, {}, ids, { backend }), /bones\[0\].parent/);
    await assert.rejects(createRagdoll(skeleton, {}, { ...ids, firstBody: -1 }, { backend }), /ids.firstBody/);
    using ragdoll = await createRagdoll(skeleton, {}, ids, { backend });
    ragdoll.add(world);
    const hash = world.hash();
    assert.throws(() => ragdoll.add(world), { code: 'bad-input' });
    assert.throws(() => ragdoll.drive(world, {}, { strength: -1 }), /strength/);
    assert.throws(() => ragdoll.setPose(world, { bones: new Float32Array(8) }), /pose.bones: must hold 7 numbers/);
    assert.throws(() => ragdoll.goLimp({} as never), /world: must come from createWorld/);
    assert.equal(world.hash(), hash);
  });
});
