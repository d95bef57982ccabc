// The packed package, installed outside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Commands, createWorld, version } from 'plinth-physics';
import { backends, installPackage, needsWasm, output, recordDemo, root, toolHash, wasmPath } from './support.ts';

const { game, installed, archive } = installPackage();

const evaluate = (code: string) => output(process.execPath, ['--input-type=module', '--eval', code], { cwd: game });

/** A copy of the installed package, to tamper with. */
function copyCalled(name: string): string {
  cpSync(installed, join(game, name), { recursive: true });
  return join(game, name, 'dist');
}

const loadError = (name: string, backend: string) =>
  evaluate(`const { createWorld } = await import('./${name}/dist/index.js');
            await createWorld({ backend: '${backend}' }).catch((error) => console.log(error.code, error.message));`);

const needsQemu = { skip: spawnSync('qemu-x86_64', ['--version']).status !== 0 && 'qemu-x86_64 is not installed' };

const needsRelease = {
  skip: /\/build-\w+$/.test(process.env.PLINTH_BUILD ?? '') && 'other presets than release may name their sources',
};

describe('the package', () => {
  it("has the library's version", () => {
    assert.equal(archive, `plinth-physics-${version}.tgz`);
  });

  it('type-checks and runs the first game', () => {
    copyFileSync(join(root, 'examples/typescript/first_game.ts'), join(game, 'game.ts'));
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipDefaultLibCheck'];
    // A server has no DOM, and `tsc --init` checks indexing.
    flags.push('--lib', 'es2022', '--noUncheckedIndexedAccess');
    writeFileSync(join(game, 'host.d.ts'), 'declare const console: Record<"log" | "error", (text: string) => void>;');
    output(join(root, 'js/node_modules/.bin/tsc'), [...flags, 'host.d.ts', 'game.ts'], { cwd: game });
    assert.match(
      output(process.execPath, ['game.js'], { cwd: game }),
      /bumps the crate\n.*x = [45]\.\d, and the ray finds body 2/,
    );
  });

  it('runs the program that its README opens with', () => {
    const [, program] = /^# .*\n\n```js\n([^]*?)```/.exec(readFileSync(join(installed, 'README.md'), 'utf8')) ?? [];
    assert.equal(evaluate(program), 'the crate rests at y = 0.5');
  });

  it('can be required', () => {
    const code = "require('plinth-physics').createWorld().then((world) => console.log(world.backend))";
    assert.equal(output(process.execPath, ['--input-type=commonjs', '--eval', code], { cwd: game }), 'native');
  });

  it('holds no path of the machine that built it', needsRelease, () => {
    const files = readdirSync(installed, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    assert.ok(files.some(({ name }) => name === 'plinth.node'));
    for (const { parentPath, name } of files) {
      const bytes = readFileSync(join(parentPath, name));
      for (const path of [`${root}/.deps`, `${root}/build`, `${root}/src`, `${root}/include`, '/.deps/']) {
        assert.ok(!bytes.includes(path), `${name} holds ${path}`);
      }
    }
  });

  it('installs plinth-replay', () => {
    const { file, hash } = recordDemo();
    for (const backend of backends) {
      assert.equal(output(join(game, 'node_modules/.bin/plinth-replay'), [file, '--backend', backend]), hash);
    }
  });

  it('installs plinth-run', () => {
    const scene = join(root, 'scenes/door.json');
    for (const backend of backends) {
      const hash = output(join(game, 'node_modules/.bin/plinth-run'), [scene, '--backend', backend]);
      assert.equal(hash, toolHash('run', scene, '--json'));
    }
  });

  it('has the licences of the libraries beside its addon, which ask for no C++ runtime after GCC 12', () => {
    const folder = join(installed, 'dist', `${process.platform}-${process.arch}`);
    const licences = readdirSync(join(installed, 'dist/licences')).join();
    for (const name of readdirSync(folder).filter((file) => file.includes('.so'))) {
      const bytes = readFileSync(join(folder, name));
      // It gives assimp what an older libstdc++ lacks.
      if (name === 'libplinth++.so') continue;
      assert.ok(licences.includes(name.slice('lib'.length, name.indexOf('.')).toLowerCase()), name);
      const isNewer = /GLIBCXX_3\.4\.(3[1-9]|[4-9]\d)|CXXABI_1\.3\.(1[4-9]|[2-9]\d)/.test(bytes.toString('latin1'));
      assert.ok(!isNewer || !bytes.includes('\0libstdc++.so.6\0'), name);
    }
  });

  it('loads no library from the checkout for its addon', () => {
    const loaded = evaluate(`const libraries = () => process.report.getReport().sharedObjects;
                             const before = libraries();
                             await (await import('plinth-physics')).createWorld({ backend: 'native' });
                             console.log(libraries().filter((name) => !before.includes(name)).join('\\n'));`);
    assert.match(loaded, /libJolt/);
    for (const library of loaded.split('\n')) assert.match(library, /node_modules\/plinth-physics|^(\/usr)?\/lib/);
  });

  it('works in a worker thread beside the main one', () => {
    const code = `const { createWorld } = await import('plinth-physics');
                  const world = await createWorld({ threads: 2, maxBodies: 8 });
                  world.step();
                  await createWorld({ hz: 0 }).catch((error) => console.log(error.code));`;
    writeFileSync(join(game, 'room.js'), code);
    const start = "new (await import('node:worker_threads')).Worker('./room.js', { execArgv: [] });";
    assert.equal(evaluate(code + start), 'bad-input\nbad-input');
  });

  it('loads no back end until a world is asked for', () => {
    const dist = copyCalled('bare');
    for (const name of ['plinth.wasm', 'wasm.js', `${process.platform}-${process.arch}`]) {
      rmSync(join(dist, name), { recursive: true, force: true });
    }
    assert.equal(
      evaluate("console.log(new (await import('./bare/dist/index.js')).Commands().removeBody({ id: 1 }).size)"),
      '1',
    );
    assert.match(loadError('bare', 'native'), /^load cannot load Plinth's addon: there is none for this platform/);
    assert.match(loadError('bare', 'wasm'), /^load cannot load Plinth's wasm module: .*PLINTH_WASM_JOLT set$/);
  });

  it('takes wasm when its addon does not load', () => {
    const dist = copyCalled('foreign');
    writeFileSync(join(dist, `${process.platform}-${process.arch}`, 'plinth.node'), 'for another C library');
    const chosen = () =>
      evaluate(`const { createWorld } = await import('./foreign/dist/index.js');
                console.log(await createWorld().then((world) => world.backend, (error) => error.message));`);
    if (backends.includes('wasm')) assert.equal(chosen(), 'wasm');
    rmSync(join(dist, 'plinth.wasm'), { force: true });
    assert.match(chosen(), /^cannot load Plinth's addon/);
  });

  it('names AVX2 on a CPU without it', needsQemu, () => {
    const code = `const { createWorld } = await import('plinth-physics');
                  await createWorld({ backend: 'native' }).catch((error) => console.log(error.code, error.message));`;
    const said = output('qemu-x86_64', ['-cpu', 'Nehalem', process.execPath, '--input-type=module', '--eval', code], {
      cwd: game,
    });
    assert.match(said, /^load cannot load Plinth's addon: it needs a CPU with AVX2/);
  });

  it('takes under 8 MB of wasm memory for an empty default world', needsWasm, async (test) => {
    const instantiate = test.mock.method(WebAssembly, 'instantiate');
    using world = await createWorld({ wasm: readFileSync(wasmPath) });
    world.step();
    const instance = (await instantiate.mock.calls[0].result) as WebAssembly.Instance;
    const size = (instance.exports.memory as WebAssembly.Memory).buffer.byteLength;
    test.diagnostic(`${size} bytes`);
    assert.ok(size < 8e6, `${size} bytes`);
  });

  it('says when the wasm module runs out of memory, and then starts another', needsWasm, async () => {
    const wasm = readFileSync(wasmPath);
    using small = await createWorld({ wasm, maxBodies: 8 });
    using saved = small.save();
    // The module keeps the room that a batch took, so one huge refused command fills most of it.
    assert.equal(small.apply(new Uint8Array(1.6e9).fill(255, 0, 8)).length, 1);
    const worlds: Disposable[] = [];
    await assert.rejects(
      async () => {
        for (;;) worlds.push(await createWorld({ wasm }));
      },
      { code: 'out-of-memory' },
    );
    for (const spare of worlds.slice(-200)) spare[Symbol.dispose]();
    small.step();

    // Building a mesh takes Jolt far more than it keeps, so that is where the memory runs out.
    const vertices = Float32Array.from({ length: 9 * 5000 }, (_, i) => 50 * Math.sin(i * i));
    const indices = Uint32Array.from({ length: 3 * 5000 }, (_, i) => i);
    const lost = { code: 'out-of-memory', message: /all of its worlds are lost/ };
    assert.throws(() => {
      for (let id = 1; id < 1000; id++) {
        vertices[0] = id;
        small.apply(new Commands().addShape({ id, geometry: { type: 'mesh', vertices, indices } }));
      }
    }, lost);
    for (const use of [() => small.step(), () => small.bodies, () => saved.toBytes()]) assert.throws(use, lost);
    using next = await createWorld({ wasm, maxBodies: 8 });
    next.step();
    assert.equal(next.stepCount, 1);
  });

  it('refuses a back end of another build', () => {
    const definitions = join(copyCalled('mismatched'), 'definitions.js');
    writeFileSync(definitions, readFileSync(definitions, 'utf8').replace(/fingerprint = \d+/, 'fingerprint = 7'));
    for (const backend of backends) {
      assert.match(
        loadError('mismatched', backend),
        /^load .*it is build [\d.]+\/\d+, and these scripts need [\d.]+\/7$/,
      );
    }
  });

  it('refuses a wasm file that is not its module', async () => {
    await assert.rejects(createWorld({ wasm: join(root, 'build-wasm/bin/crates.wasm') }), /it is some other module/);
    await assert.rejects(createWorld({ wasm: Uint8Array.of(1, 2, 3) }), { code: 'load' });
    await assert.rejects(createWorld({ backend: 'gpu' as never }), /backend: must be one of native, wasm/);
  });

  it('takes the wasm module as a path, as bytes or compiled', needsWasm, async () => {
    const bytes = readFileSync(wasmPath);
    for (const wasm of [
      wasmPath,
      pathToFileURL(wasmPath),
      bytes,
      new Uint8Array(bytes).buffer,
      await WebAssembly.compile(bytes),
    ]) {
      using world = await createWorld({ wasm, maxBodies: 8 });
      world.step();
      assert.equal(world.stepCount, 1);
    }
  });
});
