// The example page and the wasm module in headless Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { createWorld, loadReplay, loadSnapshot } from 'plinth-physics';
import type { Match } from '../../examples/web/match.ts';
import { serve } from '../../examples/web/serve.ts';
import { launchChromium } from './chromium.ts';
import { backends, guestFile, needsWasm, recordDemo, root, step } from './support.ts';

/** The page's. */
declare const match: Match;

describe('in Chromium', needsWasm, async () => {
  const browser = await launchChromium();
  const { server, address } = await serve(0);
  after(async () => {
    server.close();
    await browser.close();
  });
  const page = await browser.newPage({ viewport: { width: 640, height: 320 } });
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => (message.type() === 'error' ? errors.push(message.text()) : undefined));

  /** Opens the game, with the bot standing still. */
  async function openGame(): Promise<void> {
    await page.goto(address);
    await page.waitForFunction(() => 'match' in globalThis);
    await page.evaluate(() => {
      const still = match.peers[1].game.state.lastInputs[0];
      match.controls[1] = () => still;
    });
  }

  /** Opens a page that is only an import map. */
  async function openEmptyPage(): Promise<void> {
    await page.route('**/main.ts', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }), {
      times: 1,
    });
    await page.goto(address);
  }

  async function hold(keys: string[], isDone: () => boolean): Promise<void> {
    for (const key of keys) await page.keyboard.down(key);
    await page.waitForFunction(isDone);
    for (const key of keys) await page.keyboard.up(key);
  }

  async function expectAgreement(): Promise<void> {
    const [left, right] = await page.locator('[name=hash]').allTextContents();
    assert.match(left + right, /^([0-9a-f]{8} agrees){2}$/);
    assert.ok(Number(await page.locator('[name=rollbacks]').last().textContent()) > 0);
    assert.deepEqual(errors, []);
  }

  it("the player's sword scores and the mouse turns the camera, as the other peer sees it", async () => {
    await openGame();
    await hold(['w', 'f'], () => match.peers[1].game.state.scores[0] > 0);
    await expectAgreement();

    await page.mouse.click(100, 200);
    await page.waitForFunction(() => document.pointerLockElement);
    await page.mouse.move(160, 200);
    await page.waitForFunction(() => {
      const { physics, knights } = match.peers[1].game;
      return physics.get(knights[0].camera, 'thirdPersonCamera')?.yaw !== 0;
    });

    // Sleeping bodies are outlined in a violet that is nowhere else on the page.
    const violetPixels = () =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const source = document.getElementsByTagName('canvas')[0];
        const copy = new OffscreenCanvas(source.width, source.height).getContext('2d');
        copy?.drawImage(source, 0, 0);
        const data = copy?.getImageData(0, 0, source.width, source.height).data ?? [];
        return data.filter((green, i) => i % 4 === 1 && data[i - 1] > green && data[i + 1] > green + 50).length;
      });
    const without = await violetPixels();
    await page.keyboard.press('v');
    assert.ok((await violetPixels()) > without + 50);
    assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  });

  it('the player boards the car, drives it over a slower link, and gets out', async () => {
    await openGame();
    await page.getByLabel('Link delay').fill('12');
    await hold(['d'], () => match.peers[0].game.canBoard(0));
    await page.getByText('Press E to drive').waitFor();
    await page.keyboard.press('e');
    await hold(['w'], () => match.peers[1].game.car.speed > 6);
    await page.screenshot({ path: join(root, 'build-wasm/web.png') });
    await hold(['e'], () => match.peers[1].game.state.driver === undefined);
    assert.equal(await page.locator('[name=delay]').first().textContent(), '200 ms');
    await expectAgreement();
  });

  it('a guest runs in a page, to the hash that it has on the addon', async () => {
    async function walkAndKick(guestBytes: number[]) {
      const { createWorld, loadGuest } = await import('plinth-physics');
      const bytes = Uint8Array.from(guestBytes);
      const world = await createWorld({ maxBodies: 256 });
      const guest = await loadGuest(bytes, world);
      for (let i = 0; i < 300; i++) {
        guest.tick(new Uint8Array(Float32Array.of(0, -1, 0, 1).buffer));
        world.step();
      }
      return { hash: world.hash(), topCrateFell: (world.body(120)?.position[1] ?? 9) < 3 };
    }
    await openEmptyPage();
    const bytes = [...guestFile('crates')];
    assert.deepEqual(await page.evaluate(walkAndKick, bytes), { ...(await walkAndKick(bytes)), topCrateFell: true });
  });

  it("the demo ends on the tool's hash, and snapshots cross both ways", async () => {
    const demo = recordDemo();
    const recording = readFileSync(demo.file);
    using replay = await loadReplay(recording, { backend: 'native' });
    replay.seek(Math.floor(replay.steps / 2));
    using half = replay.world.save();

    await openEmptyPage();
    const theirs = await page.evaluate(
      async (files) => {
        const plinth = await import('plinth-physics');
        const fetchedEarly = performance.getEntriesByType('resource').some(({ name }) => name.includes('embedded-'));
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
