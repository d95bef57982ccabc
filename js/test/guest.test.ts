import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Commands, createWorld, type Guest, GuestError, loadGuest, type World } from 'plinth-physics';
import {
  apply,
  crateWorld,
  cube,
  floor,
  guestFile,
  near,
  onEachBackend,
  output,
  positionOf,
  program,
} from './support.ts';

/** Walks into the crates, kicks them towards the goal, jumps, and runs off the edge. */
const controls = Array.from({ length: 600 }, (_, step) => [
  step < 300 ? 0 : 1,
  step < 300 && step % 100 < 60 ? -1 : 0,
  Number(step % 170 === 169),
  Number(step > 20),
]);

function play(guest: Guest, world: World, steps: number[][]): string[] {
  return steps.map((input) => {
    guest.tick(new Uint8Array(new Float32Array(input).buffer));
    world.step();
    return world.hash();
  });
}

/** The actions of probe_guest.cpp. */
const actions = [
  'count',
  'trap',
  'bad command',
  'bad query',
  'grow',
  'ask',
  'read frame',
  'overflow stack',
  'pierce',
  'read tables',
] as const;
const action = (name: (typeof actions)[number]) => Uint8Array.of(actions.indexOf(name), 0, 0, 0);

interface Parts {
  version?: number;
  /** What `plinth_frame` and `tick` return. */
  frame?: number;
  reply?: number;
  /** The two words at address 8. */
  commands?: [number, number];
  /** What `tick` passes to the import, which has four parameters. */
  call?: number[];
  importName?: string;
  tickName?: string;
}

/** Assembles a guest with one page of memory, whose functions return constants. */
function tinyGuest({ version = 1, frame = 1024, reply = 8, commands = [0, 0], call, ...names }: Parts): Uint8Array {
  const sized = (bytes: number[]) => [bytes.length, ...bytes];
  const list = (...items: number[][]) => [items.length, ...items.flat()];
  const text = (name: string) => sized([...new TextEncoder().encode(name)]);
  const constant = (n: number) => [0x41, ...[0, 7, 14, 21].map((shift) => ((n >> shift) & 127) | 128), (n >> 28) & 127];
  const body = (...code: number[]) => sized([0, ...code, 0x0b]);
  const signature = (count: number) => [0x60, ...sized(Array<number>(count).fill(0x7f)), 1, 0x7f];
  const callImport = call ? [...call.flatMap(constant), 0x10, 0, 0x1a] : [];
  const exported = ['plinth_guest_version', 'plinth_frame', names.tickName ?? 'tick'];
  const sections = {
    1: list(signature(0), signature(1), signature(4)),
    2: list([...text('plinth'), ...text(names.importName ?? 'overlap_sphere'), 0, 2]),
    3: list([0], [1], [1]),
    5: list([0, 1]),
    7: list([...text('memory'), 2, 0], ...exported.map((name, i) => [...text(name), 0, i + 1])),
    10: list(body(...constant(version)), body(...constant(frame)), body(...callImport, ...constant(reply))),
    11: list([0, ...constant(8), 0x0b, ...sized([...new Uint8Array(new Uint32Array(commands).buffer)])]),
  };
  const encoded = Object.entries(sections).flatMap(([id, bytes]) => [Number(id), ...sized(bytes)]);
  return Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...encoded]);
}

onEachBackend('a guest', (backend) => {
  it('gives the hashes of its native build', async () => {
    const input = controls.map((step) => step.join(' ')).join('\n');
    using world = await createWorld({ backend });
    const hashes = play(await loadGuest(guestFile('crates'), world), world, controls);
    assert.deepEqual(hashes, output(program('example-guest'), [], { input }).split('\n'));
    assert.ok(positionOf(world, 120)[1] < 3, 'the top crate has come down');
  });

  it('rolls back with the world, also into another instance', async () => {
    using world = await createWorld({ backend, maxBodies: 64 });
    const guest = await loadGuest(guestFile('crates'), world);
    play(guest, world, controls.slice(0, 60));
    using snapshot = world.save();
    const memory = guest.save();
    const straight = play(guest, world, controls.slice(60, 200));

    world.restore(snapshot);
    assert.notDeepEqual(play(guest, world, controls.slice(60, 200)), straight, 'the game has state of its own');
    for (const restored of [guest, await loadGuest(guestFile('crates'), world)]) {
      world.restore(snapshot);
      restored.restore(memory);
      assert.deepEqual(play(restored, world, controls.slice(60, 200)), straight);
    }
  });

  it('restores across growth of its memory, but not from another module', async () => {
    using world = await crateWorld({ backend });
    const guest = await loadGuest(guestFile('probe'), world);
    const small = guest.save();
    guest.tick(action('grow'));
    const large = guest.save();
    assert.ok(large.length > small.length);
    for (const [memory, ticksAndHoard] of [
      [small, [1, 0]],
      [large, [2, 1]],
    ] as const) {
      guest.restore(memory);
      guest.tick();
      assert.deepEqual(positionOf(world, 1).slice(0, 2), ticksAndHoard);
    }
    const other = await loadGuest(guestFile('crates'), world);
    for (const bytes of [other.save(), small.subarray(1), new Uint8Array()]) {
      assert.throws(() => guest.restore(bytes), /cut short, or is the memory of a different guest/);
    }
  });

  it('can call each query', async () => {
    using world = await crateWorld({ backend });
    (await loadGuest(guestFile('probe'), world)).tick(action('ask'));
    const [distances, overlaps, batch] = positionOf(world, 1);
    near(distances, 10 + 9 + 9.5, 0.01);
    assert.deepEqual([overlaps, batch], [21, floor]);
  });

  it('gets surfaces, ignore lists and batches', async () => {
    using world = await crateWorld({ backend });
    apply(world, new Commands().setBody({ id: floor, surface: 4 }));
    (await loadGuest(guestFile('probe'), world)).tick(action('pierce'));
    assert.deepEqual(positionOf(world, 1), [204, 4, 214]);
  });

  it("reads footings, vehicles, the surfaces of events and a character's state", async () => {
    using world = await crateWorld({ backend });
    const wheels = [-1, 1].map((x) => ({ position: [x, -0.5, 0] as const, radius: 0.3 }));
    const scene = new Commands()
      .setBody({ id: floor, surface: 4 })
      .addCharacter({ id: 5, position: [9, 1, 0] })
      .addBody({ id: 6, shape: cube, position: [20, 1, 0] })
      .addVehicle({ id: 6, wheels });
    apply(world, scene);
    while (world.events.length === 0) world.step();
    (await loadGuest(guestFile('probe'), world)).tick(action('read tables'));
    assert.deepEqual(positionOf(world, 1), [112, 4, 9]);
  });

  it("reads the last step's rows and events", async () => {
    using world = await crateWorld({ backend, hz: 50 });
    apply(world, new Commands().addCharacter({ id: 5, position: [9, 1, 0] }));
    while (world.events.length === 0) world.step();
    (await loadGuest(guestFile('probe'), world)).tick(action('read frame'));
    assert.deepEqual(positionOf(world, 1), [world.stepCount + 50, 210, floor]);
  });

  for (const [name, message] of [
    ['trap', /the guest trapped at step 0: unreachable/],
    ['overflow stack', /the guest trapped at step 0: memory access out of bounds/],
    ['bad query', /the guest failed at step 0: .*direction/],
  ] as const) {
    it(`stops after a ${name}, changing nothing, until it is restored`, async () => {
      using world = await crateWorld({ backend });
      const guest = await loadGuest(guestFile('probe'), world);
      const [memory, hash] = [guest.save(), world.hash()];
      assert.throws(() => guest.tick(action(name)), { name: 'GuestError', message });
      assert.throws(() => guest.tick(), /stopped until it is restored/);
      assert.throws(() => guest.save(), /stopped until it is restored/);
      assert.equal(world.hash(), hash);
      guest.restore(memory);
      guest.tick();
      assert.deepEqual(positionOf(world, 1), [1, 0, 0]);
    });
  }

  it('is told of a bad command, and goes on', async () => {
    using world = await crateWorld({ backend });
    const guest = await loadGuest(guestFile('probe'), world);
    assert.throws(
      () => guest.tick(action('bad command')),
      (error) =>
        error instanceof GuestError &&
        error.refusals.length === 1 &&
        error.message.includes('commands[1] (remove-body).id'),
    );
    guest.tick();
    assert.deepEqual(positionOf(world, 1), [2, 0, 0]);
  });

  const faults: [Parts, RegExp][] = [
    [{ frame: 0 }, /its frame .* is null/],
    [{ frame: 65528 }, /its frame .* is past the end of its 65536 bytes/],
    [{ reply: 9 }, /its reply .* is misaligned/],
    [{ reply: -4 }, /its reply \(8 bytes at 4294967292\) is past the end/],
    [{ commands: [65530, 12] }, /its commands .* is past the end/],
    [{ commands: [16, 2 ** 32 - 1] }, /its commands .* is past the end/],
    [{ commands: [16, 11] }, /bad command at step 0: commands\[0\]: has the unknown opcode 0 \(and 1 more\)/],
    [{ call: [70000, 16, 16, 1] }, /the query of overlap_sphere .* is past the end/],
    [{ call: [16, 16, 16, -1] }, /the hits of overlap_sphere .* is past the end/],
  ];
  it('gets hits in their first form from the import that is named for a query', async () => {
    using world = await crateWorld({ backend });
    apply(world, new Commands().setBody({ id: floor, surface: 4 }));
    // A sphere goes at 16, and the zeros at 64 are a filter.
    const guest = await loadGuest(tinyGuest({ call: [16, 64, 128, 1] }), world);
    const memory = guest.save();
    new Float32Array(memory.buffer, 16, 4).set([0, 0.5, 0, 1]);
    guest.restore(memory);
    guest.tick();
    const hit = new Uint32Array(guest.save().buffer, 128, 11);
    assert.deepEqual([hit[0], hit[10]], [floor, 0]);
  });

  it('gets a clear error for each bad pointer, and leaves the world alone', async () => {
    using world = await crateWorld({ backend });
    const hash = world.hash();
    (await loadGuest(tinyGuest({}), world)).tick();
    for (const [parts, message] of faults) {
      const guest = await loadGuest(tinyGuest(parts), world);
      assert.throws(() => guest.tick(), { name: 'GuestError', message });
    }
    assert.equal(world.hash(), hash);
  });
});

describe('loading a guest', () => {
  it('refuses a module that does not fit', async () => {
    using world = await crateWorld({});
    await assert.rejects(loadGuest(Uint8Array.of(1, 2, 3), world), /not a valid wasm module/);
    await assert.rejects(loadGuest(tinyGuest({ version: 2 }), world), /it has interface 2, and this host 1/);
    await assert.rejects(
      loadGuest(tinyGuest({ importName: 'step' }), world),
      /imports plinth.step, and may import only/,
    );
    await assert.rejects(loadGuest(tinyGuest({ tickName: 'update' }), world), /does not export tick/);
  });
});
