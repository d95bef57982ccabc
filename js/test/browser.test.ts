// The example page and the wasm module in headless Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { createWorld, loadReplay, loadSnapshot, type World } from 'plinth-physics';
import { serve } from '../../examples/web/serve.ts';
import { launchChromium } from './chromium.ts';
import { backends, needsWasm, recordDemo, root, step } from './support.ts';

/** The page's. */
declare const world: World;

describe('in Chromium', needsWasm, async () => {
  const browser = await launchChromium();
  const { server, address } = await serve(0);
  after(async () => {
    server.close();
    await browser.close();
  });
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => (message.type() === 'error' ? errors.push(message.text()) : undefined));

  it('the example page lets the player walk up to the crates and kick them over', async () => {
    await page.goto(address);
    await page.waitForFunction(() => 'world' in globalThis && world.stepCount > 5);
    await page.keyboard.down('w');
    await page.keyboard.down('e');
    await page.waitForFunction(() => (world.body(102)?.position[2] ?? 0) < -1);
    await page.keyboard.up('w');
    await page.keyboard.up('e');
    await page.screenshot({ path: join(root, 'build-wasm/web.png') });

    // The debug view's green is nowhere else on the page.
    const greenPixels = () =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const source = document.getElementsByTagName('canvas')[0];
        const copy = new OffscreenCanvas(source.width, source.height).getContext('2d');
        copy?.drawImage(source, 0, 0);
        const data = copy?.getImageData(0, 0, source.width, source.height).data ?? [];
        return data.filter((green, i) => i % 4 === 1 && green > data[i - 1] + 50 && green > data[i + 1] + 50).length;
      });
    assert.ok((await greenPixels()) > 100);
    await page.keyboard.press('v');
    assert.equal(await greenPixels(), 0);
    assert.equal(await page.evaluate(() => crossOriginIsolated), false);
    assert.deepEqual(errors, []);
  });

  it("the demo ends on the tool's hash, and snapshots cross both ways", async () => {
    const demo = recordDemo();
    const recording = readFileSync(demo.file);
    using replay = await loadReplay(recording, { backend: 'native' });
    replay.seek(Math.floor(replay.steps / 2));
    using half = replay.world.save();

    // Without its script, the page is only an import map.
    await page.route('**/main.ts', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.goto(address);
    const theirs = await page.evaluate(
      async (files) => {
        const plinth = await import('plinth-physics');
        const fetchedEarly = performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.wasm'));
        const played = await plinth.loadReplay(Uint8Array.from(files.recording));
        while (played.step());
        const snapshot = await plinth.loadSnapshot(Uint8Array.from(files.snapshot));
        const restored = await plinth.createWorld(snapshot.settings);
        restored.restore(snapshot);
        for (let i = 0; i < 30; i++) restored.step();
        const saved = [...restored.save().toBytes()];
        for (let i = 0; i < 30; i++) restored.step();
        return { fetchedEarly, demo: played.world.hash(), diverged: played.divergedStep, saved, end: restored.hash() };
      },
      { recording: [...recording], snapshot: [...half.toBytes()] },
    );
    assert.deepEqual([theirs.fetchedEarly, theirs.demo, theirs.diverged], [false, demo.hash, undefined]);

    for (const backend of backends) {
      using ours = await createWorld({ ...half.settings, backend });
      using fromBrowser = await loadSnapshot(Uint8Array.from(theirs.saved), { backend });
      for (const [snapshot, steps] of [
        [half, 60],
        [fromBrowser, 30],
      ] as const) {
        ours.restore(snapshot);
        step(ours, steps);
        assert.equal(ours.hash(), theirs.end);
      }
    }
  });
});
