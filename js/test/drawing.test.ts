// Interpolation, and three.js objects under parents.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BodyLane, Commands, createWorld, Interpolator } from 'plinth-physics';
import { copyRows, DebugLines } from 'plinth-physics/three';
import { Object3D, Quaternion, Scene, Vector3 } from 'three';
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

it('debug lines are drawn last, and through what is in front', () => {
  const { material, renderOrder } = new DebugLines();
  assert.deepEqual([material.depthTest, material.transparent, renderOrder > 1e6], [false, true, true]);
});

onEachBackend('an interpolator', (backend) => {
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
    const interpolator = new Interpolator(world);
    for (let i = 1; i < 70; i++) {
      const before = new Quaternion(...(world.body(2)?.rotation ?? []));
      world.step();
      interpolator.update();
      const after = new Quaternion(...(world.body(2)?.rotation ?? []));
      const rows = interpolator.rows(0.25);
      near(rows[BodyLane.position], i + 0.25);
      near(Math.abs(new Quaternion().fromArray(rows, BodyLane.rotation).dot(before.slerp(after, 0.25))), 1, 1e-6);
    }
    assert.deepEqual([xs(interpolator.rows(-1))[0], xs(interpolator.rows(2))[0]], [69, 70]);
    assert.throws(() => interpolator.rows(NaN), /alpha: must be a finite number/);
    assert.throws(() => new Interpolator({} as never), /world: must come from/);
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
    new Interpolator(world).rows(0.5).forEach((lane, i) => near(lane, rows[i], 1e-6));
  });

  it('follows bodies by id, and does not draw the way of a teleport or a restore', async () => {
    using world = await movingWorld();
    using start = world.save();
    const interpolator = new Interpolator(world);
    const changes = new Commands()
      .removeBody({ id: 2 })
      .addBody({ ...mover(5), position: [50, 0, 0] })
      .addBody({ ...mover(7), position: [70, 0, 0] })
      .setBodyTransform({ id: 6, position: [60, 0, 0] });
    apply(world, changes);
    world.step();
    interpolator.update();
    assert.deepEqual(xs(interpolator.rows(0.5)), [1.5, 51, 61, 71]);

    world.restore(start);
    step(world, 5);
    interpolator.update();
    assert.deepEqual(xs(interpolator.rows(0.5)), [6, 6, 6]);
  });
});
