import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Commands, createSnapshotBase, loadLevel, prepareLevel, type World } from 'plinth-physics';
import { apply, crateWorld, onEachBackend, output, positionOf, program, step, temporaryFolder } from './support.ts';

const corners = [-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1];

/** A static mesh (1), 2 m square, with a ball (2) above it. */
const tileCommands = new Commands()
  .addShape({ id: 1, geometry: { type: 'mesh', vertices: corners, indices: [0, 1, 2, 0, 2, 3] } })
  .addShape({ id: 2, geometry: { type: 'sphere', radius: 0.25 } })
  .addBody({ id: 1, shape: 1, type: 'static' })
  .addBody({ id: 2, shape: 2, position: [0.5, 1, 0] });

const hitUnder = (world: World, x: number) =>
  world.raycast({ origin: [x, 10, 0], direction: [0, -1, 0], maxDistance: 9.5 });

onEachBackend('a level', (backend) => {
  it('is cooked, added at a pose more than once, and removed', async () => {
    using world = await crateWorld({ backend });
    using built = await prepareLevel(tileCommands, { backend });
    const bytes = built.cook();

    using tile = await loadLevel(bytes, { backend });
    const placement = { position: [50, 2, 0] as const, idOffset: 1000 };
    world.addLevel(tile, placement);

    assert.deepEqual([tile.key, tile.bodyCount, tile.lastId], [built.key, 2, 2]);
    assert.ok(tile.bounds.min[0] <= -1 && tile.bounds.max[1] >= 1.25);
    world.addLevel(tile, { position: [60, 2, 0], rotation: [0, 1, 0, 0], idOffset: 2000 });
    assert.deepEqual([positionOf(world, 1002)[0], positionOf(world, 2002)[0]], [50.5, 59.5]);
    assert.equal(hitUnder(world, 49.5)?.body, 1001);
    world.removeLevel(tile, placement);
    assert.deepEqual([hitUnder(world, 49.5), world.body(1002)], [undefined, undefined]);

    world.addLevelShape(7, tile, 2);
    apply(world, new Commands().addBody({ id: 7, shape: 7, position: [70, 2, 0] }));
    assert.equal(hitUnder(world, 70)?.point[1], 2.25);
  });

  it('that the tool cooked has the names of its surfaces', async () => {
    const [model, cooked] = ['road.obj', 'road.level'].map((name) => join(temporaryFolder(), name));
    writeFileSync(model, 'usemtl gravel\nv -1 0 -1\nv -1 0 3\nv 3 0 -1\nf 1 2 3\n');
    output(program('plinth'), ['cook', model, '-o', cooked]);
    using world = await crateWorld({ backend });
    using road = await loadLevel(readFileSync(cooked), { backend });
    world.addLevel(road, { position: [50, 2, 0], idOffset: 100 });
    assert.deepEqual([...road.names('surfaces')], [['gravel', hitUnder(world, 50)?.surface]]);
  });

  it('refuses bad input, and changes nothing', async () => {
    using world = await crateWorld({ backend });
    using tile = await prepareLevel(tileCommands, { backend });
    const hash = world.hash();
    await assert.rejects(loadLevel(tile.cook().fill(7, 60, 64), { backend }), { code: 'bad-input' });
    await assert.rejects(prepareLevel(new Commands().addBody({ id: 1, shape: 9 }), { backend }), /shape/);
    assert.throws(() => world.addLevel(tile), /in use; choose another idOffset/);
    assert.throws(() => world.removeLevel(tile, { idOffset: -1 }), /placement.idOffset: must be a whole number/);
    assert.throws(() => world.addLevel({} as never), /level: must come from/);
    assert.equal(world.hash(), hash);
    tile.dispose();
    assert.throws(() => world.addLevel(tile), { code: 'wrong-state' });
  });
});

onEachBackend('a snapshot', (backend) => {
  it('is smaller against a base, and is refused against another', async () => {
    using server = await crateWorld({ backend });
    using client = await crateWorld({ backend });
    using tile = await prepareLevel(tileCommands, { backend });
    server.addLevel(tile, { position: [50, 2, 0], idOffset: 1000 });
    using earlier = server.save();
    step(server, 10);
    using snapshot = server.save();

    using ofLevel = createSnapshotBase([tile]);
    using ofEarlier = createSnapshotBase(earlier);
    for (const [base, other] of [
      [ofLevel, ofEarlier],
      [ofEarlier, ofLevel],
    ]) {
      const bytes = base.write(snapshot);
      assert.ok(bytes.length < snapshot.toBytes().length);
      assert.deepEqual([base.matches(bytes), other.matches(bytes)], [true, false]);
      assert.throws(() => other.read(bytes), { code: 'bad-input', message: /base/ });
      using read = base.read(bytes);
      client.step();
      client.restore(read);
      assert.equal(client.hash(), server.hash());
    }
    assert.throws(() => createSnapshotBase([]), /source: must be/);
  });
});
