// The CPU time that the tool takes over a scenario.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Scenario, triangleFile } from './growth_scenarios.ts';

/** A run is stopped after this much CPU time. */
export const longestSeconds = 20;
/** A shorter time is mostly noise, and counts as this. */
const shortestMs = 5;

/** Node has no way to ask for a child's CPU time, and bash does. */
const timed = `ulimit -S -c 0 -t ${longestSeconds}; TIMEFORMAT='%3U %3S'; time "$@" >/dev/null`;
const outOfTime = 128 + constants.signals.SIGXCPU;

/** The least of `rounds` runs, or of as many as start within a second. Infinity if it was stopped. */
function leastMs(command: string[], rounds: number): number {
  const times: number[] = [];
  while (times.length < rounds && times.reduce((sum, time) => sum + time, 0) < 1000) {
    const env = { ...process.env, LC_ALL: 'C' };
    const { status, stderr } = spawnSync('bash', ['-c', timed, 'bash', ...command], { encoding: 'utf8', env });
    if (status === outOfTime) return Infinity;
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
    const [user = NaN, system = NaN] = stderr.trim().split(/\s/).slice(-2).map(Number);
    times.push(1000 * (user + system));
  }
  return Math.min(...times);
}

/** Milliseconds at the scenario's size and at ten times that, beyond what an empty script takes. */
export function measureGrowth(tool: string, scenario: Scenario, rounds: number): [number, number] {
  const folder = mkdtempSync(join(tmpdir(), 'plinth-growth-'));
  const file = join(folder, 'scenario.json');
  const time = (script: object) => {
    writeFileSync(file, JSON.stringify({ plinth: 1, ...script }));
    return leastMs([tool, ...(scenario.command ? [scenario.command] : ['run', '--threads', '1']), file], rounds);
  };
  try {
    writeFileSync(join(folder, triangleFile.name), triangleFile.text);
    const empty = time({});
    const beyondEmpty = (size: number) => Math.max(time(scenario.script(size)) - empty, shortestMs);
    return [beyondEmpty(scenario.size), beyondEmpty(10 * scenario.size)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
