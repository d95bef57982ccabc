// Scripts, and plinth-run beside the tool.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { type BackendName, loadScript, type Script } from 'plinth-physics/full';
import { lastHash } from './importing-manual.ts';
import { dracoYard, glb, gltf, plainYard, type Route, serveFiles } from './models.ts';
import { near, onEachBackend, output, program, root, run, temporaryFolder, toolHash } from './support.ts';

const scriptOf = (...ops: object[]) => Buffer.from(JSON.stringify({ plinth: 1, script: ops }));
const ball = { op: 'add-body', id: 100, shape: { type: 'sphere', radius: 0.5 }, position: [3, 3, 3] };
const ray = { op: 'raycast', origin: [2, 9, 2], direction: [0, -1, 0], max_distance: 20 };
const yardScript = scriptOf({ op: 'import', file: '../maps/yard.gltf' }, ball, { op: 'step', count: 3 }, ray, {
  op: 'read',
});
const yard = await dracoYard();
const { origin } = await serveFiles(
  new Map<string, Route>([
    ['/scenes/yard.json', yardScript],
    ['/maps/yard.gltf', gltf(yard, 'yard.bin')],
    ['/maps/yard.bin', yard.binary],
    ['/scenes/lost.json', scriptOf({ op: 'import', file: 'lost.glb' }, ball)],
  ]),
);

function play(script: Script): string {
  while (script.runToStep()) script.step();
  return script.world.hash();
}

const plinthRun = (backend: BackendName, ...parameters: string[]) =>
  run(process.execPath, [join(root, 'js/bin/plinth-run.mjs'), '--backend', backend, '--json', ...parameters]);

/** Its status, its errors and its last line are the tool's. */
function expectAsTheTool(backend: BackendName, ...parameters: string[]): number | null {
  const { status, stdout, stderr } = run(program('plinth'), ['run', '--json', ...parameters]);
  const last = status === 0 ? stdout.slice(stdout.lastIndexOf('\n', stdout.length - 2) + 1) : '';
  assert.deepEqual(plinthRun(backend, ...parameters), { status, stdout: last, stderr });
  return status;
}

onEachBackend('a script', (backend) => {
  it('fetches the files that it names, and tells its listener what happens', async () => {
    const heard: unknown[] = [];
    using script = await loadScript(`${origin}/scenes/yard.json`, {
      backend,
      onQuery: (op, [hit]) => heard.push(op, hit.body, hit.surface),
      onRead: (line) => heard.push((JSON.parse(line) as { step: number }).step),
    });
    assert.equal(script.totalSteps, 3);
    const hash = play(script);
    assert.deepEqual(heard, ['raycast', 1, 1, 3]);
    assert.deepEqual([script.nameOf(2), script.surfaces, script.physics], ['Crate', ['', 'Stone'], undefined]);
    assert.equal(script.files.length, 2);

    const files = { '../maps/yard.gltf': gltf(yard) };
    using fromBytes = await loadScript(yardScript, { backend, files });
    assert.equal(play(fromBytes), hash);
  });

  it('throws for a refused op, unless a listener takes it', async () => {
    const message = /^\/scenes\/lost\.json: script\[0\]\.file: there is no file "\/scenes\/lost\.glb"/;
    using strict = await loadScript(`${origin}/scenes/lost.json`, { backend });
    assert.throws(() => play(strict), { code: 'bad-input', message });
    const refusals: [number, string][] = [];
    using lenient = await loadScript(`${origin}/scenes/lost.json`, {
      backend,
      onRefusal: (...refusal) => refusals.push(refusal),
    });
    play(lenient);
    assert.deepEqual([refusals.length, refusals[0][0], lenient.world.hasBody(100)], [1, 0, true]);
    assert.match(refusals[0][1], message);
  });

  it('refuses bad options, and a fault of form as the file spells it', async () => {
    await assert.rejects(loadScript(scriptOf({ ...ray, max_distanc: 1 }), { backend }), /did you mean "max_distance"/);
    await assert.rejects(loadScript(yardScript, { backend, onRead: 1 as never }), /onRead: must be a function/);
    await assert.rejects(loadScript(yardScript, { backend, steps: 1 } as never), /steps/);
  });

  it('shares its entities, and goes back to a saved state', async () => {
    using script = await loadScript(join(root, 'scenes/door.json'), { backend });
    using other = await loadScript(scriptOf(ball), { backend });
    script.step();
    using state = script.save();
    const rows = script.world.bodies.slice();
    const after = () => {
      for (let i = 0; i < 20; i++) script.step();
      return script.stateLine();
    };
    const line = after();
    script.restore(state);
    assert.deepEqual(script.world.bodies, rows);
    assert.equal(after(), line);
    assert.throws(() => other.restore(state), /state: was saved by another script/);

    using courtyard = await loadScript(join(root, 'scenes/courtyard.json'), { backend });
    courtyard.step();
    assert.ok(courtyard.physics?.entitiesWith('characterController').length);
    courtyard.dispose();
    assert.throws(() => courtyard.step(), { code: 'wrong-state' });
    assert.throws(() => courtyard.world.step(), { code: 'wrong-state' });
  });

  it('plays a model by itself', async () => {
    using script = await loadScript(glb(plainYard()), { backend, name: 'yard.glb' });
    for (let i = 0; i < 120; i++) script.step();
    near(script.world.body(2)?.position[1], 1.5, 0.02);
  });
});

it("the manual's sample ends on the tool's hash", async () => {
  const file = join(root, 'scenes/door.json');
  assert.equal(await lastHash(file), toolHash('run', file, '--json'));
});

onEachBackend('plinth-run', (backend) => {
  for (const scene of readdirSync(join(root, 'scenes'))) {
    const file = join(root, 'scenes', scene);
    if (!readFileSync(file, 'utf8').includes('"hulls"')) {
      it(`prints the tool's line for ${scene}`, () => assert.equal(expectAsTheTool(backend, file), 0));
      continue;
    }
    it(`says that ${scene} must be cooked first`, () => {
      const { status, stderr } = plinthRun(backend, file);
      assert.equal(status, 2);
      assert.match(stderr, /plinth cook/);
    });
  }

  it("prints the tool's line for a level and a cooked level, and for odd numbers", () => {
    const folder = temporaryFolder();
    const [level, cooked, odd] = ['yard.glb', 'yard.cooked', 'odd.json'].map((name) => join(folder, name));
    writeFileSync(level, glb(yard));
    output(program('plinth'), ['cook', level, '-o', cooked]);
    writeFileSync(odd, scriptOf(ball).toString().replace('[3,3,3]', '[.5, +2., 7.038531e-26,] // low\n'));
    for (const file of [level, cooked, odd]) assert.equal(expectAsTheTool(backend, file, '--steps', '30'), 0);
  });

  it("has the tool's errors", () => {
    const folder = temporaryFolder();
    const bad = {
      'cut.json': '{"plinth": 1, "script": [',
      'refused.json': scriptOf(ball, ball),
      'lost.json': scriptOf({ op: 'import', file: 'cut.gbl' }),
      'escape.json': scriptOf({ op: '\u001b[2J\u202e' }),
      'cut.glb': glb(yard).subarray(0, 99),
      'bare.gltf': gltf(yard, 'none.bin'),
      'house.blend': '',
    };
    for (const [name, bytes] of Object.entries(bad)) writeFileSync(join(folder, name), bytes);
    for (const name of [...Object.keys(bad), 'cut.jsn', '.'])
      assert.equal(expectAsTheTool(backend, join(folder, name)), 2);
    for (const flags of [[], ['a', 'b'], ['a', '--steps', '-1'], ['a', '--steps', '1.5'], ['a', '--fast']]) {
      const { status, stdout, stderr } = plinthRun(backend, ...flags);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /^plinth-run: .*\nusage: /);
    }
  });

  const data = join(root, '../shared/data');
  const needsData = { skip: !existsSync(data) && 'the public files of ../shared/data are not there' };
  it("prints the tool's line for files that other people exported", needsData, () => {
    for (const file of [
      'gltf-transform/BoxDraco.gltf',
      'gltf-transform/BoxMeshopt.glb',
      'kaykit-adventurers/Knight.glb',
    ]) {
      assert.equal(expectAsTheTool(backend, join(data, file), '--steps', '2'), 0);
    }
  });
});
