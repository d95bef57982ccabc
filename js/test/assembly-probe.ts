// A guest in AssemblyScript that does what assembly.test.ts names. assembly-samples.ts writes the rest of it.
import {
  axisAngle,
  Commands,
  cross,
  Frame,
  inverse,
  lerp,
  multiply,
  nlerp,
  normalized,
  rotate,
} from 'plinth-physics/assembly';

let ticks: i64 = 0;
const hoard: Uint8Array[] = [];
const kept = new Map<i32, string>();

console.info('started');

function descend(depth: i32): i32[] {
  const list = [depth];
  return depth < 0 ? list : descend(depth + 1).concat(list);
}

/** Makes garbage of many sizes, and keeps a little of it for a while. */
function churn(frame: Frame, commands: Commands): void {
  const hits = frame.overlapSphere({ center: [0, 0, 0], radius: 50 }, { ignore: [1] });
  kept.set(<i32>(ticks % 16), 'x'.repeat(<i32>(Math.random() * 500)));
  const weight = kept.values().join('').length + hits.length + frame.bodies.length + frame.wheels.length;
  commands.setBodyTransform({ id: 1, position: [<f64>ticks, weight, Math.random()] });
}

function misbehave(action: string, frame: Frame, commands: Commands): void {
  if (action == 'throw') throw new Error('no más lives');
  if (action == 'assert') assert(frame.hz < 0);
  if (action == 'index') commands.removeBody({ id: frame.bodies[99].id });
  if (action == 'trap') unreachable();
  if (action == 'recurse') descend(0);
  while (action == 'exhaust') hoard.push(new Uint8Array(1 << 20));
  if (action == 'bad query') frame.raycast({ origin: [0, 0, 0], direction: [0, 0, 0], maxDistance: 1 });
  if (action == 'no flag') commands.setBodyEnabled({ id: 1 });
  if (action == 'no id') commands.removeBody({});
  if (action == 'wide id') commands.removeBody({ id: 0x100000001 });
  if (action == 'no radius') commands.addShape({ id: 9, geometry: { type: 'sphere' } });
  if (action == 'short vector') commands.moveCharacter({ id: 1, velocity: [1, 2] });
  if (action == 'ragged points') commands.addShape({ id: 9, geometry: { type: 'hull', vertices: [1, 2] } });
  if (action == 'foreign field') commands.addShape({ id: 9, geometry: { type: 'empty', radius: 1 } });
  if (action == 'nan') commands.setBody({ id: 1, friction: NaN });
}

export function act(action: string, frame: Frame, commands: Commands): void {
  ticks++;
  if (action == 'churn') churn(frame, commands);
  if (action == 'grow') hoard.push(new Uint8Array(1 << 20));
  if (action == 'log') {
    console.warn('100%s é');
    trace('at', 2, 1.5, frame.hz);
  }
  if (action == 'vectors') {
    const a = axisAngle(normalized([1, 2, 3]), 0.7);
    const b = axisAngle([0, 1, 0], 5);
    const results = [multiply(a, b), inverse(a), rotate(a, [4, 5, 6]), nlerp(a, b, 0.5)];
    results.push(cross([1, 2, 3], [4, 5, 7]).concat(lerp([1, 2, 3], [5, 2, 1], 0.25)));
    console.log(`[${results.flat().join()}]`);
  }
  misbehave(action, frame, commands);
}
