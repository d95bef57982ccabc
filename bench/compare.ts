// Runs the benchmark programs in turn, several rounds over, and prints medians as Markdown tables.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { barChart, type Bar } from './chart.ts';
import { longestSeconds, measureGrowth } from './growth.ts';
import { scenarios } from './growth_scenarios.ts';

type Figures = Record<string, number | undefined>;
type Program = () => Figures;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    programs: { type: 'string', default: 'build/bin' },
    rounds: { type: 'string', default: '5' },
    only: { type: 'string', multiple: true },
    chart: { type: 'string' },
    help: { type: 'boolean' },
  },
});

function program(file: string, ...words: (string | number)[]): Program {
  return () => {
    const output = execFileSync(file, words.map(String), { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
    return JSON.parse(output.trim().split('\n').at(-1) ?? '') as Figures;
  };
}
const plinth = (...words: (string | number)[]) => program(join(options.programs, 'plinth-bench'), ...words);
const levels = (...words: (string | number)[]) => program(join(options.programs, 'plinth-bench-levels'), ...words);
const jolt = (...words: (string | number)[]) => program(join(options.programs, 'plain-jolt'), ...words);

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** Each ratio is taken within a round, so that a slow spell of the machine falls on both sides. */
function alternate(...programs: Program[]) {
  const rounds = Array.from({ length: Number(options.rounds) }, () => programs.map((run) => run()));
  const read = (round: Figures[], index: number, name: string) => round[index]?.[name] ?? NaN;
  return {
    value: (index: number, name = 'ms_per_frame') => median(rounds.map((round) => read(round, index, name))),
    ratio: (over: number, under: number, name = 'ms_per_frame') =>
      median(rounds.map((round) => read(round, over, name) / read(round, under, name))),
  };
}

function printRow(...cells: (string | number)[]): void {
  const text = (cell: string | number) => (typeof cell === 'number' ? String(Number(cell.toPrecision(3))) : cell);
  console.log(`| ${cells.map(text).join(' | ')} |`);
}

function printHeader(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

/** The most time that each workload should take, as a ratio to plain Jolt's, on one thread and on two. */
const targets = {
  pile: [0.2, 0.22],
  tumble: [0.35, 0.38],
  debris: [0.5, 0.55],
  ragdolls: [0.7, 0.75],
  traffic: [0.6, 0.6],
  arena: [0.55, 0.4],
  idle: [0.1, 0.1],
  rays: [0.8, 0.5],
} as const;
const memoryTarget = 1;
/** For ten times the size. */
const scalingTarget = 12;

const verdict = (value: number, target: number) => `${String(target)}, ${value <= target ? 'met' : 'missed'}`;

function againstJolt(): void {
  const columns = ['Plinth ms', 'Jolt ms', 'Time ratio', 'Target', 'Plinth MB', 'Jolt MB', 'Memory ratio', 'Target'];
  printHeader('Against plain Jolt', 'Workload', 'Threads', ...columns);
  const bars: Bar[] = [];
  for (const [workload, [alone, paired]] of Object.entries(targets)) {
    if (options.only && !options.only.includes(workload)) continue;
    for (const threads of [2, 1]) {
      const { value, ratio } = alternate(plinth(workload, threads), jolt(workload, threads));
      const hits = value(1, 'ray_hits');
      if (ratio(0, 1, 'rows') !== 1 || Math.abs(value(0, 'ray_hits') - hits) > 0.02 * hits) {
        const work = (index: number) =>
          `${String(value(index, 'rows'))} rows and ${String(value(index, 'ray_hits'))} hits`;
        throw new Error(`${workload}: the work differs: Plinth ends with ${work(0)}, and plain Jolt with ${work(1)}`);
      }
      const [ownSpeed, twinSpeed] = [value(0, 'mean_speed'), value(1, 'mean_speed')];
      if (Math.abs(ownSpeed - twinSpeed) > 0.25 * twinSpeed) {
        throw new Error(
          `${workload}: the work differs: Plinth's cars do ${String(ownSpeed)} m/s, and plain Jolt's ${String(twinSpeed)}`,
        );
      }
      const beside = (name: string, target: number) => [
        value(0, name),
        value(1, name),
        ratio(0, 1, name),
        verdict(ratio(0, 1, name), target),
      ];
      printRow(
        workload,
        threads,
        ...beside('ms_per_frame', threads === 1 ? alone : paired),
        ...beside('peak_mb', memoryTarget),
      );
      bars.push({ group: workload, series: threads === 1 ? 'one thread' : 'two threads', value: ratio(0, 1) });
    }
  }
  if (options.chart) writeFileSync(options.chart, barChart("Plinth's time a frame; plain Jolt is 1", bars));
}

function scaling(): void {
  const columns = ['ms', 'ms at 10x', 'Time ratio', 'Target', 'Memory ratio', "Plain Jolt's time ratio"];
  printHeader('Ten times the size, on two threads', 'Workload', 'Size', ...columns);
  for (const [workload, size] of Object.entries({ bodies: 1000, walkers: 500, joints: 1000, commands: 2000 })) {
    if (options.only && !options.only.includes(workload)) continue;
    const hasTwin = workload === 'bodies' || workload === 'joints';
    const engines = hasTwin ? [plinth, jolt] : [plinth];
    const { value, ratio } = alternate(
      ...engines.flatMap((run) => [run(workload, 2, size), run(workload, 2, 10 * size)]),
    );
    const time = [value(0), value(1), ratio(1, 0), verdict(ratio(1, 0), scalingTarget)];
    printRow(workload, size, ...time, ratio(1, 0, 'peak_mb'), hasTwin ? ratio(3, 2) : '');
  }
}

function growth(): void {
  printHeader(
    "Ten times the script, in the tool's CPU time",
    'Scenario',
    'Size',
    'ms',
    'ms at 10x',
    'Time ratio',
    'Target',
  );
  const shown = (ms: number) => (Number.isFinite(ms) ? ms : `over ${longestSeconds} s`);
  for (const [name, scenario] of Object.entries(scenarios)) {
    if (options.only && !options.only.includes(name)) continue;
    const [small, large] = measureGrowth(join(options.programs, 'plinth'), scenario, Number(options.rounds));
    const ratio = large / small;
    printRow(
      name,
      scenario.size,
      shown(small),
      shown(large),
      Number.isFinite(ratio) ? ratio : '',
      verdict(ratio, scalingTarget),
    );
  }
}

function rooms(): void {
  printHeader('200 rooms on one pool', 'ms on one thread', 'ms on two', 'Speed-up', 'Peak MB');
  const { value, ratio } = alternate(plinth('rooms', 1), plinth('rooms', 2));
  printRow(value(0), value(1), ratio(0, 1), value(1, 'peak_mb'));
}

function rollback(): void {
  printHeader('Snapshots and recordings', 'Figure', 'One thread', 'Two threads');
  const { value } = alternate(plinth('rollback', 1), plinth('rollback', 2));
  const labels = {
    step_ms: 'A step of 1,000 awake boxes and 16 characters, ms',
    save_and_restore_in_steps: 'Save plus restore, in those steps',
    snapshot_kb: 'A snapshot beside the last one, KB',
    snapshot_bytes_kb: 'A snapshot as bytes, KB',
    idle_save_in_frames: 'Saving `idle` every frame, in its frames',
    idle_first_save_ms: 'The first save of `idle`, ms',
    recording_overhead_percent: 'Time that recording adds to `arena`, %',
    recording_kb_per_frame: 'A recorded frame of `arena`, KB',
  };
  for (const [name, label] of Object.entries(labels)) printRow(label, value(0, name), value(1, name));
}

function presets(): void {
  const columns = {
    velocity_iterations: '`velocity_iterations`',
    position_iterations: '`position_iterations`',
    substeps: '`substeps`',
    sink_mm: 'Sink, mm',
    drift_mm: 'Drift, mm',
    jitter_mm_per_s: 'Jitter, mm/s',
    stretch_mm: 'Chain stretch, mm',
  };
  printHeader('Quality presets', 'Preset', 'Time ratio', ...Object.values(columns));
  const names = ['fast', 'balanced', 'standard', 'precise'];
  const { value, ratio } = alternate(...names.map((name) => plinth(`preset-${name}`, 2)));
  names.forEach((name, index) => {
    printRow(name, ratio(index, names.indexOf('standard')), ...Object.keys(columns).map((key) => value(index, key)));
  });
}

function loading(): void {
  printHeader('Loading a level, on one thread', 'Figure', 'Plinth', 'Against', 'Ratio');
  const { value } = alternate(levels('load-scaling', 1));
  printRow('1,000,000 triangles against 100,000, ms', ...['ms_times_ten', 'ms', 'time_ratio'].map((n) => value(0, n)));
  printRow('The same, MB', ...['mb_times_ten', 'mb', 'memory_ratio'].map((n) => value(0, n)));
  if (!existsSync(join(import.meta.dirname, '../../shared/data'))) {
    console.log('\nTruck Town is skipped: ../shared/data is absent.');
    return;
  }
  const town = alternate(levels('load-town', 1));
  printRow("Truck Town against Jolt's meshes, ms", ...['load_ms', 'jolt_ms', 'ratio'].map((n) => town.value(0, n)));
}

function streaming(): void {
  printHeader('Streaming 130,000 triangles', 'As', 'Build, ms', 'Add and step', 'Target', 'Load cooked', 'Target');
  for (const [label, workload] of [
    ['One mesh', 'stream'],
    ['256 meshes', 'stream-tiles'],
  ] as const) {
    const { value } = alternate(levels(workload, 1));
    const [add, cooked] = [value(0, 'add_ratio'), value(0, 'cooked_ratio')];
    printRow(label, value(0, 'build_ms'), add, verdict(add, 0.02), cooked, verdict(cooked, 0.2));
  }
  if (!existsSync(join(import.meta.dirname, '../../shared/data'))) {
    console.log('\nTruck Town is skipped: ../shared/data is absent.');
    return;
  }
  printHeader(
    'A late join',
    'Whole, KB',
    'Against the level, at most',
    'Against the last step',
    'Write, ms',
    'Read, ms',
  );
  const { value } = alternate(levels('late-join', 1));
  printRow(...['whole_kb', 'largest_kb', 'against_last_step_kb', 'write_ms', 'read_ms'].map((name) => value(0, name)));
}

function layers(): void {
  printHeader('Layers over the core', 'Figure', 'One thread', 'Two threads');
  const figures = [
    ['`arena` from components, against the core', plinth, 'arena-components', 'median_ratio'],
    ['`idle` from components, against the core', plinth, 'idle-components', 'median_ratio'],
    ["Preparing the playground's frame of `pile`, against its step", levels, 'frame', 'prepare_to_step'],
  ] as const;
  for (const [label, run, workload, name] of figures) {
    const { value } = alternate(run(workload, 1), run(workload, 2));
    printRow(label, value(0, name), value(1, name));
  }
}

const tables: Record<string, (() => void) | undefined> = {
  jolt: againstJolt,
  scaling,
  growth,
  rooms,
  rollback,
  presets,
  loading,
  streaming,
  layers,
};
const chosen = positionals.length > 0 ? positionals : Object.keys(tables);
if (options.help || !(Number(options.rounds) >= 1) || chosen.some((name) => !tables[name])) {
  console.error(
    `usage: ./dev bench [${Object.keys(tables).join('|')}...] [--rounds 5] [--only WORKLOAD]... [--chart FILE.svg]`,
  );
  process.exit(options.help ? 0 : 2);
}
console.log(
  `${cpus()[0]?.model ?? 'Unknown CPU'}, ${String(cpus().length)} cores; medians of ${options.rounds} rounds.`,
);
for (const name of chosen) tables[name]?.();
