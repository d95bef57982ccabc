// Components as a game uses them, at 100 units a metre.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import {
  type Components,
  createWorld,
  type Entity,
  Physics,
  RayResultLane,
  Runner,
  TransformLane,
  VertexLane,
} from 'plinth-physics/full';
import { advance, placeOf, xyz, yard } from './physics-support.ts';
import { near, onEachBackend, temporaryFolder, toolHash } from './support.ts';

const cube = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].flatMap((z) => [40 * x, 40 * y, 40 * z])));

onEachBackend('components', (backend) => {
  it('drop a capsule onto a floor, as in the manual', async () => {
    const world = await createWorld({ backend });
    const physics = new Physics(world, { unitsPerMetre: 100 });

    physics.spawn({
      transform: { position: { x: 0, y: -50, z: 0 } },
      rigidBody: { type: 'static' },
      boxCollider: { halfExtents: { x: 2000, y: 50, z: 2000 } },
    });
    const barrel = physics.spawn({
      transform: { position: { x: 0, y: 400, z: 0 } },
      rigidBody: { type: 'dynamic' },
      capsuleCollider: { radius: 30, halfHeight: 50 },
    });
    for (let i = 0; i < 30; i++) physics.step();

    // It falls as 4 m would, not as 400.
    near(placeOf(physics, barrel)[1], 400 - 50 * 9.81 * 0.25, 5);
    near(physics.velocity(barrel)[1], -490, 10);
    advance(physics, 90);
    near(physics.get(barrel, 'transform')?.position[1], 80, 1);
    near(world.body(physics.bodyOf(barrel))?.position[1], 0.8, 0.01);
  });

  it('leave a body with no shape out of the world', async () => {
    const { physics } = await yard(backend);
    const ghost = physics.spawn({ transform: { position: xyz(0, 400, 0) }, rigidBody: {} });
    advance(physics, 10);
    assert.equal(physics.bodyOf(ghost), 0);
    assert.deepEqual(placeOf(physics, ghost), [0, 400, 0]);
  });

  it('collide with a mesh, which is static, and with a hull, which moves', async () => {
    const physics = new Physics(await createWorld({ backend }), { unitsPerMetre: 100 });
    const vertices = [-500, 0, -500, -500, 0, 500, 500, 0, 500, 500, 0, -500];
    const level = physics.addMesh({ vertices, indices: [0, 1, 2, 0, 2, 3] });
    const ground = physics.spawn({ transform: {}, rigidBody: { type: 'dynamic' }, meshCollider: { mesh: level } });
    const rock = physics.spawn({
      transform: { position: xyz(0, 400, 0) },
      rigidBody: { type: 'dynamic' },
      convexCollider: { mesh: physics.addMesh({ vertices: cube }) },
    });
    assert.equal(physics.get(ground, 'meshCollider')?.mesh, level);
    assert.deepEqual([...physics.mesh(level).vertices], vertices);
    physics.removeAsset(level);
    advance(physics, 120);
    near(placeOf(physics, rock)[1], 40, 1);
    assert.deepEqual(placeOf(physics, ground), [0, 0, 0]);
    assert.throws(() => physics.spawn({ meshCollider: { mesh: level } }), /meshCollider.mesh: there is no mesh 1/);
  });

  it('draw what is written for an editor, and what was built for a game', async () => {
    const physics = new Physics(await createWorld({ backend }), { unitsPerMetre: 100 });
    const crate = physics.spawn({ rigidBody: { type: 'static' }, boxCollider: { halfExtents: xyz(50, 50, 50) } });
    const edges = physics.outlineColliders();
    assert.equal(edges.length, 12 * 2 * VertexLane.stride);
    assert.equal(Math.abs(edges[VertexLane.position]), 50);
    physics.sync();
    assert.equal(physics.world.debugLines({ shapes: 'outlines', contacts: 'reported' }).length, edges.length);

    physics.set(crate, { boxCollider: { enabled: false } });
    physics.sync();
    assert.ok(physics.outlineColliders().length > edges.length, 'a disabled collider is dashed');
    assert.equal(physics.world.debugLines().length, 0);
  });

  it('walk and jump a character', async () => {
    const { physics, floor } = await yard(backend);
    const player = physics.spawn({ transform: { position: xyz(0, 90, 0) }, characterController: {} });
    const play = (move: number, jump: boolean) => {
      const onFloor = physics.get(player, 'characterController')?.isOnFloor;
      const velocity = { x: move * 200, y: jump && onFloor ? 500 : 0, z: 0 };
      physics.set(player, { characterController: { velocity } });
      physics.step();
    };
    for (let i = 0; i < 60; i++) play(1, false);
    const walker = physics.get(player, 'characterController');
    assert.equal(walker?.floor, floor);
    near(walker.realVelocity[0], 200, 1);
    near(walker.floorNormal[1], 1);
    near(placeOf(physics, player)[0], 200, 5);

    let highest = 0;
    for (let i = 0; i < 50; i++) {
      play(0, i === 0);
      highest = Math.max(highest, placeOf(physics, player)[1]);
    }
    near(highest - 90, 500 ** 2 / (2 * 981), 6);
  });

  it('take back a component that was read and changed, and keep the fields that are left out', async () => {
    const { physics } = await yard(backend);
    const player = physics.spawn({ transform: { position: xyz(0, 90, 0) }, characterController: { radius: 20 } });
    const character = physics.get(player, 'characterController');
    assert.ok(character);
    character.velocity[0] = 100;
    physics.set(player, { characterController: character });
    physics.set(player, { characterController: { mass: 50 } });
    assert.deepEqual(physics.get(player, 'characterController'), { ...character, mass: 50 });
    physics.set(player, { characterController: { radius: null }, name: 'Zoë_the_first' });
    assert.equal(physics.get(player, 'characterController')?.radius, undefined);
    assert.equal(physics.get(player, 'name'), 'Zoë_the_first');
    assert.deepEqual(physics.entitiesWith('characterController'), [player]);

    physics.set(player, { characterController: null });
    assert.ok(!physics.has(player, 'characterController'));
    physics.despawn(player);
    assert.ok(!physics.exists(player));
    assert.equal(physics.get(player, 'name'), undefined);
  });

  it('hang a door on a hinge, drive it to its limit and read its angle', async () => {
    const physics = new Physics(await createWorld({ backend }), { unitsPerMetre: 100 });
    const frame = physics.spawn({ rigidBody: { type: 'static' }, boxCollider: { halfExtents: xyz(50, 100, 5) } });
    const door = physics.spawn({
      transform: { position: { x: 100, y: 0, z: 0 } },
      rigidBody: {},
      boxCollider: { halfExtents: { x: 50, y: 100, z: 5 } },
      hingeJoint: {
        connected: frame,
        anchor: { x: -50, y: 0, z: 0 },
        axis: { x: 0, y: 1, z: 0 },
        limits: [0, Math.PI / 2],
      },
    });
    advance(physics, 10);
    near(physics.get(door, 'hingeJoint')?.angle, 0);
    physics.set(door, { hingeJoint: { motorSpeed: 2, maxMotorForce: 5000 } });
    advance(physics, 120);
    near(physics.get(door, 'hingeJoint')?.angle, Math.PI / 2, 0.02);
    near(placeOf(physics, door)[2], -50, 1);
    assert.notEqual(physics.jointOf(door), 0);
  });

  it('answer queries in world units, where a mask of 0 is every layer', async () => {
    const { physics, floor } = await yard(backend);
    const enemy = physics.spawn({
      transform: { position: xyz(0, 100, -1000) },
      rigidBody: { type: 'static', layer: 2 },
      sphereCollider: { radius: 50, surface: 7 },
    });
    physics.sync();
    const [enemies, scenery] = [1 << 2, 1 << 0];
    const ray = { origin: xyz(0, 100, 0), direction: xyz(0, 0, -1), maxDistance: 2000 };

    const hit = physics.raycast(ray, { layers: enemies });
    assert.deepEqual([hit?.entity, hit?.surface], [enemy, 7]);
    near(hit?.distance, 950, 0.1);
    near(hit?.normal[2], 1);
    assert.equal(physics.raycast(ray, { layers: 0 })?.entity, enemy);
    assert.equal(physics.raycast(ray, { layers: scenery }), undefined);
    assert.equal(physics.raycast(ray, { ignore: [enemy] }), undefined);
    assert.equal(physics.raycastAll(ray).length, 1);

    const beside = { ...ray, origin: xyz(70, 100, 0) };
    assert.equal(physics.raycast(beside), undefined);
    assert.equal(physics.sphereCast({ ...beside, radius: 30 })?.entity, enemy);
    const found = (hits: { entity: Entity }[]) => hits.map(({ entity }) => entity);
    assert.deepEqual(found(physics.overlapSphere({ center: xyz(0, 40, -1000), radius: 50 })), [enemy, floor]);
    assert.deepEqual(found(physics.overlapBox({ center: xyz(0, 10, 0), halfExtents: xyz(20, 20, 20) })), [floor]);
    near(physics.closestPoint({ point: xyz(0, 30, 0), maxDistance: 100 })?.distance, 30, 0.1);

    const results = new Float32Array(RayResultLane.stride);
    physics.raycastBatch(Float32Array.of(0, 100, 0, 0, 0, -1, 2000), results);
    assert.equal(physics.entityOf(results[RayResultLane.body]), enemy);
    near(results[RayResultLane.distance], 950, 0.1);
  });

  it('keep two layers apart when one of them refuses', async () => {
    const { physics } = await yard(backend, { layerMasks: [0xffff, 0xffff, ~(1 << 3), 0xffff] });
    const ball = (x: number, y: number, layer: number) =>
      physics.spawn({
        transform: { position: xyz(x, y, 0) },
        rigidBody: { layer },
        boxCollider: { halfExtents: xyz(20, 20, 20) },
      });
    const [, bullet, , other] = [ball(0, 20, 3), ball(0, 100, 2), ball(200, 20, 1), ball(200, 100, 2)];
    advance(physics, 90);
    near(placeOf(physics, bullet)[1], 20, 1);
    near(placeOf(physics, other)[1], 60, 1);
  });

  it('report contacts and sensors in entities', async () => {
    const { physics, floor } = await yard(backend);
    const goal = physics.spawn({
      transform: { position: xyz(0, 200, 0) },
      rigidBody: { type: 'static' },
      boxCollider: { halfExtents: xyz(100, 20, 100), sensor: true },
    });
    const ball = physics.spawn({
      transform: { position: xyz(30, 400, 0) },
      rigidBody: {},
      sphereCollider: { radius: 20 },
    });
    const log: unknown[] = [];
    advance(physics, 90, () => {
      const { contactEnters, sensorEnters, sensorExits } = physics.events;
      for (const { sensor, visitor } of sensorEnters) log.push(['in', sensor, visitor]);
      for (const { sensor, visitor } of sensorExits) log.push(['out', sensor, visitor]);
      for (const { a, b, point } of contactEnters) log.push(['hit', a, b, Math.round(point[0])]);
    });
    assert.deepEqual(log, [
      ['in', goal, ball],
      ['out', goal, ball],
      ['hit', floor, ball, 30],
    ]);
  });

  it('drive a car, and give its wheels to entities', async () => {
    const { physics, floor } = await yard(backend);
    const car = physics.spawn({ transform: { position: xyz(0, 70, 0) }, rigidBody: { mass: 1000 } });
    const wheels = [-80, 80].flatMap((x) =>
      [-130, 130].map((z) => ({ position: xyz(x, -40, z), driven: true, entity: physics.spawn({ parent: car }) })),
    );
    physics.set(car, {
      boxCollider: { halfExtents: xyz(80, 20, 180) },
      vehicle: { wheels },
      vehicleInput: { throttle: 1 },
    });
    advance(physics, 120);
    const vehicle = physics.get(car, 'vehicle');
    assert.ok(vehicle && vehicle.speed > 500, `${vehicle?.speed}`);
    assert.equal(vehicle.wheelStates[3].ground, floor);
    near(placeOf(physics, wheels[3].entity)[2], vehicle.wheelStates[3].pose.position[2], 0.1);
    assert.equal(physics.children(car).length, 4);
  });

  it('let a ragdoll fall, and name its limbs', async () => {
    const { physics } = await yard(backend);
    const skeleton = physics.addSkeleton(physics.humanSkeleton());
    const rig = physics.spawn({ transform: { position: xyz(0, 5, 0) }, ragdollRig: { skeleton, mode: 'limp' } });
    advance(physics, 120);
    const { limbs = [] } = physics.get(rig, 'ragdollRig') ?? {};
    assert.deepEqual(physics.get(limbs[0], 'ragdollLimb'), { rig, bone: 0 });
    assert.ok(placeOf(physics, limbs[0])[1] < 60);
  });

  it('are drawn between steps under a runner, with their children', async () => {
    const physics = new Physics(await createWorld({ backend, gravity: [0, 0, 0] }), { unitsPerMetre: 100 });
    const rigidBody = { startVelocity: xyz(600, 0, 0), linearDamping: 0 };
    const ball = physics.spawn({ rigidBody, sphereCollider: { radius: 10 } });
    const flag = physics.spawn({ parent: ball, transform: { position: xyz(0, 50, 0), scale: xyz(2, 2, 2) } });
    const runner = new Runner(physics);
    assert.equal(runner.advance(2.25 / 60), 2);
    assert.deepEqual(physics.moved, [ball]);

    const transforms = new Float32Array(2 * TransformLane.stride);
    physics.readTransforms([ball, flag], transforms, runner.alpha);
    near(transforms[TransformLane.position], 12.5);
    [12.5, 50, 0, 0, 0, 0, 1, 2, 2, 2].forEach((value, i) => near(transforms[TransformLane.stride + i], value));
    near(placeOf(physics, flag)[0], 20);
  });

  it("reach the tool's bits for the same entities", async () => {
    const entities = {
      floor: { 'rigid-body': { type: 'static' }, 'box-collider': { half_extents: [900, 10, 900] } },
      ball: { transform: { position: [5, 90, -70] }, 'rigid-body': { mass: 3 }, 'sphere-collider': { radius: 30 } },
      player: {
        transform: { position: [0, 100, 90] },
        'character-controller': {},
        'third-person-controller': { stick_forward: 1 },
      },
    };
    const file = join(temporaryFolder(), 'scene.json');
    const script = [{ op: 'step', count: 90 }];
    writeFileSync(
      file,
      JSON.stringify({ plinth: 1, physics: { units_per_metre: 100, first_id: 1 }, entities, script }),
    );

    const physics = new Physics(await createWorld({ backend }), { unitsPerMetre: 100 });
    const camelCased = JSON.stringify(entities).replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
    for (const components of Object.values(JSON.parse(camelCased) as Record<string, Components>))
      physics.spawn(components);
    advance(physics, 90);
    assert.equal(physics.world.hash(), toolHash('run', file, '--json'));
  });

  it('roll back to the same entities and bits', async () => {
    const { physics } = await yard(backend);
    const crate = {
      transform: { position: xyz(0, 200, 0) },
      rigidBody: {},
      boxCollider: { halfExtents: xyz(30, 30, 30) },
    };
    const first = physics.spawn(crate);
    advance(physics, 10);
    using checkpoint = physics.save();
    const play = () => {
      advance(physics, 30);
      physics.applyImpulse(first, xyz(300, 0, 0));
      const second = physics.spawn(crate);
      advance(physics, 30);
      physics.despawn(first);
      advance(physics, 5);
      return [second, physics.world.hash(), [...physics.world.bodies]];
    };
    const outcome = play();
    physics.restore(checkpoint);
    assert.ok(physics.exists(first));
    using snapshot = checkpoint.snapshot();
    assert.equal(snapshot.stepCount, physics.world.stepCount);
    assert.deepEqual(play(), outcome);
  });
});
