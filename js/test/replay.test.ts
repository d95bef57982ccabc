// Recordings and snapshots cross between the tool and both back ends.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Commands, createWorld, loadReplay, loadSnapshot } from 'plinth-physics';
import {
  apply,
  backends,
  crateWorld,
  onEachBackend,
  output,
  recordDemo,
  root,
  run,
  step,
  temporaryFolder,
  toolHash,
} from './support.ts';

const demo = recordDemo();
const demoBytes = readFileSync(demo.file);
const player = join(root, 'js/bin/plinth-replay.mjs');

onEachBackend('recordings', (backend) => {
  it("plinth-replay ends the demo on the tool's hash", () => {
    assert.equal(output(process.execPath, [player, demo.file, '--backend', backend]), demo.hash);
  });

  it('a snapshot of the demo restores in every back end and in the tool, and goes on alike', async () => {
    using replay = await loadReplay(demoBytes, { backend });
    replay.seek(Math.floor(replay.steps / 2));
    using saved = replay.world.save();
    const ends = new Set<string>();
    for (const other of backends) {
      using loaded = await loadSnapshot(saved.toBytes(), { backend: other });
      using world = await createWorld({ ...loaded.settings, backend: other });
      for (const snapshot of [loaded, saved]) {
        world.restore(snapshot);
        assert.equal(world.hash(), replay.world.hash());
        assert.deepEqual(world.bodies, replay.world.bodies);
      }
      // A recording starts with a snapshot, which the tool restores before it checks each step.
      world.startRecording();
      step(world, 60);
      const file = join(temporaryFolder(), 'rest.plinth');
      writeFileSync(file, world.stopRecording());
      ends.add(world.hash()).add(toolHash('replay', file, '--trace'));
    }
    assert.equal(ends.size, 1);
  });

  it('a snapshot from the tool restores', () => {
    const script = JSON.parse(readFileSync(join(root, 'scenes/demo.json'), 'utf8')) as { script: object[] };
    const steps = { op: 'step', count: 20 };
    script.script.push({ op: 'save', name: 'late' }, steps, { op: 'restore', name: 'late' }, steps);
    const file = join(temporaryFolder(), 'rolled-back.json');
    writeFileSync(file, JSON.stringify(script));
    const hash = toolHash('run', file, '--json', '--record', `${file}.plinth`);
    assert.equal(output(process.execPath, [player, `${file}.plinth`, '--backend', backend]), hash);
  });

  it('one taken in pieces plays, and so does its first piece, with a warning', async () => {
    using world = await crateWorld({ backend });
    assert.throws(() => world.stopRecording(), { code: 'wrong-state' });
    world.startRecording();
    const heights = Array.from({ length: 300 * 300 }, (_, i) => -5 + (i % 7) / 10);
    apply(world, new Commands().addShape({ id: 9, geometry: { type: 'height-field', heights, columns: 300 } }));
    step(world, 10);
    const [first, firstHash] = [world.takeRecording(), world.hash()];
    apply(world, new Commands().applyImpulse({ id: 1, impulse: [50, 0, 0] }));
    step(world, 20);

    using whole = await loadReplay(Buffer.concat([first, world.stopRecording()]), { backend });
    while (whole.step());
    assert.deepEqual([whole.steps, whole.warnings, whole.divergedStep], [30, [], undefined]);
    assert.deepEqual(whole.world.bodies, world.bodies);
    whole.seek(10);
    assert.equal(whole.world.hash(), firstHash);
    assert.throws(() => whole.seek(31), { code: 'bad-input' });
    assert.throws(() => whole.world.step(), /belongs to a replay/);

    using cut = await loadReplay(first, { backend });
    assert.equal(cut.steps, 10);
    assert.match(cut.warnings.join(), /cut/);
    cut.dispose();
    assert.throws(() => cut.world.hash(), /the replay has been disposed/);
  });

  it('plinth-replay names a file that it cannot play', () => {
    for (const file of [player, `${demo.file}.absent`]) {
      const { status, stdout, stderr } = run(process.execPath, [player, file, '--backend', backend]);
      assert.deepEqual([status, stdout], [2, '']);
      assert.ok(stderr.startsWith(`${file}: `), stderr);
    }
  });
});
