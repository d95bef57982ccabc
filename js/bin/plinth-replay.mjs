#!/usr/bin/env node
// Plays a recording and prints its last hash. Exits with 1 if it diverges, and with 2 for bad input.
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { loadReplay } from '../dist/index.js';

const usage = 'usage: plinth-replay FILE [--backend native|wasm] [--threads N]';

let place = 'plinth-replay';
try {
  const { values, positionals } = parseArgs({
    options: { backend: { type: 'string' }, threads: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(usage);
    process.exit(0);
  }
  if (positionals.length !== 1) throw new Error(`name one recording\n${usage}`);
  place = positionals[0];

  const options = { backend: values.backend, threads: Number(values.threads ?? 0) };
  const replay = await loadReplay(await readFile(place), options);
  for (const warning of replay.warnings) console.error(`${place}: warning: ${warning}`);
  while (replay.step());
  console.log(replay.world.hash());
  if (replay.divergedStep !== undefined) {
    console.error(`${place}: diverges from its recorded hash at step ${replay.divergedStep}`);
    process.exitCode = 1;
  }
} catch (error) {
  console.error(`${place}: ${error.message}`);
  process.exitCode = 2;
}
