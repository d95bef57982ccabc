// The packed package under each bundler, with no configuration, on a page's main thread and in a module Worker.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { gzipSync } from 'node:zlib';
import { importLevel } from 'plinth-physics/full';
import { launchChromium } from './chromium.ts';
import { dracoYard, glb, gltf, meshoptYard, plainYard, type Route, serveFiles } from './models.ts';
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

interface Product {
  /** In bytes, gzipped. */
  mostDownloaded: number;
  /** Exports `play`, which takes lists of bytes and gives text. */
  source: string;
  task(): Promise<{ files: Uint8Array[]; expected: string }>;
}

const products: Record<string, Product> = {
  'the core': {
    mostDownloaded: 550_000,
    // A compressed recording takes every part of the core.
    source: `import { loadReplay } from 'plinth-physics';
             export async function play([bytes]) {
               const replay = await loadReplay(Uint8Array.from(bytes));
               while (replay.step());
               return replay.world.hash();
             }`,
    task() {
      const { file, hash } = recordDemo();
      return Promise.resolve({ files: [readFileSync(file)], expected: hash });
    },
  },
  everything: {
    mostDownloaded: 900_000,
    source: `import * as plinth from 'plinth-physics/full';
             globalThis.plinth = plinth;
             export async function play(files) {
               const levels = await Promise.all(files.map((bytes) => plinth.importLevel(Uint8Array.from(bytes))));
               return levels.map(({ key }) => key).join();
             }`,
    async task() {
      const files = [plainYard(), await dracoYard(), await meshoptYard()].map(glb);
      const levels = await Promise.all(files.map((bytes) => importLevel(bytes, { backend: 'native' })));
      return { files, expected: levels.map(({ key }) => key).join() };
    },
  },
};

async function testBundlers(product: Product): Promise<void> {
  const { game, installed } = installPackage();
  const out = join(game, 'out');
  const { files, expected } = await product.task();
  const sources = {
    'index.html': page('./main.js'),
    'play.js': product.source,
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
    const results = await tab.evaluate(`playTwice(${JSON.stringify(files.map((bytes) => [...bytes]))})`);
    assert.deepEqual(results, [expected, expected]);
  }

  for (const [name, build] of Object.entries(builds)) {
    it(`built by ${name} gives the native result`, async () => {
      rmSync(out, { recursive: true, force: true });
      output(process.execPath, build, { cwd: game });
      if (!name.startsWith('Vite')) writeFileSync(join(out, 'index.html'), page('./main.js'));
      await expectToPlay(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    });
  }

  for (const major of [7, 8]) {
    it(`served by Vite ${major} gives the native result`, async () => {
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

  it(`costs at most ${product.mostDownloaded / 1000} KB gzipped`, (test) => {
    // A decoder counts only for a game whose files are compressed. Unless it may split the code, esbuild adds both.
    const apart = ['--external:./draco-decoder.js', '--external:./meshopt-decoder.js'];
    output(process.execPath, [...builds.esbuild, '--minify', ...apart], { cwd: game });
    const size = gzipSync(readFileSync(join(out, 'main.js'))).length;
    test.diagnostic(`${size} bytes`);
    assert.ok(size <= product.mostDownloaded, `${size} bytes`);
  });

  it('fails to build, saying why, if the package has no wasm module', () => {
    for (const name of ['plinth.wasm', 'plinth-full.wasm']) rmSync(join(installed, 'dist', name));
    output(process.execPath, [join(root, 'js/embed-wasm.ts'), join(installed, 'dist')]);
    for (const [name, build] of Object.entries(builds)) {
      const { status, stdout, stderr } = run(process.execPath, build, { cwd: game });
      assert.notEqual(status, 0, name);
      assert.match(stdout + stderr, /has no wasm module for browsers, so build it again with PLINTH_WASM_JOLT set/);
    }
  });
}

for (const [name, product] of Object.entries(products)) {
  describe(`a bundled game that uses ${name}`, needsWasm, () => testBundlers(product));
}

describe('a page without a bundler', needsWasm, async () => {
  const dist = join(root, 'js/dist');
  const models = { plain: plainYard(), draco: await dracoYard(), meshopt: await meshoptYard() };
  const routes = new Map<string, Route>([['/maps/', '<!doctype html><link rel="icon" href="data:,">']]);
  for (const name of readdirSync(dist)) {
    routes.set(`/${name}`, (response) =>
      response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(readFileSync(join(dist, name))),
    );
  }
  for (const [name, model] of Object.entries(models)) {
    routes.set(`/maps/${name}.gltf`, gltf(model, `${name}.bin`)).set(`/maps/${name}.bin`, model.binary);
  }
  const { origin, requests } = await serveFiles(routes);

  for (const [entry, { mostDownloaded }] of [
    ['index.js', products['the core']],
    ['full.js', products.everything],
  ] as const) {
    it(`downloads at most ${mostDownloaded / 1000} KB gzipped to make a world from ${entry}`, async (test) => {
      await using browser = await launchChromium();
      const tab = await browser.newPage();
      await tab.goto(`${origin}/maps/`);
      requests.length = 0;
      const making = `import('/${entry}').then(({ createWorld }) => createWorld()).then(({ backend }) => backend)`;
      assert.equal(await tab.evaluate(making), 'wasm');
      const size = requests.reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);
      test.diagnostic(`${size} bytes`);
      assert.ok(size <= mostDownloaded, `${size} bytes`);
    });
  }

  it('fetches each decoder when a level first needs it', async () => {
    await using browser = await launchChromium();
    const tab = await browser.newPage();
    await tab.goto(`${origin}/maps/`);
    for (const [name, model] of Object.entries(models)) {
      requests.length = 0;
      using native = await importLevel(glb(model), { backend: 'native' });
      const loading = `import('/full.js').then(({ importLevel }) => importLevel('${name}.gltf')).then(({ key }) => key)`;
      assert.equal(await tab.evaluate(loading), native.key);
      const decoders = requests.filter((path) => /(draco|meshopt)-decoder/.test(path));
      assert.deepEqual(decoders, name === 'plain' ? [] : [`/${name}-decoder.js`]);
    }
  });
});
