// Worker threads that end without disposing of anything.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { loadReplay } from 'plinth-physics';
import { crateWorld, step } from './support.ts';

const endings = ['return', 'exit', 'throw', 'terminate', 'terminate while stepping'] as const;
type Ending = (typeof endings)[number];

const options = { backend: 'native', threads: 4 } as const;
const threadCount = () => readdirSync('/proc/self/task').length;

async function playAndEnd(ending: Ending): Promise<void> {
  const world = await crateWorld(options);
  world.startRecording();
  const snapshot = world.save();
  step(world, 5);
  const replay = await loadReplay(world.takeRecording(), options);
  Object.assign(globalThis, { kept: [world, snapshot, world.rewind(snapshot), replay] });
  parentPort?.postMessage(world.hash());
  if (ending === 'exit') process.exit(0);
  if (ending === 'throw') throw new Error('the game broke');
  if (ending === 'terminate') await setTimeout(1e6);
  while (ending === 'terminate while stepping') world.step();
}

/** Gives the hash that the worker's world reached. */
async function runWorker(ending: Ending): Promise<unknown> {
  const worker = new Worker(new URL(import.meta.url), { workerData: ending });
  let hash: unknown;
  worker.on('error', (error: Error) => assert.equal(error.message, 'the game broke'));
  worker.on('message', (message) => {
    hash = message;
    if (ending.startsWith('terminate')) void worker.terminate();
  });
  await new Promise((resolve) => worker.once('exit', resolve));
  return hash;
}

if (isMainThread) {
  describe('a worker with a live world', () => {
    for (const ending of endings) {
      it(`leaves no thread behind after: ${ending}`, async () => {
        // The first run also starts the threads that Node keeps.
        const hash = await runWorker('return');
        const before = threadCount();
        assert.ok(hash);
        assert.equal(await runWorker(ending), hash);
        // A thread is listed for a moment after it has been joined.
        for (let tries = 0; tries < 500 && threadCount() > before; tries++) await setTimeout(10);
        assert.ok(threadCount() <= before, `${threadCount()} threads, from ${before}`);
      });
    }

    it('leaves the worlds of other threads alone', async () => {
      using world = await crateWorld(options);
      const hash = await runWorker('terminate');
      step(world, 5);
      assert.equal(world.hash(), hash);
    });
  });
} else {
  await playAndEnd(workerData as Ending);
}
