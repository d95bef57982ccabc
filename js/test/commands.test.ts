import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Commands, createWorld, type Geometry } from 'plinth-physics';
import { apply, onEachBackend, step, temporaryFolder, toolHash } from './support.ts';

const corners = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
const geometries: Geometry[] = [
  { type: 'plane' },
  { type: 'box', halfExtents: [0.5, 0.25, 1] },
  { type: 'sphere', radius: 0.5 },
  { type: 'capsule', radius: 0.25, halfHeight: 0.5 },
  { type: 'cylinder', radius: 0.25, halfHeight: 0.5 },
  { type: 'tapered-capsule', topRadius: 0.25, bottomRadius: 0.5, halfHeight: 0.5 },
  { type: 'tapered-cylinder', topRadius: 0, bottomRadius: 0.5, halfHeight: 0.5 },
  { type: 'hull', vertices: corners },
  {
    type: 'compound',
    children: [{ shape: 2 }, { shape: 3, position: [1, 0, 0], material: { friction: 0.25, staticFriction: 1 } }],
  },
  { type: 'instance', shape: 2 },
  { type: 'empty' },
  { type: 'mesh', vertices: new Float32Array(corners), indices: Uint16Array.of(0, 3, 1) },
  { type: 'height-field', heights: [0, 0.5, 0, 1], columns: 2 },
];

type Name = Exclude<keyof Commands, 'size' | 'bytes' | 'clear'>;
type Call = { [N in Name]: [N, Parameters<Commands[N]>[0]] }[Name];

/** Every command and geometry, leaning on the defaults. */
const calls: Call[] = [
  ...geometries.map((geometry, i): Call => ['addShape', { id: i + 1, geometry }]),
  ...geometries.map((_, i): Call => {
    const fixed = i === 0 || i > 9;
    return [
      'addBody',
      { id: i + 1, shape: i + 1, type: fixed ? 'static' : 'dynamic', position: [3 * i, i === 0 ? 0 : 1, 0] },
    ];
  }),
  ['removeShape', { id: 13 }],
  ['setBody', { id: 2, mass: 3, restitution: 0.5, frictionCombine: 'minimum', canSleep: false }],
  ['setBody', { id: 5, type: 'kinematic' }],
  ['moveKinematic', { id: 5, position: [12, 2, 0] }],
  ['setBodyTransform', { id: 3, rotation: [0, 0.6, 0, 0.8] }],
  ['setBodyVelocity', { id: 3, angular: [1, 2, 3] }],
  ['applyImpulse', { id: 4, impulse: [100, 0, 0], point: [9, 2, 0] }],
  ['applyForce', { id: 6, torque: [0, 0, 900] }],
  ['setBodyEnabled', { id: 7, enabled: false }],
  ['removeBody', { id: 11 }],
  ['addCharacter', { id: 20, position: [0, 0.9, 5] }],
  ['setCharacter', { id: 20, gravityScale: 0.5 }],
  ['moveCharacter', { id: 20, velocity: [1, 0, 0] }],
  ['launchCharacter', { id: 20, velocity: [0, 2, 1] }],
  ['setCharacterHeight', { id: 20, halfHeight: 0.25 }],
  ['addJoint', { id: 1, type: 'hinge', body: 8, limits: [-1, 1] }],
  ['addJoint', { id: 2, type: 'six-axis', body: 9, axes: [{ axis: 'y', limits: [-0.25, 0] }, { axis: 'turn-x' }] }],
  ['addJoint', { id: 3, type: 'cone-twist', body: 10 }],
  ['setJointMotor', { id: 1, motorSpeed: 1, maxMotorForce: 1000 }],
  ['setJoint', { id: 1, limits: [-0.5, 0.5] }],
  ['removeJoint', { id: 3 }],
  ['setBody', { id: 4, lockedAxes: ['z', 'turn-x'], surface: 3 }],
  ['setPairCollision', { a: 1, b: 6, collide: false }],
  ['setBodyAwake', { id: 3, awake: true }],
  ['addCharacter', { id: 21, position: [0, 0.9, 9], yields: true }],
  ['setCharacterState', { id: 21, state: { position: [0, 2, 9], walkVelocity: [1, 0, 0] } }],
  ['stepCharacter', { id: 21 }],
  ['setJointTarget', { id: 2, rotation: [0.6, 0, 0, 0.8], maxTorque: 500 }],
  ['addVehicle', { id: 2, wheels: [{ position: [0, -0.5, 0], radius: 0.3, driven: true }], engine: { gears: [3, 2] } }],
  ['addVehicle', { id: 3, wheels: [{ position: [0, -0.5, 0], radius: 0.3 }] }],
  ['driveVehicle', { id: 2, throttle: 1 }],
  ['removeVehicle', { id: 3 }],
  ['setWorld', { gravity: [0, -5, 0] }],
];

/** The same value as a script spells it. */
function scripted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.from(value as ArrayLike<unknown>, scripted);
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [scriptedName(key), scripted(item)]));
}

const separated = (name: string, by: string) => name.replace(/[A-Z]/g, (letter) => by + letter.toLowerCase());
const scriptedName = (name: string) => (name === 'geometry' ? 'shape' : separated(name, '_'));

onEachBackend('every command', (backend) => {
  it('does what it does in a script', async () => {
    const commands = new Commands();
    const methods = Object.getOwnPropertyNames(Commands.prototype).filter((name) => name !== 'constructor');
    assert.deepEqual(new Set(calls.map(([name]) => name)), new Set(methods));
    for (const [name, command] of calls) commands[name](command as never);
    using world = await createWorld({ backend });
    apply(world, commands);
    step(world, 60);

    const file = join(temporaryFolder(), 'all.json');
    const ops = calls.map(([name, command]) => ({ op: separated(name, '-'), ...(scripted(command) as object) }));
    writeFileSync(file, JSON.stringify({ plinth: 1, script: [...ops, { op: 'step', count: 60 }] }));
    assert.equal(world.hash(), toolHash('run', file, '--json'));
  });
});

describe('a batch', () => {
  it('is opcode, length and fields', () => {
    const commands = new Commands().removeBody({ id: 7 }).setBodyEnabled({ id: 8, enabled: true });
    assert.deepEqual([...new Uint32Array(commands.bytes.slice().buffer)], [5, 4, 7, 11, 8, 8, 1]);
    assert.equal(commands.size, 2);
    assert.deepEqual([commands.clear().size, commands.bytes.length], [0, 0]);
  });

  const bad: [Name, unknown, string][] = [
    ['removeBody', undefined, 'removeBody: must be an object, got undefined'],
    ['removeBody', {}, 'removeBody.id: must be a whole number from 0 to 4294967295, got undefined'],
    ['removeBody', { id: 2 ** 32 + 1 }, 'removeBody.id: must be a whole number'],
    ['removeBody', { id: 1.5 }, 'removeBody.id: must be a whole number'],
    ['removeBody', { id: 1, ids: [2] }, 'removeBody.ids: is not a field; it takes id'],
    ['setBody', { id: 1, can_sleep: false }, 'setBody.can_sleep: is not a field; write canSleep'],
    ['addShape', { id: 1, geometry: { type: 'empty', radius: 1 } }, 'addShape.geometry.radius: is not a field'],
    ['moveCharacter', { id: 1, velocity: { x: 1, y: 2 } }, 'moveCharacter.velocity.z: must be a number, got undefined'],
    ['moveCharacter', { id: 1, velocity: 3 }, 'moveCharacter.velocity: must be an array of 3 numbers, got 3'],
    ['setBodyTransform', { id: 1, rotation: { x: 0, y: 1, z: 0 } }, 'setBodyTransform.rotation.w: must be a number'],
    ['setBody', { id: 1, mass: '3' }, "setBody.mass: must be a number, got '3'"],
    ['setBody', { id: 1, type: 'fixed' }, "setBody.type: must be one of dynamic, kinematic, static, got 'fixed'"],
    ['setBody', { id: 1, lockedAxes: ['x', 'w'] }, 'setBody.lockedAxes[1]: must be one of x, y, z'],
    ['setBody', { id: 1, sensor: 1 }, 'setBody.sensor: must be true or false, got 1'],
    [
      'moveCharacter',
      { id: 1, velocity: [1, 2] },
      'moveCharacter.velocity: must be an array of 3 numbers, got 2 items',
    ],
    ['moveCharacter', { id: 1, velocity: [1, null, 3] }, 'moveCharacter.velocity[1]: must be a number, got null'],
    ['addShape', { id: 1, geometry: { type: 'cube' } }, 'addShape.geometry.type: must be one of box, sphere'],
    [
      'addShape',
      { id: 1, geometry: { type: 'hull', vertices: [1, 2] } },
      'addShape.geometry.vertices: must be an array of three',
    ],
    [
      'addShape',
      { id: 1, geometry: { type: 'mesh', vertices: [], indices: [0, -1] } },
      'addShape.geometry.indices[1]:',
    ],
    [
      'addShape',
      { id: 1, geometry: { type: 'compound', children: [{ shape: 1 }, {}] } },
      'addShape.geometry.children[1].shape:',
    ],
  ];
  for (const [name, command, message] of bad) {
    it(`refuses ${JSON.stringify(command)} and stays as it was`, () => {
      const commands = new Commands().removeBody({ id: 7 });
      const before = commands.bytes.slice();
      assert.throws(
        () => commands[name](command as never),
        (error: Error) => {
          assert.equal(error.message.slice(0, message.length), message);
          return true;
        },
      );
      assert.deepEqual([commands.size, commands.bytes], [1, before]);
    });
  }
});
