// Small glTF files, and a server for them.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { after } from 'node:test';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

export interface Model {
  json: Record<string, unknown>;
  binary: Uint8Array;
}

const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** A square that faces up, 8 m across and 1 m above the origin. */
const corners = Float32Array.of(-4, 1, -4, -4, 1, 4, 4, 1, 4, 4, 1, -4);
const triangles = Uint32Array.of(0, 1, 2, 0, 2, 3);

const rigid = (physics: object) => ({ KHR_physics_rigid_bodies: physics });

/** A floor of stone (body 1), a crate (2) 3 m above it, and a bone that a clip lifts. */
function yard(primitive: object, parts: Record<string, unknown>): Record<string, unknown> {
  return {
    asset: { version: '2.0' },
    nodes: [
      { name: 'Floor', mesh: 0, extensions: rigid({ collider: { geometry: { node: 0 } } }) },
      {
        name: 'Crate',
        translation: [0, 4, 0],
        extensions: rigid({ motion: { mass: 5 }, collider: { geometry: { shape: 0 } } }),
      },
      { name: 'Hip', children: [3] },
      { name: 'Knee', translation: [0, -0.5, 0] },
    ],
    skins: [{ joints: [2, 3] }],
    materials: [{ name: 'Stone' }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0, ...primitive }] }],
    extensions: { KHR_implicit_shapes: { shapes: [{ type: 'box', box: { size: [1, 1, 1] } }] } },
    ...parts,
  };
}

const positions = { componentType: 5126, type: 'VEC3', count: 4 };
const indices = { componentType: 5125, type: 'SCALAR', count: 6 };
const stored = [
  { ...positions, bufferView: 0 },
  { ...indices, bufferView: 1 },
];

export function plainYard(): Model {
  const parts = [corners, triangles, Float32Array.of(0, 2), Float32Array.of(0, 0, 0, 0, 1, 0)].map(bytesOf);
  let end = 0;
  const json = yard(
    {},
    {
      bufferViews: parts.map(({ length }) => ({ buffer: 0, byteOffset: (end += length) - length, byteLength: length })),
      accessors: [
        ...stored,
        { bufferView: 2, componentType: 5126, type: 'SCALAR', count: 2 },
        { bufferView: 3, componentType: 5126, type: 'VEC3', count: 2 },
      ],
      animations: [
        {
          name: 'Rise',
          samplers: [{ input: 2, output: 3 }],
          channels: [{ sampler: 0, target: { node: 2, path: 'translation' } }],
        },
      ],
    },
  );
  return { json, binary: Buffer.concat(parts) };
}

export async function meshoptYard(): Promise<Model> {
  await MeshoptEncoder.ready;
  const streams = [
    { data: bytesOf(corners), count: 4, byteStride: 12, mode: 'ATTRIBUTES' },
    { data: bytesOf(triangles), count: 6, byteStride: 4, mode: 'TRIANGLES' },
  ];
  const parts: Uint8Array[] = [];
  const bufferViews = streams.map(({ data, ...settings }) => {
    const packed = MeshoptEncoder.encodeGltfBuffer(data, settings.count, settings.byteStride, settings.mode);
    const range = { buffer: 0, byteOffset: Buffer.concat(parts).length, byteLength: packed.length };
    parts.push(packed);
    return { buffer: 0, byteLength: data.length, extensions: { EXT_meshopt_compression: { ...range, ...settings } } };
  });
  return { json: yard({}, { bufferViews, accessors: stored }), binary: Buffer.concat(parts) };
}

/** The parts of draco3d's encoder that are used here. */
interface DracoEncoding {
  POSITION: number;
  Mesh: new () => object;
  Metadata: new () => object;
  DracoInt8Array: new () => { GetValue(index: number): number };
  MetadataBuilder: new () => { AddStringEntry(metadata: object, name: string, value: string): void };
  MeshBuilder: new () => {
    AddFacesToMesh(mesh: object, count: number, faces: Uint32Array): void;
    AddFloatAttributeToMesh(mesh: object, kind: number, count: number, width: number, values: Float32Array): void;
    AddMetadataToMesh(mesh: object, metadata: object): void;
    SetMetadataForAttribute(mesh: object, attribute: number, metadata: object): void;
  };
  Encoder: new () => { EncodeMeshToDracoBuffer(mesh: object, into: object): number };
}

/** It has metadata, which comes before the counts that the limits check. */
export async function dracoYard(): Promise<Model> {
  const library = createRequire(import.meta.url)('draco3d') as { createEncoderModule(): Promise<DracoEncoding> };
  const draco = await library.createEncoderModule();
  const [mesh, builder, out] = [new draco.Mesh(), new draco.MeshBuilder(), new draco.DracoInt8Array()];
  builder.AddFacesToMesh(mesh, 2, triangles);
  builder.AddFloatAttributeToMesh(mesh, draco.POSITION, 4, 3, corners);
  const metadata = new draco.Metadata();
  new draco.MetadataBuilder().AddStringEntry(metadata, 'name', 'Floor');
  builder.AddMetadataToMesh(mesh, metadata);
  builder.SetMetadataForAttribute(mesh, 0, metadata);
  const length = new draco.Encoder().EncodeMeshToDracoBuffer(mesh, out);
  const json = yard(
    { extensions: { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } } } },
    { bufferViews: [{ buffer: 0, byteLength: length }], accessors: [positions, indices] },
  );
  return { json, binary: Uint8Array.from({ length }, (_, i) => out.GetValue(i)) };
}

/** The text of a .gltf file. By default its buffer is in it. */
export function gltf({ json, binary }: Model, uri = `data:;base64,${Buffer.from(binary).toString('base64')}`): Buffer {
  return Buffer.from(JSON.stringify({ ...json, buffers: [{ uri, byteLength: binary.length }] }));
}

export function glb({ json, binary }: Model): Buffer {
  const chunk = (type: string, bytes: Uint8Array, filler: number) => {
    const padded = Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
    return [bytesOf(Uint32Array.of(padded.length)), Buffer.from(type), padded];
  };
  const text = Buffer.from(JSON.stringify({ ...json, buffers: [{ byteLength: binary.length }] }));
  const chunks = Buffer.concat([...chunk('JSON', text, 0x20), ...chunk('BIN\0', binary, 0)]);
  return Buffer.concat([Buffer.from('glTF'), bytesOf(Uint32Array.of(2, 12 + chunks.length)), chunks]);
}

export type Route = Uint8Array | string | ((response: ServerResponse) => void);

/** Serves `routes`, by their decoded paths, until the suite ends. `requests` lists the paths that were asked for. */
export async function serveFiles(routes: Map<string, Route>): Promise<{ origin: string; requests: string[] }> {
  const requests: string[] = [];
  const server = createServer(({ url = '/' }, response) => {
    const path = decodeURIComponent(url.split('?')[0]);
    const route = routes.get(path);
    requests.push(path);
    if (typeof route === 'function') route(response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  after(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
