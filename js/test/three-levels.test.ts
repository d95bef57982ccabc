// Levels and meshes from three.js objects, judged by three.js's own rays.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { type BackendName, Commands, createWorld, Physics, prepareLevel } from 'plinth-physics/full';
import { commandsFromObject, meshFromObject } from 'plinth-physics/three';
import * as three from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { apply, near, onEachBackend, root } from './support.ts';

const material = new three.MeshBasicMaterial();
const meshOf = (geometry: three.BufferGeometry = new three.BoxGeometry()) => new three.Mesh(geometry, material);
const triangleOf = (...corners: number[]) =>
  new three.BufferGeometry().setAttribute('position', new three.Float32BufferAttribute(corners, 3));

function placed<T extends three.Object3D>(object: T, position: number[], scale = [1, 1, 1], turn = 0): T {
  object.position.fromArray(position);
  object.scale.fromArray(scale);
  object.rotation.set(turn, 2 * turn, 3 * turn);
  return object;
}

/** Rays at each mesh must hit the same fronts in three.js, in the level and in the merged mesh. */
async function expectSameHits(backend: BackendName, object: three.Object3D, raysEach = 30): Promise<void> {
  const { commands, origins } = commandsFromObject(object);
  using level = await prepareLevel(commands, { backend });
  using apart = await createWorld({ backend });
  apart.addLevel(level);
  using merged = await createWorld({ backend });
  const geometry = { type: 'mesh', ...meshFromObject(object) } as const;
  apply(merged, new Commands().addShape({ id: 1, geometry }).addBody({ id: 1, shape: 1, type: 'static' }));

  three.MathUtils.seededRandom(7);
  const random = () => new three.Vector3().fromArray([0, 1, 2].map(() => three.MathUtils.seededRandom() - 0.5));
  let hits = 0;
  object.traverse((part) => {
    if (!(part instanceof three.Mesh)) return;
    const bounds = new three.Box3().setFromObject(part);
    const size = bounds.getSize(new three.Vector3());
    const maxDistance = 2 * size.length();
    for (let i = 0; i < raysEach; i++) {
      const direction = random().normalize();
      const origin = bounds.getCenter(new three.Vector3()).add(random().multiply(size));
      origin.addScaledVector(direction, -maxDistance / 2);
      const expected = new three.Raycaster(origin, direction, 0, maxDistance).intersectObject(object).at(0);
      const found = [apart, merged].map((world) => world.raycast({ origin, direction, maxDistance }));
      for (const hit of found) near(hit?.distance ?? -1, expected?.distance ?? -1, 1e-3 * maxDistance);
      if (!expected) continue;
      hits++;
      const { mesh, instance } = origins.get(found[0]?.body ?? 0) ?? {};
      assert.ok(mesh === expected.object && instance === expected.instanceId);
    }
  });
  assert.ok(hits >= raysEach / 10, `only ${hits} rays hit`);
}

const scenes: Record<string, () => three.Object3D> = {
  'nested, scaled, mirrored and sheared objects that share a geometry'() {
    const cone = new three.ConeGeometry(0.5, 1, 5);
    // prettier-ignore
    const scales = [[1, 1, 1], [1.5, 0.8, 1], [-1, 1, 1], [1, -1.2, 1], [-1, -1, -1], [-1, -1, 1], [9, 0.1, 2]];
    const row = () => scales.map((scale, i) => placed(meshOf(cone), [3 * i, 0, 0], scale, i));
    const group = placed(new three.Group(), [1, 2, 3], [2, 2, 2], 0.3).add(...row());
    group.add(placed(new three.Group(), [0, 9, 0], [1, -2, 0.5], 1).add(...row()));
    placed(new three.Group(), [50, 0, 0], [1, 1, 1], 2).add(group);
    return group;
  },
  'instances, up to their count'() {
    const mesh = placed(new three.InstancedMesh(new three.BoxGeometry(), material, 6), [0, 5, 0], [-2, 2, 2], 1);
    for (let i = 0; i < 6; i++) {
      const pose = placed(new three.Object3D(), [i === 5 ? 0.7 : 1.5 * i, 0, 0], [1, 1 + i / 4, 1], i);
      pose.updateMatrix();
      mesh.setMatrixAt(i, pose.matrix);
    }
    mesh.count = 5;
    return mesh;
  },
  'non-indexed, interleaved and quantised attributes'() {
    const { array } = new three.OctahedronGeometry().getAttribute('position');
    const padded = [...array].flatMap((value, i) => (i % 3 ? [value] : [0.5, value]));
    const shorts = Int16Array.from(padded, (value) => 32767 * value);
    const interleaved = (numbers: three.TypedArray, normalized: boolean) => {
      const attribute = new three.InterleavedBufferAttribute(new three.InterleavedBuffer(numbers, 4), 3, 1, normalized);
      return meshOf(new three.BufferGeometry().setAttribute('position', attribute));
    };
    return new three.Group().add(
      interleaved(Float32Array.from(padded), false),
      placed(interleaved(shorts, true), [3, 0, 0]),
      placed(interleaved(shorts, false), [6, 0, 0], [3e-6, 3e-6, 3e-6]),
    );
  },
  'draw ranges, and groups without a material'() {
    const [indexed, loose] = [new three.BoxGeometry(), new three.BoxGeometry().toNonIndexed()];
    indexed.setDrawRange(6, 21);
    loose.setDrawRange(12, Infinity);
    const twoSides = new three.Mesh(indexed, [material, material, material]);
    assert.equal(meshFromObject(twoSides).indices.length, 12);
    // three.js draws such a mesh, but its rays need a material for every group.
    indexed.groups.length = 3;
    return new three.Group().add(meshOf(indexed), placed(meshOf(loose), [3, 0, 0]), placed(twoSides, [6, 0, 0]));
  },
  'morphs, of meshes and of instances'() {
    const geometry = new three.BoxGeometry();
    geometry.morphAttributes.position = [geometry.clone().scale(3, 1, 2).getAttribute('position')];
    const [rest, stretched] = [meshOf(geometry), placed(meshOf(geometry), [5, 0, 0])];
    stretched.morphTargetInfluences = [0.7];
    const instanced = new three.InstancedMesh(geometry, material, 1);
    instanced.setMorphAt(0, stretched);
    near(Math.max(...meshFromObject(instanced).vertices), 1.2);
    return new three.Group().add(rest, stretched);
  },
  'a tiny geometry at a large scale, after the same at a small one'() {
    const speck = new three.IcosahedronGeometry(1e-4);
    const large = placed(meshOf(speck), [3, 0, 0], [1e4, 1e4, 1e4]);
    assert.deepEqual([...commandsFromObject(new three.Group().add(meshOf(speck), large)).bodyIds.keys()], [large]);
    return large;
  },
};

const data = join(root, '../shared/data');
const files = [
  'recast/dungeon.obj',
  'kaykit-dungeon/stairs.obj',
  'kaykit-dungeon/chest.glb',
  'kaykit-adventurers/Knight.glb',
  'gltf-transform/BoxMeshopt.glb',
  'khronos-samples/SimpleSparseAccessor.gltf',
  'asset-generator/Buffer_Interleaved_03.gltf',
  'asset-generator/Mesh_PrimitiveMode_04.gltf',
  'asset-generator/Mesh_PrimitiveMode_12.gltf',
  'asset-generator/Node_NegativeScale_01.gltf',
];

/** Node has no images, and `fetch` reads no files. */
async function loadModel(path: string): Promise<three.Object3D> {
  const bytes = readFileSync(path);
  if (path.endsWith('.obj')) return new OBJLoader().parse(bytes.toString());
  Object.assign(globalThis, { ProgressEvent: Event });
  const manager = new three.LoadingManager().setURLModifier((url) =>
    url.startsWith('data:') ? url : `data:;base64,${readFileSync(join(path, '..', url), 'base64')}`,
  );
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder);
  loader.register(() => ({ name: 'plain', loadMaterial: () => Promise.resolve(material) }));
  return (await loader.parseAsync(Uint8Array.from(bytes).buffer, '')).scene;
}

onEachBackend('a three.js object', (backend) => {
  for (const [name, make] of Object.entries(scenes)) it(name, () => expectSameHits(backend, make()));

  for (const file of files) {
    it(file, { skip: !existsSync(join(data, file)) && '../shared/data is absent' }, async () => {
      await expectSameHits(backend, await loadModel(join(data, file)), file.includes('Knight') ? 5 : 30);
    });
  }

  it('gives bodies only to meshes that have an area and pass the filter', async () => {
    const [floor, hidden, water, fine] = [meshOf(new three.PlaneGeometry()), meshOf(), meshOf(), meshOf()];
    floor.scale.z = 0;
    hidden.visible = false;
    const scene = new three.Scene().add(
      meshOf(new three.BufferGeometry()),
      meshOf(triangleOf(0, 0, 0, 1, 1, 1, 2, 2, 2, 5, 5, 5, 5, 5, 5, 6, 0, 0, 9, 9, 9)),
      placed(meshOf(), [0, 0, 0], [0, 0, 0]),
      new three.Points(new three.BoxGeometry()),
      new three.Line(new three.BoxGeometry()),
      floor,
      water.add(hidden),
      new three.LOD().addLevel(meshOf(), 50).addLevel(fine, 0),
    );
    const filter = (mesh: three.Mesh) => mesh !== water;
    const { commands, bodyIds } = commandsFromObject(scene, { filter, firstId: 10 });
    assert.deepEqual(
      [floor, hidden, fine].map((mesh) => bodyIds.get(mesh)),
      [10, 11, 12],
    );
    assert.equal(bodyIds.size, 3);
    using world = await createWorld({ backend });
    apply(world, commands);
    assert.equal(meshFromObject(scene, { filter }).indices.length, 3 * (2 + 12 + 12));
  });

  it('leads from a hit to its mesh, and from a mesh to its body', async () => {
    const [floor, door] = [meshOf(), placed(meshOf(), [3, 0, 0])];
    const scene = new three.Scene().add(floor, door);
    using world = await createWorld({ backend });

    const { commands, bodyIds, origins } = commandsFromObject(scene, { body: () => ({ friction: 0.8 }) });
    using level = await prepareLevel(commands, { backend });
    world.addLevel(level);
    const hit = world.raycast({ origin: [3, 5, 0], direction: [0, -1, 0], maxDistance: 10 });
    const struck = hit && origins.get(hit.body)?.mesh;

    assert.equal(struck, door);
    assert.deepEqual([bodyIds.get(floor), bodyIds.get(door), level.bodyCount], [1, hit?.body, 2]);
  });

  it('works in centimetres, as a level and as a collider', async () => {
    const crate = placed(meshOf(new three.BoxGeometry(100, 100, 100)), [300, 50, 0], [2, 2, 2]);
    using world = await createWorld({ backend });
    apply(world, commandsFromObject(crate, { unitsPerMetre: 100, body: () => ({ surface: 4 }) }).commands);
    const hit = world.raycast({ origin: [3, 5, 0], direction: [0, -1, 0], maxDistance: 1000 });
    near(hit?.point[1], 1.5);
    assert.equal(hit?.surface, 4);

    using physics = new Physics(await createWorld({ backend }), { unitsPerMetre: 100 });
    const mesh = physics.addMesh(meshFromObject(crate, { relativeTo: crate }));
    const transform = { position: crate.position, rotation: crate.quaternion, scale: crate.scale };
    physics.spawn({ transform, rigidBody: { type: 'static' }, meshCollider: { mesh } });
    physics.sync();
    near(physics.raycast({ origin: [300, 500, 0], direction: [0, -1, 0], maxDistance: 1000 })?.point[1], 150, 0.1);
  });
});

it('a thousand instances of many sizes hold their triangles once', () => {
  const forest = new three.InstancedMesh(new three.SphereGeometry(1, 64, 64), material, 1000);
  const one = commandsFromObject(meshOf(forest.geometry)).commands.bytes.length;
  for (let i = 0; i < 1000; i++) forest.setMatrixAt(i, new three.Matrix4().makeScale(1, 1 + i / 2000, 1));
  assert.ok(commandsFromObject(forest).commands.bytes.length < one + 1000 * 400);
});

it('names the mesh or the option that is at fault', () => {
  const named = (mesh: three.Object3D) => Object.assign(mesh, { name: 'Door' });
  const faults: [unknown, object, RegExp][] = [
    [{ scene: meshOf() }, {}, /^object: must be a three.js Object3D/],
    [named(meshOf(triangleOf(0, 0, 0, 1, 0, 0, 0, NaN, 0))), {}, /^mesh "Door": vertex 2 must be finite/],
    [named(meshOf(new three.PlaneGeometry().setIndex([0, 1, 4]))), {}, /"Door": index 2 must be below the 4 vertices/],
    [named(placed(meshOf(), [NaN, 0, 0])), {}, /"Door": its transform must be finite/],
    [new three.BatchedMesh(1, 3), {}, /^mesh with id \d+: a BatchedMesh cannot be read/],
    [meshOf(new three.InstancedBufferGeometry()), {}, /InstancedBufferGeometry/],
    [meshOf(), { filter: true }, /^options.filter: must be a function/],
    [meshOf(), { fliter: 1 }, /fliter/],
  ];
  for (const [object, options, message] of faults) {
    for (const read of [commandsFromObject, meshFromObject]) {
      assert.throws(() => read(object as never, options), { code: 'bad-input', message });
    }
  }
  assert.throws(() => commandsFromObject(meshOf(), { unitsPerMetre: 0 }), /options.unitsPerMetre: must be above 0/);
  assert.throws(() => meshFromObject(new three.Group()), /object: has no triangle with an area/);
});
