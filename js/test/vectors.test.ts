// The forms that a vector may take. That this file type-checks is half of the test.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { type AddBody, Commands, createRagdoll, createWorld, type Like, prepareLevel } from 'plinth-physics';
import { Euler, Quaternion, Vector3 } from 'three';
import { apply, near, onEachBackend, positionOf } from './support.ts';

it('a vector is the same bytes in each of its forms', () => {
  const bytesOf = ({ position, rotation }: Like<Pick<AddBody, 'position' | 'rotation'>>) =>
    new Commands()
      .addBody({ id: 1, shape: 1, position, rotation })
      .addShape({ id: 2, geometry: { type: 'compound', children: [{ shape: 1, position, rotation }] } }).bytes;
  const [position, rotation] = [new Vector3(1, 2, 3), new Quaternion(0.1, 0.2, 0.3, 0.4)];
  const lists: number[][] = [position.toArray(), rotation.toArray()];
  const expected = bytesOf({ position: [1, 2, 3], rotation: [0.1, 0.2, 0.3, 0.4] });
  for (const pose of [
    { position, rotation },
    { position: { z: 3, y: 2, x: 1 }, rotation: { w: 0.4, x: 0.1, y: 0.2, z: 0.3 } },
    { position: lists[0], rotation: lists[1] },
    { position: Float32Array.from(lists[0]), rotation: Float32Array.from(lists[1]) },
  ]) {
    assert.deepEqual(bytesOf(pose), expected);
  }
  // @ts-expect-error Angles are not a quaternion.
  assert.throws(() => bytesOf({ rotation: new Euler() }), /addBody.rotation.w: must be a number/);
});

it("a command's own type still has arrays to read from", () => {
  const spawn: AddBody = { id: 1, shape: 1, position: [1, 2, 3] };
  assert.equal(spawn.position?.[1], 2);
});

onEachBackend('a three.js vector', (backend) => {
  it('serves in settings, queries, placements and poses', async () => {
    const down = new Vector3(0, -1, 0);
    using world = await createWorld({ backend, gravity: down });
    assert.deepEqual(world.settings.gravity, [0, -1, 0]);
    const box = new Commands()
      .addShape({ id: 1, geometry: { type: 'box', halfExtents: new Vector3(1, 2, 1) } })
      .addBody({ id: 1, shape: 1 });
    apply(world, box);
    assert.equal(world.raycast({ origin: new Vector3(0, 5, 0), direction: down, maxDistance: 9 })?.distance, 3);

    using level = await prepareLevel(box, { backend });
    world.addLevel(level, { position: new Vector3(7, 8, 9), rotation: new Quaternion(), idOffset: 1 });
    assert.deepEqual(positionOf(world, 2), [7, 8, 9]);

    const ids = { firstBody: 10, firstJoint: 10 };
    using ragdoll = await createRagdoll({ bones: [{ tip: down }] }, {}, ids, { backend });
    ragdoll.add(world, { position: new Vector3(20, 0, 0) });
    near(positionOf(world, 10)[0], 20);
  });
});
