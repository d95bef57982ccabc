import assert from 'node:assert/strict';
import { it } from 'node:test';
import { type BackendName, Commands, HitLane, OverlapSphereLane, SphereCastLane } from 'plinth-physics';
import { apply, crateWorld, cube, floor, near, onEachBackend } from './support.ts';

const down = { origin: [0, 10, 0], direction: [0, -1, 0], maxDistance: 20 } as const;

/** The floor has surface 4, and the crate 65,535. */
async function surfacedWorld(backend: BackendName) {
  const world = await crateWorld({ backend });
  apply(world, new Commands().setBody({ id: floor, surface: 4 }).setBody({ id: 1, surface: 65535 }));
  return world;
}

function lane(rows: Float32Array, offset: number): number[] {
  return [...rows.filter((_, at) => at % HitLane.stride === offset)];
}

onEachBackend('queries', (backend) => {
  it('pierce, overlap a shape and find the closest point, with surfaces', async () => {
    using world = await surfacedWorld(backend);
    assert.deepEqual(
      world.raycastAll(down).map((hit) => [hit.body, hit.distance, hit.surface, hit.startedInside]),
      [
        [1, 7.5, 65535, false],
        [floor, 10, 4, false],
      ],
    );
    const bodies = (hits: { body: number }[]) => hits.map((hit) => hit.body);
    assert.deepEqual(bodies(world.overlapShape({ shape: cube, position: [0.9, 2, 0] })), [1]);
    assert.deepEqual(bodies(world.overlapSphereByChild({ center: [0, 2, 0], radius: 3 })), [1, floor]);
    near(world.closestPoint({ point: [1.5, 2, 0], maxDistance: 5 })?.distance, 1);
    assert.equal(world.closestPoint({ point: [1.5, 2, 0], maxDistance: 0.5 }), undefined);
    assert.throws(() => world.overlapShape({ shape: 99 }), { code: 'bad-input', message: /shape: there is no shape/ });
  });

  it('ignore a list of any length, also when rewound', async () => {
    using world = await surfacedWorld(backend);
    using saved = world.save();
    apply(world, new Commands().removeBody({ id: floor }));
    using past = world.rewind(saved);
    const many = Uint32Array.from({ length: 5000 }, (_, i) => 5010 - i).fill(1, 77, 78);
    for (const ignore of [[1], many]) assert.equal(past.raycast(down, { ignore })?.body, floor);
    assert.equal(past.raycast(down, { ignore: [floor, 1] }), undefined);
    const results = new Float32Array(9);
    past.raycastBatch(Float32Array.of(0, 10, 0, 0, -1, 0, 20), results, { ignore: many });
    assert.equal(results[1], floor);
    assert.throws(() => world.raycast(down, { ignore: [1, -2] }), /filter.ignore\[1\]: must be a whole number/);
  });

  it('run in batches of casts', async () => {
    using world = await surfacedWorld(backend);
    const casts = new Float32Array(3 * SphereCastLane.stride);
    [0, 9, 900].forEach((x, i) => casts.set([x, 10, 0, 0, -1, 0, 20, 1], i * SphereCastLane.stride));
    const hits = new Float32Array(4 * HitLane.stride).fill(7);
    world.sphereCastBatch(casts, hits);
    assert.deepEqual(lane(hits, HitLane.body), [1, floor, 0, 7]);
    assert.deepEqual(lane(hits, HitLane.surface), [65535, 4, 0, 7]);
    near(hits[HitLane.distance], 6.5);

    world.shapeCastBatch(Float32Array.of(0, 10, 0, 0, -1, 0, 20, cube, 0, 0, 0, 1), hits, { ignore: [1] });
    near(hits[HitLane.distance], 9.5);
    world.sphereCastBatch(new Float32Array(), new Float32Array());
    assert.throws(() => world.sphereCastBatch(casts.subarray(1), hits), /batch: must hold 8 numbers a query/);
    assert.throws(() => world.sphereCastBatch(casts, hits.subarray(0, 35)), /hits: needs room for 36/);
    assert.throws(() => world.sphereCastBatch(casts.fill(-1, 15, 16), hits), /\[1\].radius/);
    assert.throws(() => world.shapeCastBatch(new Float32Array(12).fill(1.5), hits), /batch\[7\]: must be a whole/);
  });

  it('run in batches of overlaps', async () => {
    using world = await surfacedWorld(backend);
    const blasts = Float32Array.of(0, 2, 0, 50, 9, 0.5, 0, 1, 0, 99, 0, 1);

    const counts = new Uint32Array(blasts.length / OverlapSphereLane.stride);
    const hits = new Float32Array(2 * counts.length * HitLane.stride); // Room for two hits each.
    world.overlapSphereBatch(blasts, hits, counts);

    assert.deepEqual([...counts], [2, 1, 0]);
    assert.deepEqual(lane(hits, HitLane.body), [1, floor, floor, 0, 0, 0]);
    assert.deepEqual(lane(hits, HitLane.startedInside), [1, 0, 0, 0, 0, 0]);
    world.overlapSphereBatch(blasts, new Float32Array(), counts.fill(9));
    assert.deepEqual([...counts], [2, 1, 0]);
    assert.throws(() => world.overlapSphereBatch(blasts, hits, counts.subarray(1)), /counts: needs room for 3/);
    assert.throws(() => world.overlapSphereBatch(blasts, hits, undefined as never), /counts: must be a Uint32Array/);
  });
});

onEachBackend('a contact', (backend) => {
  it('has its surfaces beside it', async () => {
    using world = await surfacedWorld(backend);
    while (world.events.length === 0) world.step();
    assert.deepEqual(world.listEventSurfaces(), [{ a: 65535, b: 4 }]);
    assert.deepEqual([...world.eventSurfaces], [65535, 4]);
  });
});
