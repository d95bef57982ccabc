// Guests in AssemblyScript, built against the packed package as a user builds them.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BodyLane, Commands, createWorld, type Guest, GuestError, loadGuest, type World } from 'plinth-physics';
import { Quaternion, Vector3 } from 'three';
import { type Call, callText, commandCalls, probeEntry, queryNames, tableNames } from './assembly-samples.ts';
import { apply, crateWorld, cube, floor, installPackage, near, onEachBackend, positionOf, root } from './support.ts';

const invoke = (target: object, [method, ...parameters]: Call) =>
  (target as Record<string, (...parameters: unknown[]) => unknown>)[method](...parameters);

const [character, car, joint] = [5, 6, 7];
const down = { origin: [0.1, 9, 0.2], direction: [0, -1, 0], maxDistance: 20 };
const up = { ...down, direction: [0, 1, 0] };
const wide = { center: [0, 0, 0], radius: 60 };
const narrow = { center: [0, 0.5, 0], radius: 1 };
const tilt = [0, 0.6, 0, 0.8];
/** The inputs of each query, which are asked alone and as a batch. `wide` finds more than the SDK first has room for. */
const inputs: Record<string, object[]> = {
  raycast: [down, up, { ...down, origin: [0, 0.5, 0] }],
  sphereCast: [
    { ...up, radius: 0.3 },
    { ...down, radius: 0.3 },
  ],
  shapeCast: [
    { ...down, shape: cube },
    { ...down, shape: cube, rotation: tilt },
  ],
  overlapSphere: [narrow, wide, { center: [0, 99, 0], radius: 1 }, narrow],
  overlapBox: [{ center: [0, 0, 0], halfExtents: [1, 2, 30], rotation: tilt }],
  overlapSphereByChild: [wide],
  raycastAll: [up, down],
  overlapShape: [{ shape: cube }, { shape: cube, position: [0, 9, 0] }],
  closestPoint: [{ point: [0, 3, 0], maxDistance: 5 }],
};
const filters = [{ ignore: [99, 1] }, { exclude: 1, sensors: true }, { mask: 0 }, {}];
const asked = (world: World, query: string) => inputs[query].map((input) => invoke(world, [query, input]));
const idsIn = (world: World) => Array.from(world.bodies.filter((_, lane) => lane % BodyLane.stride === BodyLane.id));
const lookups = ['body', 'character', 'footing', 'characterState', 'joint', 'vehicle', 'wheelsOf'];
const calls: Call[] = [
  ...lookups.flatMap((name) => [character, car, joint].map((id): Call => [name, id])),
  ...queryNames.flatMap((name) => inputs[name].map((input): Call => [name, input])),
  ...filters.map((filter): Call => ['raycastAll', down, filter]),
];

/** What the probe reads from its frame, and how the host finds the same. */
const reads: Record<string, (world: World) => unknown> = {
  stepCount: (world) => world.stepCount,
  hz: (world) => world.settings.hz,
  bodies: (world) => idsIn(world).map((id) => world.body(id)),
  characters: (world) => [world.character(character)],
  joints: (world) => [world.joint(joint)],
  events: (world) => world.listEvents(),
  changedRows: (world) => [...world.changedRows],
  teleported: (world) => [...world.teleported],
  eventSurfaces: (world) => world.listEventSurfaces(),
  footings: (world) => [world.footing(character)],
  vehicles: (world) => [world.vehicle(car)],
  wheels: (world) => world.wheelsOf(car),
  'inputFloat(1)': () => 0,
  'overlapSphereBatch([])': () => [],
  [callText(['raycastBatch', [up, down], { ignore: [1] }])]: (world) => {
    const lanes = new Float32Array(9);
    world.raycastBatch(Float32Array.of(...down.origin, ...down.direction, down.maxDistance), lanes, { ignore: [1] });
    return [
      { hit: false, body: 0, point: [0, 0, 0], normal: [0, 0, 0], distance: 0 },
      { hit: true, body: floor, point: [...lanes.subarray(2, 5)], normal: [0, 1, 0], distance: lanes[8] },
    ];
  },
};
for (const call of calls) reads[callText(call)] = (world) => invoke(world, call);
for (const name of queryNames) {
  const batch = name === 'raycast' ? 'raycastHitBatch' : `${name}Batch`;
  reads[callText([batch, inputs[name]])] = (world) => asked(world, name);
}

const { game } = installPackage();
copyFileSync(join(root, 'examples/guest_ts/game.ts'), join(game, 'game.ts'));
copyFileSync(join(root, 'js/test/assembly-probe.ts'), join(game, 'probe.ts'));
writeFileSync(join(game, 'entry.ts'), probeEntry(Object.keys(reads)));

// A plain import would add AssemblyScript's global types to every file of this project.
const asc = (await import(import.meta.resolve('assemblyscript/asc'))) as {
  main(parameters: string[]): Promise<{ error: Error | null; stderr: { toString(): string } }>;
};

async function compile(command: string): Promise<Uint8Array> {
  const parameters = command.split(' ');
  const { error, stderr } = await asc.main([...parameters, '--baseDir', game]);
  assert.equal(stderr.toString(), '');
  assert.ifError(error);
  return readFileSync(join(game, parameters[parameters.indexOf('-o') + 1]));
}

const crates = await compile(/^npx asc (.*)$/m.exec(readFileSync(join(root, 'docs/guests.md'), 'utf8'))?.[1] ?? '');
const probe = await compile('entry.ts --debug --maximumMemory 256 -o probe.wasm');

async function loadProbe(world: World) {
  const logged: string[][] = [];
  const guest = await loadGuest(probe, world, { log: (...line) => logged.push(line) });
  const act = (action: string) => guest.tick(new TextEncoder().encode(action));
  return { guest, act, logged, start: logged.splice(0) };
}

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

function cratesLevel(): Commands {
  const level = new Commands()
    .addShape({ id: 1, geometry: { type: 'box', halfExtents: [9, 0.5, 9] } })
    .addShape({ id: 2, geometry: { type: 'box', halfExtents: [1.5, 0.5, 1.5] } })
    .addShape({ id: 3, geometry: { type: 'box', halfExtents: [0.4, 0.4, 0.4] } })
    .addCharacter({ id: 1, position: [0, 0.9, 4] })
    .addBody({ id: 2, shape: 1, type: 'static', position: [0, -0.5, 0] })
    .addBody({ id: 3, shape: 2, type: 'static', position: [0, 0.5, -5], sensor: true, mask: 2 });
  for (let row = 0, id = 100; row < 6; row++) {
    for (let place = row; place < 6; place++) {
      const position = [0.45 * (2 * place - row - 5), 0.4 + 0.8 * row, 0];
      level.addBody({ id: id++, shape: 3, position, mass: 8, layer: 2 });
    }
  }
  return level;
}

/** The example's game, played through the host's own API. */
function playOnHost(world: World) {
  let [facing, nextKick, drops] = [[0, 0, -1], 0, 0];
  const hashes = controls.map(([x, z, jump, kick], step) => {
    const commands = step === 0 ? cratesLevel() : new Commands();
    if (x !== 0 || z !== 0) facing = [x, 0, z];
    if (step > 0) commands.moveCharacter({ id: 1, velocity: [4 * x, 5 * jump, 4 * z] });
    if (kick > 0 && step >= nextKick) {
      const origin = new Vector3(0, -0.5, 0).add(new Vector3(...positionOf(world, 1)));
      const target = world.sphereCast({ origin, direction: facing, maxDistance: 2, radius: 0.2 }, { mask: 2 });
      if (target) nextKick = step + 30;
      for (const hit of target ? world.overlapSphere({ center: target.point, radius: 1 }, { mask: 2 }) : []) {
        commands.applyImpulse({ id: hit.body, impulse: [60 * facing[0], 20, 60 * facing[2]], point: hit.point });
      }
    }
    const scored = world.listEvents().flatMap((event) => (event.type === 'sensor-enter' ? [event.b] : []));
    for (const id of [...scored, ...idsIn(world).filter((body) => positionOf(world, body)[1] < -10)]) {
      const turn = 2.4 * ++drops;
      commands.setBodyTransform({ id, position: [3 * Math.cos(turn), 5, 3 * Math.sin(turn) + 2] });
      if (id !== 1) commands.setBodyVelocity({ id, linear: [0, 0, 0] });
    }
    apply(world, commands);
    world.step();
    return world.hash();
  });
  return { hashes, nextKick, drops };
}

const faults: Record<string, RegExp> = {
  throw: /^the guest aborted at step 0: no más lives at probe\.ts:\d+:\d+, in probe\/misbehave$/,
  assert: /aborted at step 0: assertion failed at probe\.ts:\d+:\d+/,
  index: /aborted at step 0: Index out of range at ~lib\/array\.ts:\d+:\d+, in probe\/misbehave$/,
  trap: /trapped at step 0: unreachable, in probe\/misbehave$/,
  recurse: /aborted at step 0: stack overflow/,
  exhaust: /trapped at step 0: out of memory, in probe\/misbehave$/,
  'bad query': /failed at step 0: .*direction.*, in probe\/misbehave$/,
  'no flag': /setBodyEnabled\.enabled: is required .*, in probe\/misbehave$/,
  'no id': /removeBody\.id: is required/,
  'wide id': /removeBody\.id: must fit in 32 bits, got 4294967297/,
  'no radius': /geometry\.radius: is required/,
  'short vector': /moveCharacter\.velocity: must have 3 numbers, got 2/,
  'ragged points': /geometry\.vertices: must have 3 numbers a point, got 2/,
  'foreign field': /geometry\.radius: is not a field of the type 'empty'/,
  'bad choice': /addBody\.type: must be one of dynamic, kinematic, static, got 'statik'/,
  'bad geometry': /geometry\.type: must be one of box, .*, got 'cube'/,
};

onEachBackend('a guest in AssemblyScript', (backend) => {
  it("writes the bytes of the host's commands", async (test) => {
    using world = await createWorld({ backend });
    const applied = test.mock.method(world, 'apply', () => []);
    const { act } = await loadProbe(world);
    const expected = commandCalls.map((call) => (invoke(new Commands(), call) as Commands).bytes);
    // Each time, the collector runs at other points in the literals.
    for (let tick = 0; tick < 20; tick++) {
      act('commands');
      let rest = applied.mock.calls[tick].arguments[0] as Uint8Array;
      expected.forEach((bytes, i) => {
        assert.deepEqual(rest.subarray(0, bytes.length), bytes, callText(commandCalls[i]));
        rest = rest.subarray(bytes.length);
      });
      assert.equal(rest.length, 0);
    }
  });

  it('reads the rows, events and hits that the host does', async () => {
    using world = await crateWorld({ backend, hz: 50 });
    const scene = new Commands()
      .setBody({ id: floor, surface: 4 })
      .setBody({ id: 1, reportStay: true, canSleep: false })
      .addCharacter({ id: character, position: [9, 1, 0] })
      .addBody({ id: car, shape: cube, position: [20, 1, 0] })
      .addVehicle({ id: car, wheels: [-1, 1].map((x) => ({ position: [x, -0.5, 0], radius: 0.3 })) })
      .driveVehicle({ id: car, throttle: 0.5, steer: 0.25 })
      .addBody({ id: 8, shape: cube, type: 'static', position: [0, 5, 0], sensor: true });
    for (let id = 20; id < 32; id++) scene.addBody({ id, shape: cube, position: [-id * 1.5, 2, 0] });
    apply(world, scene.addJoint({ id: joint, type: 'hinge', body: 20, anchor: [1, 0, 0], axis: [0, 0, 1] }));
    const { act, logged } = await loadProbe(world);
    for (const steps of [1, 40]) {
      for (let i = 0; i < steps; i++) world.step();
      act('read');
      const lines = logged.splice(0);
      Object.entries(reads).forEach(([read, onHost], i) => {
        assert.deepEqual(JSON.parse(lines[i][0]), JSON.parse(JSON.stringify(onHost(world) ?? null)), read);
      });
    }
    assert.equal(world.listEventSurfaces()[0].b, 4);
    for (const name of tableNames) assert.ok(name in reads, name);
  });

  it('gives the hashes of the same game on the host', async () => {
    using world = await createWorld({ backend });
    using twin = await createWorld({ backend });
    const { hashes, nextKick, drops } = playOnHost(twin);
    assert.ok(nextKick > 0 && drops > 1, 'the player kicks, and bodies come back');
    assert.deepEqual(play(await loadGuest(crates, world), world, controls), hashes);
  });

  it('rolls back with the world, also into another instance', async () => {
    using world = await createWorld({ backend });
    const guest = await loadGuest(crates, world);
    play(guest, world, controls.slice(0, 60));
    using snapshot = world.save();
    const memory = guest.save();
    const straight = play(guest, world, controls.slice(60, 300));
    const end = guest.save();
    for (const restored of [guest, await loadGuest(crates, world)]) {
      world.restore(snapshot);
      restored.restore(memory);
      assert.deepEqual(play(restored, world, controls.slice(60, 300)), straight);
      assert.ok(Buffer.from(restored.save()).equals(end));
    }
  });

  it('says why and where it stopped, changes nothing, and goes on once restored', async () => {
    using world = await crateWorld({ backend });
    const { guest, act } = await loadProbe(world);
    const [memory, hash] = [guest.save(), world.hash()];
    for (const [action, message] of Object.entries(faults)) {
      assert.throws(() => act(action), { name: 'GuestError', message }, action);
      assert.throws(() => act('churn'), /stopped until it is restored/);
      guest.restore(memory);
    }
    assert.throws(
      () => act('nan'),
      (error) => error instanceof GuestError && error.refusals.length === 1 && error.message.includes('friction'),
    );
    assert.equal(world.hash(), hash);
    act('churn');
    assert.equal(positionOf(world, 1)[0], 2);
  });
});

describe("AssemblyScript's runtime", () => {
  it('rolls back variables, random numbers and the collector, across growth of the memory', async () => {
    using world = await crateWorld({});
    const [first, second] = [await loadProbe(world), await loadProbe(world)];
    const run = ({ act }: typeof first, count: number) =>
      Array.from({ length: count }, (_, i) => {
        act(i === 150 ? 'grow' : 'churn');
        return positionOf(world, 1);
      });
    assert.deepEqual(run(first, 77), run(second, 77));
    const memory = first.guest.save();
    const straight = run(first, 200);
    assert.ok(first.guest.save().length > memory.length && straight[0][2] !== straight[1][2]);
    run(second, 9);
    for (const each of [first, second]) {
      each.guest.restore(memory);
      assert.deepEqual(run(each, 200), straight);
    }
    for (const bytes of [memory.subarray(1), new Uint8Array(), (await loadGuest(crates, world)).save()]) {
      assert.throws(() => first.guest.restore(bytes), /cut short, or is the memory of a different guest/);
    }
  });

  it('keeps its size over a long run', async () => {
    using world = await crateWorld({});
    const { guest, act } = await loadProbe(world);
    for (let i = 0; i < 1000; i++) act('churn');
    const { length } = guest.save();
    for (let i = 0; i < 10_000; i++) act('churn');
    assert.equal(guest.save().length, length);
  });

  it("logs to the host's function, or else to its console", async (test) => {
    using world = await crateWorld({});
    const { act, logged, start } = await loadProbe(world);
    act('log');
    assert.deepEqual([...start, ...logged].flat(), ['started', 'info', '100%s é', 'warn', 'at 1.5 60', 'debug']);
    const info = test.mock.method(console, 'info', () => undefined);
    await loadGuest(probe, world);
    assert.deepEqual(info.mock.calls[0].arguments, ['%s', 'started']);
    await assert.rejects(loadGuest(probe, world, { log: 1 as never }), /log: must be a function/);
  });

  it('does the vector arithmetic of three.js', async () => {
    using world = await crateWorld({});
    const { act, logged } = await loadProbe(world);
    act('vectors');
    const a = new Quaternion().setFromAxisAngle(new Vector3(1, 2, 3).normalize(), 0.7);
    const b = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), 5);
    const expected = [
      a.clone().multiply(b),
      a.clone().invert(),
      new Vector3(4, 5, 6).applyQuaternion(a),
      a.clone().slerp(b, 0.5),
      [-1, 5, -3, 2, 2, 2.5],
    ].flatMap((value) => [...value]);
    const actual = JSON.parse(logged[0][0]) as number[];
    expected.forEach((value, i) => near(actual[i], value, 1e-12));
  });
});
