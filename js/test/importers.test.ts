// Model files from bytes, paths and URLs.
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  Commands,
  createRagdoll,
  createWorld,
  importEntities,
  importLevel,
  loadAnimations,
  loadHull,
  loadLayerMasks,
  loadMesh,
  loadSkin,
  Physics,
} from 'plinth-physics/full';
import { addCastle, addDancer } from './importing-manual.ts';
import { dracoYard, glb, gltf, meshoptYard, plainYard, type Route, serveFiles } from './models.ts';
import { apply, backends, near, needsWasm, onEachBackend, positionOf, step, temporaryFolder } from './support.ts';

const yard = plainYard();
const compressed = { Draco: await dracoYard(), meshopt: await meshoptYard() };
const routes = new Map<string, Route>();
const { origin, requests } = await serveFiles(routes);
const down = { origin: [2, 9, 2], direction: [0, -1, 0], maxDistance: 20 } as const;
const triangleObj = Buffer.from('v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n');

const refused = (loading: Promise<unknown>, message: RegExp) =>
  assert.rejects(loading, { name: 'PlinthError', code: 'bad-input', message });

onEachBackend('a level', (backend) => {
  it('has its bodies, names and surfaces, and plays', async () => {
    using level = await importLevel(glb(yard), { backend, firstId: 10, surfaces: ['', 'Water'] });
    assert.deepEqual(level.warnings, []);
    assert.deepEqual(level.surfaces, ['', 'Water', 'Stone']);
    assert.deepEqual(
      level.bodies.map(({ id, node, name }) => [id, node, name]),
      [
        [10, 0, 'Floor'],
        [11, 1, 'Crate'],
      ],
    );
    assert.equal(level.names('bodies').get('Crate'), 11);
    using world = await createWorld({ backend });
    world.addLevel(level);
    step(world, 120);
    near(positionOf(world, 11)[1], 1.5, 0.02);
    assert.equal(world.raycast(down)?.surface, 2);
  });

  it('is the same from every kind of source', async () => {
    const folder = temporaryFolder();
    const text = gltf(yard, 'data/my%20yard.bin');
    mkdirSync(join(folder, 'data'));
    writeFileSync(join(folder, 'yard.gltf'), text);
    writeFileSync(join(folder, 'data/my yard.bin'), yard.binary);
    routes.set('/é 1/yard.gltf', text).set('/é 1/data/my yard.bin', yard.binary).set('/api/7', glb(yard));
    routes.set('/moved.gltf', (response) => response.writeHead(302, { Location: '/%C3%A9%201/yard.gltf' }).end());
    using first = await importLevel(glb(yard), { backend });
    const utf16 = Buffer.from(`\ufeff${gltf(yard).toString()}`, 'utf16le');
    for (const [source, options] of [
      [new Uint8Array(glb(yard)).buffer],
      [gltf(yard)],
      [utf16],
      [text, { name: 'levels/yard.gltf', files: { 'data/my yard.bin': yard.binary } }],
      [first.cook()],
      [join(folder, 'yard.gltf')],
      [pathToFileURL(join(folder, 'yard.gltf'))],
      [`${origin}/é 1/yard.gltf?v=2`],
      [new URL('/moved.gltf', origin)],
      [`${origin}/api/7`, { name: 'seven.glb' }],
      [URL.createObjectURL(new Blob([new Uint8Array(glb(yard))]))],
    ] as const) {
      using level = await importLevel(source, { backend, ...options });
      assert.equal(level.key, first.key);
    }
  });

  for (const [name, model] of Object.entries(compressed)) {
    it(`may be compressed with ${name}, and damage to that is refused`, async () => {
      const damaged = { ...model, binary: model.binary.map((byte, i, all) => (i < all.length - 70 ? byte : 255)) };
      await refused(importLevel(glb(damaged), { backend }), /^model\.glb: .*_compression: .*damaged/);
      await refused(importLevel(glb(model), { backend, limits: { maxTriangles: 1 } }), /\(.*max_?[tT]riangles\)$/);
      const keys = new Set<string>();
      for (const each of backends) {
        using level = await importLevel(glb(model), { backend: each });
        using world = await createWorld({ backend: each });
        world.addLevel(level);
        near(world.raycast(down)?.point[1], 1);
        keys.add(level.key);
      }
      assert.equal(keys.size, 1);
    });
  }

  it('names the file, the place and the cause of a fault, in its own words', async () => {
    const bad = { ...yard, json: { ...yard.json, nodes: [{ name: 'left_arm', mesh: 4 }] } };
    await refused(
      importLevel(glb(bad), { backend, name: 'my_level.glb' }),
      /^my_level\.glb: nodes\[0\]\.mesh: index 4 is out of range/,
    );
    await refused(importLevel(glb(yard).subarray(0, 99), { backend }), /^model\.glb: is cut short/);
    await refused(importLevel(gltf(yard, 'a.bin'), { backend }), /buffers\[0\]\.uri: cannot read a\.bin: there is no/);
    await refused(importLevel(gltf(yard, '../a.bin'), { backend }), /leaves .* needs allowOutsideFolder$/);
    await refused(importLevel('missing.glb', { backend }), /^missing\.glb: cannot be read: No such file/);
    await refused(importLevel(glb(yard), { backend, limits: { maxBytes: 99 } }), /limit of 99 \(maxBytes\)$/);
  });

  it('refuses bad arguments', async () => {
    const cases: [unknown, unknown, RegExp][] = [
      [7, {}, /^file: must be a URL, a path, a Uint8Array/],
      ['', {}, /^file: must be the name of a file/],
      ['a\0.glb', {}, /^file: must be the name of a file/],
      [glb(yard), { firstId: 0 }, /^firstId: must be above 0/],
      [glb(yard), { scale: NaN }, /scale/],
      [glb(yard), { scael: 2 }, /scael/],
      [glb(yard), { limits: { maxBytes: -1 } }, /^limits\.maxBytes: must be a whole number/],
      [glb(yard), { files: { 'a.bin': 'text' } }, /^options\.files\["a\.bin"\]: must be a Uint8Array/],
      [glb(yard), { signal: null }, /^options\.signal: must be an AbortSignal/],
      ['a.glb', { files: {} }, /^options\.files: is only for/],
    ];
    for (const [source, options, message] of cases) {
      await refused(importLevel(source as never, { backend, ...(options as object) }), message);
    }
    await refused(importLevel(glb(yard), null as never), /^options: must be an object/);
    using level = await importLevel(glb(yard), { backend });
    await refused(importLevel(level.cook(), { backend, scale: 2 }), /^scale: is fixed when a level is cooked/);
  });

  it('follows no link out of its folder, unless it may', async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, 'inner'));
    writeFileSync(join(folder, 'yard.bin'), yard.binary);
    symlinkSync('../yard.bin', join(folder, 'inner/yard.bin'));
    const file = join(folder, 'inner/yard.gltf');
    writeFileSync(file, gltf(yard, 'yard.bin'));
    await refused(importLevel(file, { backend }), /"yard\.bin" leaves the file's folder/);
    using level = await importLevel(file, { backend, limits: { allowOutsideFolder: true } });
    assert.equal(level.bodyCount, 2);
  });
});

onEachBackend('a download', (backend) => {
  const url = `${origin}/maps/a.gltf`;
  const naming = (uri: string) => {
    routes.set('/maps/a.gltf', gltf(yard, uri)).set('/private.bin', yard.binary);
    requests.length = 0;
    return url;
  };

  it('asks for nothing outside its folder, and for nothing remote even if it may leave that', async () => {
    for (const uri of ['../private.bin', '/private.bin', '%2e%2e%2fprivate.bin', '..\\private.bin']) {
      await refused(importLevel(naming(uri), { backend }), /^\/maps\/a\.gltf: buffers\[0\]\.uri: .* leaves the file's/);
      assert.deepEqual(requests, ['/maps/a.gltf']);
    }
    await refused(importLevel(naming('%252e%252e/private.bin'), { backend }), /there is no such file/);
    assert.deepEqual(requests, ['/maps/a.gltf', '/maps/%2e%2e/private.bin']);

    const limits = { allowOutsideFolder: true };
    for (const uri of [`${origin}/private.bin`, `${origin.slice('http:'.length)}/private.bin`]) {
      await refused(importLevel(naming(uri), { backend, limits }), /is remote/);
      assert.deepEqual(requests, ['/maps/a.gltf']);
    }
    using level = await importLevel(naming('../private.bin'), { backend, limits });
    assert.equal(level.bodyCount, 2);
  });

  it("follows a buffer's redirect only if it may leave its folder", async () => {
    routes.set('/maps/link.bin', (response) => response.writeHead(302, { Location: '/private.bin' }).end());
    await refused(importLevel(naming('link.bin'), { backend }), /cannot read \/maps\/link\.bin: it is redirected/);
    assert.ok(!requests.includes('/private.bin'));
    using level = await importLevel(url, { backend, limits: { allowOutsideFolder: true } });
    assert.equal(level.bodyCount, 2);
  });

  it('stops at the limit, whether or not the server states a length', async () => {
    // Neither body ever ends.
    routes.set('/maps/endless.bin', (response) => response.write(Buffer.alloc(20_000)));
    routes.set('/maps/huge.bin', (response) => response.writeHead(200, { 'Content-Length': 1e6 }).write('x'));
    for (const uri of ['endless.bin', 'huge.bin']) {
      await refused(importLevel(naming(uri), { backend, limits: { maxBytes: 20_000 } }), /limit of 20000 bytes/);
    }
  });

  it('says what the server did', async () => {
    routes.set('/maps/broken.bin', (response) => response.writeHead(500).end());
    routes.set('/page.glb', (response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html>'),
    );
    await refused(importLevel(`${origin}/none.glb`, { backend }), /^\/none\.glb: cannot be read: .* answered 404$/);
    await refused(importLevel(`${origin}/page.glb`, { backend }), /answered with a web page/);
    await refused(importLevel(naming('broken.bin'), { backend }), /^\/maps\/a\.gltf: cannot read .* answered 500$/);
    await refused(importLevel(naming('none.bin'), { backend }), /buffers\[0\]\.uri: cannot read \/maps\/none\.bin/);
  });

  it("takes the game's fetch, and its signal", async () => {
    const controller = new AbortController();
    const asked: string[] = [];
    const loading = importLevel(naming('b.bin'), {
      backend,
      signal: controller.signal,
      fetch(address, init) {
        if (asked.push(address) === 2) controller.abort(new Error('the player left'));
        return fetch(address, init);
      },
    });
    await assert.rejects(loading, { message: 'the player left' });
    assert.deepEqual(asked, [url, `${origin}/maps/b.bin`]);
  });
});

onEachBackend('a model', (backend) => {
  it('gives a mesh and a hull that shapes take', async () => {
    const mesh = await loadMesh(glb(yard), { backend, node: 'Floor', withSurfaces: true });
    const leaning = { mesh: 0, rotation: [0.6, 0, 0, 0.8] };
    const pair = { ...yard.json, nodes: [{ mesh: 0 }, leaning], animations: undefined, skins: undefined };
    const hull = await loadHull(glb({ ...yard, json: pair }), { backend });
    assert.deepEqual(
      [[...mesh.geometry.surfaces], mesh.surfaces, hull.geometry.vertices.length],
      [[1, 1], ['', 'Stone'], 24],
    );
    assert.equal((await loadMesh(glb(yard), { backend })).geometry.surfaces.length, 0);
    using world = await createWorld({ backend });
    const shapes = new Commands()
      .addShape({ id: 1, geometry: mesh.geometry })
      .addShape({ id: 2, geometry: hull.geometry });
    apply(world, shapes.addBody({ id: 1, shape: 1, type: 'static' }));
    assert.equal(world.raycast(down)?.surface, 1);
    using physics = new Physics(world);
    assert.deepEqual(physics.mesh(physics.addMesh(mesh.mesh)), mesh.mesh);
    await refused(loadMesh(glb(yard), { backend, node: 'Roof' }), /Roof/);
  });

  it('gives clips, and a skin that a ragdoll takes', async () => {
    const { nodes, clips } = await loadAnimations(glb(yard), { backend, scale: 2 });
    assert.deepEqual([nodes[3].name, nodes[3].parent, nodes[3].position], ['Knee', 2, [0, -1, 0]]);
    assert.deepEqual(
      [clips[0].name, clips[0].duration, [...clips[0].tracks[0].values]],
      ['Rise', 2, [0, 0, 0, 0, 2, 0]],
    );
    const skin = await loadSkin(glb(yard), { backend });
    assert.deepEqual(
      [skin.names, [...skin.nodes]],
      [
        ['Hip', 'Knee'],
        [2, 3],
      ],
    );
    using ragdoll = await createRagdoll(skin.skeleton, {}, { firstBody: 1, firstJoint: 1 }, { backend });
    assert.equal(ragdoll.bodies.length, 2);
  });

  it("gives entities in the game's units, or none if it is bad", async () => {
    using world = await createWorld({ backend });
    const layerMasks = await loadLayerMasks(glb(yard), { backend });
    using physics = new Physics(world, { unitsPerMetre: 100, layerMasks });
    await refused(importEntities(physics, glb(yard).subarray(0, 99)), /cut short/);
    assert.deepEqual(physics.entitiesWith('transform'), []);

    const { root, nodes, named, clips } = await importEntities(physics, glb(yard));
    assert.equal(named.get('Crate'), nodes[1]);
    physics.set(root, { clipPlayer: { clip: clips.get('Rise'), nodes, playing: true } });
    for (let i = 0; i < 90; i++) physics.step();
    assert.deepEqual(physics.problems, []);
    near(physics.worldTransform(nodes[1]).position[1], 150, 2);
    near(physics.worldTransform(nodes[2]).position[1], 75, 2);
  });

  it("goes through the manual's samples", async () => {
    routes.set('/castle.glb', glb(yard));
    using world = await createWorld({ backend });
    assert.equal(await addCastle(world, `${origin}/castle.glb`), 1001);
    using stage = await createWorld({ backend });
    using physics = new Physics(stage);
    const dancer = await addDancer(physics, `${origin}/castle.glb`);
    physics.step();
    near(physics.get(dancer, 'clipPlayer')?.time, 1 / 60);
    assert.deepEqual(stage.bodyIds(), new Uint32Array());
  });

  it('is not cut into hulls, and says what to do instead', async () => {
    const physics = { motion: {}, collider: { geometry: { node: 0 } } };
    const nodes = [{ mesh: 0, extensions: { KHR_physics_rigid_bodies: physics } }];
    const prop = glb({ ...yard, json: { ...yard.json, nodes, animations: undefined, skins: undefined } });
    await refused(importLevel(prop, { backend, maxHulls: 8 }), /cannot cut a mesh into hulls; .* plinth cook/);
  });
});

describe('an OBJ file', () => {
  it('is read by the addon', async () => {
    const { geometry } = await loadMesh(triangleObj, { backend: 'native', name: 'roof.obj' });
    assert.equal(geometry.indices.length, 3);
    await refused(loadMesh(Buffer.from('junk'), { backend: 'native', name: 'roof.fbx' }), /^roof\.fbx: /);
  });

  it('is refused in wasm, with what to do instead', needsWasm, async () => {
    await refused(loadMesh(triangleObj, { backend: 'wasm', name: 'roof.obj' }), /not \.obj files; cook it with plinth/);
  });
});
