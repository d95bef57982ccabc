// The packed package under each bundler, with no configuration, on a page's main thread and in a module Worker.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { gzipSync } from 'node:zlib';
import { launchChromium } from './chromium.ts';
import { installPackage, needsWasm, output, recordDemo, root, run } from './support.ts';

const tools = join(import.meta.dirname, 'bundlers/node_modules');
const vite = (major: number) => join(tools, `vite${major}/bin/vite.js`);
const page = (script: string) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

/** Node's arguments to bundle the game into `out`. */
const builds: Record<string, string[]> = {
  'Vite 7': [vite(7), 'build', '--outDir', 'out', '--assetsDir', '.'],
  'Vite 8': [vite(8), 'build', '--outDir', 'out', '--assetsDir', '.'],
  esbuild: [join(tools, 'esbuild/bin/esbuild'), 'main.js', 'worker.js', '--bundle', '--format=esm', '--outdir=out'],
  webpack: [
    '--eval',
    `require(process.argv[1])({ mode: 'production', entry: './main.js', output: { path: process.cwd() + '/out' } },
       (error, stats) => {
         if (!error && !stats.hasErrors()) return;
         console.error(error ?? stats.toString('errors-only'));
         process.exitCode = 1;
       });`,
    join(tools, 'webpack'),
  ],
};

describe('a bundled game', needsWasm, async () => {
  const { game, installed } = installPackage();
  const out = join(game, 'out');
  const demo = recordDemo();
  const sources = {
    'index.html': page('./main.js'),
    // A compressed recording takes every part of the package.
    'play.js': `import { loadReplay } from 'plinth-physics';
                export async function play(bytes) {
                  const replay = await loadReplay(Uint8Array.from(bytes));
                  while (replay.step());
                  return replay.world.hash();
                }`,
    'worker.js': `import { play } from './play.js';
                  onmessage = ({ data }) => play(data).catch(String).then((hash) => postMessage(hash));`,
    'main.js': `import { play } from './play.js';
                const inWorker = (bytes) => new Promise((resolve) => {
                  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
                  worker.onmessage = ({ data }) => resolve(data);
                  worker.onerror = ({ message }) => resolve('the worker failed: ' + message);
                  worker.postMessage(bytes);
                });
                globalThis.playTwice = (bytes) => Promise.all([play(bytes), inWorker(bytes)]);`,
  };
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(game, name), text);

  const server = createServer(({ url = '/' }, response) => {
    const name = basename(url) || 'index.html';
    const type = name.endsWith('.html') ? 'text/html' : 'text/javascript';
    readFile(join(out, name)).then(
      (body) => response.writeHead(200, { 'Content-Type': type }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  after(async () => {
    server.close();
    await browser.close();
  });

  async function expectToPlay(address: string): Promise<void> {
    await using tab = await browser.newPage();
    tab.setDefaultTimeout(120_000);
    await tab.goto(address);
    const hashes = await tab.evaluate(`playTwice([${readFileSync(demo.file).join()}])`);
    assert.deepEqual(hashes, [demo.hash, demo.hash]);
  }

  for (const [name, build] of Object.entries(builds)) {
    it(`built by ${name} ends on the tool's hash`, async () => {
      rmSync(out, { recursive: true, force: true });
      output(process.execPath, build, { cwd: game });
      if (!name.startsWith('Vite')) writeFileSync(join(out, 'index.html'), page('./main.js'));
      await expectToPlay(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    });
  }

  for (const major of [7, 8]) {
    it(`served by Vite ${major} ends on the tool's hash`, async () => {
      const child = spawn(process.execPath, [vite(major), '--force', '--host', '127.0.0.1'], { cwd: game });
      try {
        let printed = '';
        const address = await new Promise<string>((resolve, reject) => {
          child.on('exit', () => reject(new Error(`Vite ended: ${printed}`)));
          for (const stream of [child.stdout, child.stderr]) {
            stream.on('data', (text) => {
              printed += stripVTControlCharacters(String(text));
              const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed);
              if (found) resolve(found[0]);
            });
          }
        });
        await expectToPlay(address);
      } finally {
        child.kill();
      }
    });
  }

  it('costs at most 550 KB gzipped', (test) => {
    output(process.execPath, [...builds.esbuild, '--minify'], { cwd: game });
    const size = gzipSync(readFileSync(join(out, 'main.js'))).length;
    test.diagnostic(`${size} bytes`);
    assert.ok(size <= 550_000, `${size} bytes`);
  });

  it('fails to build, saying why, if the package has no wasm module', () => {
    rmSync(join(installed, 'dist/plinth.wasm'));
    output(process.execPath, [join(root, 'js/embed-wasm.ts'), join(installed, 'dist')]);
    for (const [name, build] of Object.entries(builds)) {
      const { status, stdout, stderr } = run(process.execPath, build, { cwd: game });
      assert.notEqual(status, 0, name);
      assert.match(stdout + stderr, /has no wasm module for browsers, so build it again with PLINTH_WASM_JOLT set/);
    }
  });
});
