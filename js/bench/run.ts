// Runs one workload on one engine, on one thread, and prints the JSON line that plinth-bench would.
import { plinth } from './plinth.ts';
import { plinthComponents } from './plinth-components.ts';
import { type Engine, workloads } from './workloads.ts';

async function engineCalled(name: string): Promise<Engine> {
  if (name === 'native' || name === 'wasm') return plinth(name);
  if (name.endsWith('-components')) return plinthComponents(name === 'native-components' ? 'native' : 'wasm');
  return ((await import(`./${name}.js`)) as { createEngine(): Promise<Engine> }).createEngine();
}

const engines = ['native', 'wasm', 'native-components', 'wasm-components', 'jolt-physics', 'rapier'];
const [engine, workload] = process.argv.slice(2);
const run = workloads[workload];
if (!run || !engines.includes(engine)) {
  console.error(`usage: run.ts ${engines.join('|')} ${Object.keys(workloads).join('|')}`);
  process.exit(2);
}
console.log(JSON.stringify({ engine, workload, threads: 1, ...run(await engineCalled(engine)) }));
