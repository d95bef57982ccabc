// Runs one workload on one engine, on one thread, and prints the JSON line that plinth-bench would.
import { plinth } from './plinth.ts';
import { type Engine, workloads } from './workloads.ts';

async function engineCalled(name: string): Promise<Engine> {
  if (name === 'native' || name === 'wasm') return plinth(name);
  return ((await import(`./${name}.js`)) as { createEngine(): Promise<Engine> }).createEngine();
}

const [engine, workload] = process.argv.slice(2);
const run = workloads[workload];
if (!run || !['native', 'wasm', 'jolt-physics', 'rapier'].includes(engine)) {
  console.error(`usage: run.ts native|wasm|jolt-physics|rapier ${Object.keys(workloads).join('|')}`);
  process.exit(2);
}
console.log(JSON.stringify({ engine, workload, threads: 1, ...run(await engineCalled(engine)) }));
