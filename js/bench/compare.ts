// Runs every engine in turn, some rounds over, and prints the median times and ratios as a Markdown table.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Figures, workloads } from './workloads.ts';

const { values: options, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, cpu: { type: 'boolean' } },
  allowPositionals: true,
});
const dist = join(import.meta.dirname, '../dist');
const plinthBench = join(process.env.PLINTH_BUILD ?? join(dist, '../../build'), 'bin/plinth-bench');
const hasWasm = existsSync(join(dist, 'plinth.wasm'));
const engines = ['jolt-physics', 'rapier', 'wasm', 'native', 'plinth-bench'].filter(
  (name) => hasWasm || name !== 'wasm',
);
const ratios = [
  ['wasm', 'jolt-physics'],
  ['wasm', 'rapier'],
  ['rapier', 'jolt-physics'],
  ['native', 'plinth-bench'],
].filter(([engine]) => engines.includes(engine));

function milliseconds(engine: string, workload: string): number {
  const [program, ...parameters] =
    engine === 'plinth-bench'
      ? [plinthBench, workload, '1']
      : [process.execPath, join(import.meta.dirname, 'run.ts'), engine, workload];
  const line = execFileSync(program, parameters, { encoding: 'utf8' });
  process.stderr.write(line);
  return (JSON.parse(line) as Figures)[options.cpu ? 'cpu_ms_per_frame' : 'ms_per_frame'];
}

const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const tableRow = (cells: string[]) => `| ${cells.join(' | ')} |`;

const heads = ['Workload', ...engines.map((engine) => `${engine}, ms`), ...ratios.map((pair) => pair.join(' / '))];
const table = [tableRow(heads), tableRow(heads.map(() => '---'))];
for (const workload of positionals.length > 0 ? positionals : Object.keys(workloads)) {
  const rounds = Array.from({ length: Number(options.rounds) }, () =>
    Object.fromEntries(engines.map((engine) => [engine, milliseconds(engine, workload)])),
  );
  const times = engines.map((engine) => median(rounds.map((round) => round[engine])).toPrecision(3));
  const shares = ratios.map(([over, under]) => median(rounds.map((round) => round[over] / round[under])).toFixed(2));
  table.push(tableRow([`\`${workload}\``, ...times, ...shares]));
}
console.log(table.join('\n'));

if (positionals.length === 0 || positionals.includes('arena')) {
  for (const backend of hasWasm ? ['native', 'wasm'] : ['native']) {
    const shares = Array.from(
      { length: Number(options.rounds) },
      () => milliseconds(`${backend}-components`, 'arena') / milliseconds(backend, 'arena'),
    );
    console.log(`\n\`arena\` from components, against the core, on ${backend}: ${median(shares).toFixed(2)}`);
  }
}
if (!hasWasm) console.log('\nThe wasm back end was skipped, since PLINTH_WASM_JOLT is not set.');
