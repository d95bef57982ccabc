// Writes AssemblyScript from the package's TypeScript types, so that a new command or field is tested without an edit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Commands } from 'plinth-physics';
import { root } from './support.ts';

const source = ['definitions', 'hits'].map((name) => readFileSync(join(root, `js/src/${name}.ts`), 'utf8')).join('');

function find(pattern: string): string {
  return new RegExp(pattern).exec(source)?.[1] ?? assert.fail(`the types have no ${pattern}`);
}

function fieldsOf(type: string) {
  const lines = find(`export interface ${type} {([^]*?)\n}`).matchAll(/^ {2}(\w+)(\??): (.*?)(?: \| undefined)?;$/gm);
  return Array.from(lines, (line) => ({ name: line[1], required: line[2] === '', type: line[3] }));
}

const geometries = find('export type Geometry =([^;]*);')
  .split('|')
  .slice(1)
  .map((name) => name.trim());
const lengths: Partial<Record<string, number>> = { Vec3: 3, Quat: 4, Interval: 2 };
let serial = 0;

/** With `full` every field is set, each to another value; without, only those that are required. */
function sample(type: string, full: boolean, isWhole = false): unknown {
  const several = (length: number, item: string, whole = false) =>
    Array.from({ length }, () => sample(item, full, whole));
  if (type === 'number') return ++serial + (isWhole ? 2 ** 31 : 0.1);
  if (type === 'boolean') return ++serial % 2 === 0;
  if (type.startsWith("'")) return type.slice(1, -1);
  if (type.includes('Array')) return several(6, 'number', type.startsWith('Uint32'));
  if (type.startsWith('readonly ')) return several(2, type.slice('readonly '.length, -2));
  if (type === 'Geometry') return sample(geometries[0], full);
  if (lengths[type]) return several(lengths[type], 'number');
  if (source.includes(`export type ${type} =`)) {
    const names = find(`const ${type[0].toLowerCase()}${type.slice(1)}Names = \\[(.*)\\]`).split(', ');
    return sample(names[++serial % names.length], full);
  }
  const writer = find(`function write${type}\\(([^]*?)\n}`);
  const fields = fieldsOf(type).filter(({ required }) => full || required);
  const whole = (name: string) => new RegExp(`out.(whole|bits)\\('${name}'`).test(writer);
  return Object.fromEntries(fields.map((field) => [field.name, sample(field.type, full, whole(field.name))]));
}

export type Call = [method: string, ...parameters: unknown[]];

const methods = Object.getOwnPropertyNames(Commands.prototype).filter((name) => name !== 'constructor');

/** Each command and geometry, with its defaults and with every field. */
export const commandCalls: Call[] = [false, true].flatMap((full) => [
  ...methods.map((name): Call => [name, sample(name[0].toUpperCase() + name.slice(1), full)]),
  ...geometries.map((type): Call => ['addShape', { id: 1, geometry: sample(type, full) }]),
]);
commandCalls.push(
  ['setBody', { id: 1, mask: ~2, friction: 0, sensor: false, canSleep: true, lockedAxes: [] }],
  ['addVehicle', { id: 1, wheels: [sample('Wheel', false)], engine: {} }],
  ['addJoint', { id: 1, type: 'six-axis', body: 1, axes: [sample('JointAxis', false)], target: {} }],
  ['addShape', { id: 1, geometry: { type: 'compound', children: [{ shape: 1, material: {} }] } }],
);

export const queryNames = Array.from(
  find('export const queries = {([^]*?)\n}').matchAll(/^ {2}(\w+):/gm),
  (line) => line[1],
);
export const tableNames = Array.from(
  find('export const tables = {([^]*?)\n}').matchAll(/^ {2}(\w+):/gm),
  (line) => line[1],
);

export function callText([method, ...parameters]: Call): string {
  return `${method}(${parameters.map((value) => JSON.stringify(value).replace(/"(\w+)":/g, '$1: ')).join(', ')})`;
}

const printed = ['BodyRow', 'CharacterRow', 'JointRow', 'WorldEvent', 'EventSurfaces', 'FootingRow', 'VehicleRow'];
printed.push('WheelRow', 'CharacterState', 'Hit');

function printerOf(type: string, names: string[]): string {
  const members = names.map((name) => `'"${name}":' + json(it.${name})`).join(" + ',' + ");
  return `else if (value instanceof sdk.${type}) {
    const it = changetype<sdk.${type}>(value);
    return '{' + ${members} + '}';
  }`;
}

/** An entry file. Its action 'commands' gives `commandCalls`, and 'read' logs each of `reads`, on the frame, as JSON. */
export function probeEntry(reads: string[]): string {
  return `import * as sdk from 'plinth-physics/assembly';
import { act } from './probe';
export * from 'plinth-physics/assembly/exports';

function json<T>(value: T): string {
  if (isString<T>()) return '"' + changetype<string>(value) + '"';
  else if (!isReference<T>()) return value.toString();
  else if (changetype<usize>(value) == 0) return 'null';
  else if (isArray<T>()) {
    const items: string[] = [];
    for (let i = 0; i < value.length; i++) items.push(json(value[i]));
    return '[' + items.join() + ']';
  }
  ${printed
    .map((type) =>
      printerOf(
        type,
        fieldsOf(type).map(({ name }) => name),
      ),
    )
    .join('\n  ')}
  ${printerOf('RayResult', ['hit', 'body', 'point', 'normal', 'distance'])}
  return unreachable();
}

sdk.onTick((frame, commands) => {
  const action = String.UTF8.decode(frame.input.buffer);
  if (action == 'commands') {
    ${commandCalls.map((call) => `commands.${callText(call)};`).join('\n    ')}
  }
  if (action == 'read') {
    ${reads.map((read) => `console.log(json(frame.${read}));`).join('\n    ')}
  }
  // tsc would refuse these two in probe.ts.
  if (action == 'bad choice') commands.addBody({ id: 9, shape: 1, type: 'statik' });
  if (action == 'bad geometry') commands.addShape({ id: 9, geometry: { type: 'cube' } });
  act(action, frame, commands);
});
`;
}
