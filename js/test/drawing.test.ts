// Interpolation, three.js objects under parents, and debug lines.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BodyLane, Commands, createWorld } from 'plinth-physics';
import { copyRows, copyTransforms, DebugLines } from 'plinth-physics/three';
import { Box3, Matrix4, Object3D, Quaternion, Scene, Vector3 } from 'three';
import { yard } from './physics-support.ts';
import { apply, near, onEachBackend, step } from './support.ts';

const up = new Vector3(0, 1, 0);
const turn = (angle: number, axis = up) => new Quaternion().setFromAxisAngle(axis, angle);
const rowsOf = (...poses: [number, Vector3, Quaternion][]) =>
  Float32Array.from(
    poses.flatMap(([id, position, rotation]) => [id, ...position, ...rotation, ...new Float32Array(7)]),
  );

it('copyRows gives world poses under moved, turned and scaled parents, which may have rows too', () => {
  const [scene, group, rider, cart, loose] = [new Scene(), ...Array.from({ length: 4 }, () => new Object3D())];
  scene.add(group.add(cart.add(new Object3D().translateX(2).add(rider))), loose);
  group.position.set(10, 20, 30);
  group.rotateZ(1).scale.setScalar(2);
  const objects = new Map([rider, cart, loose].map((object, i) => [i + 1, object]));
  for (const shift of [0, 5]) {
    group.position.x += shift;
    const poses = [1, 2, 3].map((id): [number, Vector3, Quaternion] => [
      id,
      new Vector3(id, shift, -id),
      turn(id + shift, new Vector3(id, 1, 2).normalize()),
    ]);
    copyRows(rowsOf(...poses), objects);
    [rider, cart, loose].forEach((object, i) => {
      near(object.getWorldPosition(new Vector3()).distanceTo(poses[i][1]), 0, 1e-5);
      near(Math.abs(object.getWorldQuaternion(new Quaternion()).dot(poses[i][2])), 1, 1e-6);
    });
  }
});

it('copyRows moves an object whose matrix is not updated for it', () => {
  const object = Object.assign(new Object3D(), { matrixAutoUpdate: false });
  const rows = new Float32Array(BodyLane.stride);
  [rows[BodyLane.id], rows[BodyLane.position], rows[BodyLane.rotation + 3]] = [1, 7, 1];
  copyRows(rows, new Map([[1, object]]));
  assert.equal(object.getWorldPosition(new Vector3()).x, 7);
});

it('the helpers name a wrong argument', () => {
  assert.throws(() => copyRows([] as never, new Map()), /rows: must be a Float32Array/);
  assert.throws(() => copyRows(new Float32Array(), {} as never), /objects: must be a Map/);
  assert.throws(() => copyTransforms(undefined as never, new Map()), /physics: must be a Physics/);
  assert.throws(() => new DebugLines().update(null as never), /source: must be a World or a Physics/);
  assert.throws(() => new DebugLines().updateAuthoring({} as never), /physics: must be a Physics/);
});

it('debug lines are drawn last, and through what is in front', () => {
  const { material, renderOrder } = new DebugLines();
  assert.deepEqual([material.depthTest, material.transparent, renderOrder > 1e6], [false, true, true]);
});

onEachBackend('interpolation', (backend) => {
  /** Each step takes a body 1 m along x and turns it by 0.1 rad. */
  const mover = (id: number) =>
    ({ id, shape: 1, type: 'kinematic', linearVelocity: [10, 0, 0], angularVelocity: [0, 1, 0] }) as const;
  async function movingWorld() {
    const world = await createWorld({ backend, hz: 10 });
    const commands = new Commands().addShape({ id: 1, geometry: { type: 'sphere', radius: 0.1 } });
    for (const id of [2, 4, 6]) commands.addBody(mover(id));
    apply(world, commands);
    world.step();
    return world;
  }
  const xs = (rows: Float32Array) =>
    [...rows].filter((_, i) => i % BodyLane.stride === BodyLane.position).map((x) => Math.round(100 * x) / 100);

  it('goes through the last step, for more than a whole turn', async () => {
    using world = await movingWorld();
    for (let i = 1; i < 70; i++) {
      const before = new Quaternion(...(world.body(2)?.rotation ?? []));
      world.step();
      const after = new Quaternion(...(world.body(2)?.rotation ?? []));
      const rows = world.interpolatedBodies(0.25);
      near(rows[BodyLane.position], i + 0.25);
      near(Math.abs(new Quaternion().fromArray(rows, BodyLane.rotation).dot(before.slerp(after, 0.25))), 1, 1e-6);
    }
    assert.deepEqual([xs(world.interpolatedBodies(-1))[0], xs(world.interpolatedBodies(2))[0]], [69, 70]);
    assert.throws(() => world.interpolatedBodies(NaN), /alpha: must be a number/);
  });

  it('starts from the rows of the world', async () => {
    using world = await movingWorld();
    apply(world, new Commands().setBodyTransform({ id: 4, position: [0, 3, 0] }));
    const heights = new Float32Array(7);
    const rows = world.bodies;
    for (let at = 0; at < rows.length; at += BodyLane.stride) {
      heights[rows[at + BodyLane.id]] = rows[at + BodyLane.position + 1];
    }
    assert.deepEqual([...heights], [0, 0, 0, 0, 3, 0, 0]);
    world.interpolatedBodies(1).forEach((lane, i) => near(lane, rows[i], 1e-6));
  });

  it('follows bodies by id, and does not draw the way of a teleport or a restore', async () => {
    using world = await movingWorld();
    using start = world.save();
    const changes = new Commands()
      .removeBody({ id: 2 })
      .addBody({ ...mover(5), position: [50, 0, 0] })
      .addBody({ ...mover(7), position: [70, 0, 0] })
      .setBodyTransform({ id: 6, position: [60, 0, 0] });
    apply(world, changes);
    world.step();
    assert.deepEqual(xs(world.interpolatedBodies(0.5)), [1.5, 50.5, 60.5, 70.5]);

    world.restore(start);
    assert.deepEqual(xs(world.interpolatedBodies(1)), [1, 1, 1]);
    step(world, 5);
    assert.deepEqual(xs(world.interpolatedBodies(0.5)), [5.5, 5.5, 5.5]);
  });
});

onEachBackend('entities in three.js', (backend) => {
  it('copyTransforms puts objects between two steps, under any parents', async () => {
    const { physics } = await yard(backend);
    const cart = physics.spawn({
      transform: { position: [0, 500, 0], rotation: turn(1), scale: [2, 2, 2] },
      rigidBody: { type: 'kinematic', startVelocity: [600, 0, 0] },
      boxCollider: {},
    });
    const flag = physics.spawn({ parent: cart, transform: { position: [0, 10, 0], scale: [1, -3, 1] } });
    const sign = physics.spawn({ transform: { position: [1, 2, 3], rotation: turn(2), scale: [1, 2, 3] } });
    const loose = physics.spawn({ parent: flag, transform: { position: [5, 0, 0] } });
    physics.step();

    // Children come before their parents in the map.
    const objects = new Map([loose, sign, flag, cart].map((entity) => [entity, new Object3D()]));
    const [looseObject, signObject, flagObject, cartObject] = objects.values();
    const mirror = new Object3D().translateX(70).rotateZ(1);
    mirror.scale.set(0.5, -0.5, 0.5);
    looseObject.matrixAutoUpdate = false;
    const scene = new Scene().add(mirror.add(cartObject.add(flagObject), signObject), looseObject);

    for (const [alpha, x] of [
      [0.25, 2.5],
      [undefined, 10],
    ]) {
      copyTransforms(physics, objects, alpha);
      scene.updateMatrixWorld();
      near(cartObject.matrixWorld.elements[12], x ?? NaN, 0.02);
      for (const [entity, object] of objects) {
        const { position, rotation, scale } = physics.worldTransform(entity, alpha);
        const expected = new Matrix4().compose(
          new Vector3(...position),
          new Quaternion(...rotation),
          new Vector3(...scale),
        );
        expected.elements.forEach((value, i) => near(object.matrixWorld.elements[i], value));
      }
    }
    physics.despawn(sign);
    assert.throws(() => copyTransforms(physics, objects), /entities/);
  });

  it('debug lines are in world units, and the authoring view shows what the solver lacks', async () => {
    const { physics, floor } = await yard(backend);
    const lines = new DebugLines();
    const reach = () => {
      const { array } = lines.geometry.getAttribute('position');
      return new Box3().setFromArray(array.subarray(0, 3 * lines.geometry.drawRange.count)).max.x;
    };
    physics.sync();
    lines.update(physics);
    near(reach(), 5000, 0.01);
    lines.update(physics.world);
    near(reach(), 50);

    physics.set(floor, { boxCollider: { halfExtents: [700, 50, 700], enabled: false } });
    lines.updateAuthoring(physics);
    near(reach(), 700, 0.01);
    physics.sync();
    lines.update(physics);
    assert.equal(lines.geometry.drawRange.count, 0);
  });
});
