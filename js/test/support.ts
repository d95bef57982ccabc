import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe } from 'node:test';
import { type BackendName, Commands, createWorld, type World, type WorldOptions } from 'plinth-physics';

export const root = join(import.meta.dirname, '../..');
export const program = (name: string) => join(process.env.PLINTH_BUILD ?? join(root, 'build'), 'bin', name);
export const guestFile = (name: string) => readFileSync(join(root, `build-wasm/bin/${name}.wasm`));

export const wasmPath = join(root, 'js/dist/plinth.wasm');
const hasWasm = existsSync(wasmPath) || Boolean(process.env.PLINTH_WASM_JOLT);
/** Options for a test that needs the wasm module. */
export const needsWasm = { skip: !hasWasm && 'PLINTH_WASM_JOLT is not set, so there is no wasm module' };
export const backends: BackendName[] = hasWasm ? ['native', 'wasm'] : ['native'];

/** Declares the same tests for each back end. */
export function onEachBackend(name: string, tests: (backend: BackendName) => void): void {
  describe(`${name}, native`, () => tests('native'));
  describe(`${name}, wasm`, needsWasm, () => tests('wasm'));
}

export function apply(world: World, commands: Commands): void {
  assert.deepEqual(world.apply(commands), []);
}

export function step(world: World, count: number): void {
  for (let i = 0; i < count; i++) world.step();
}

export function positionOf(world: World, id: number): number[] {
  return world.body(id)?.position ?? [];
}

export function near(actual: number | undefined, expected: number, tolerance = 1e-3): void {
  assert.ok(Math.abs((actual ?? NaN) - expected) <= tolerance, `${actual ?? 'nothing'} is not near ${expected}`);
}

export const floor = 10;
export const cube = 2;

/** A floor, and a crate (1) 2 m up. Shape `cube` is 1 m across. */
export async function crateWorld(options: WorldOptions): Promise<World> {
  const world = await createWorld({ maxBodies: 2048, ...options });
  const level = new Commands()
    .addShape({ id: 1, geometry: { type: 'box', halfExtents: [200, 0.5, 200] } })
    .addShape({ id: cube, geometry: { type: 'box', halfExtents: [0.5, 0.5, 0.5] } })
    .addBody({ id: floor, shape: 1, type: 'static', position: [0, -0.5, 0] })
    .addBody({ id: 1, shape: cube, position: [0, 2, 0], mass: 10, reportContacts: true });
  apply(world, level);
  return world;
}

export function run(command: string, parameters: string[], options: { cwd?: string; input?: string } = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, parameters, { encoding: 'utf8', ...options });
  assert.ifError(error);
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and returns what it printed. */
export function output(...call: Parameters<typeof run>): string {
  const { status, stdout, stderr } = run(...call);
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

/** A folder that lasts until the process exits. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'plinth-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs the package, and installs the archive in a new game outside the checkout. */
export function installPackage(): { game: string; installed: string; archive: string } {
  const game = temporaryFolder();
  const archive = output('npm', ['pack', '--silent', '--ignore-scripts', join(root, 'js')], { cwd: game });
  writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
  output('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${archive}`], { cwd: game });
  return { game, installed: join(game, 'node_modules/plinth-physics'), archive };
}

/** Runs the tool, and returns the hash of its last state line. */
export function toolHash(...parameters: string[]): string {
  const lines = output(program('plinth'), parameters).split('\n');
  return (JSON.parse(lines[lines.length - 1]) as { hash: string }).hash;
}

export function recordDemo(): { file: string; hash: string } {
  const file = join(temporaryFolder(), 'demo.plinth');
  return { file, hash: toolHash('run', join(root, 'scenes/demo.json'), '--json', '--record', file) };
}
