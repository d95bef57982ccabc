// Draco, meshopt and percent-decoding for the wasm module, as src/assets/wasm/decoders.cpp asks for them.
import type { Draco, DracoMesh } from './draco-decoder.js';
import { messageOf, PlinthError } from './errors.js';
import { importDraco, importMeshopt } from './decoder-host.js';
import type { MeshoptDecoder } from './meshopt-decoder.js';
import { unpack } from './unpack.js';

let draco: Draco | undefined;
let meshopt: typeof MeshoptDecoder | undefined;
/** By their addresses in `draco`. */
const meshes = new Map<number, DracoMesh>();

async function startDraco(): Promise<Draco> {
  const { packed, loadScript } = await importDraco();
  const module = await WebAssembly.compile(unpack(packed));
  return new Promise((resolve, reject) => {
    loadScript()({
      instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done).catch(reject),
      // What it would print comes as an exception too.
      printErr: () => undefined,
    }).then(resolve, reject);
  });
}

async function startMeshopt(): Promise<typeof MeshoptDecoder> {
  const decoder = (await importMeshopt()).MeshoptDecoder;
  await decoder.ready;
  return decoder;
}

export async function loadDecoders(needs: { draco: boolean; meshopt: boolean }): Promise<void> {
  const failing = (name: string) => (cause: unknown) => {
    throw new PlinthError('load', `cannot load the ${name} decoder: ${messageOf(cause)}`, { cause });
  };
  const [newDraco, newMeshopt] = await Promise.all([
    needs.draco && !draco ? startDraco().catch(failing('Draco')) : undefined,
    needs.meshopt && !meshopt ? startMeshopt().catch(failing('meshopt')) : undefined,
  ]);
  draco ??= newDraco;
  meshopt ??= newMeshopt;
}

/** A fault that Draco reported, which leaves its memory sound. */
class DracoRefusal extends Error {}

/** Damaged data can crash Draco's module. The next file that needs it then starts another. */
function withDraco<Result>(work: (module: Draco) => Result): Result {
  if (!draco) throw new Error('the Draco decoder is not loaded');
  try {
    return work(draco);
  } catch (cause) {
    if (cause instanceof DracoRefusal) throw cause;
    draco = undefined;
    meshes.clear();
    throw new Error('the Draco data is damaged', { cause });
  }
}

function withDecoder<Result>(work: (module: Draco, decoder: InstanceType<Draco['Decoder']>) => Result): Result {
  return withDraco((module) => {
    const decoder = new module.Decoder();
    try {
      return work(module, decoder);
    } finally {
      module.destroy(decoder);
    }
  });
}

function meshAt(address: number): DracoMesh {
  const mesh = meshes.get(address);
  if (!mesh) throw new DracoRefusal('the Draco data is damaged');
  return mesh;
}

/** Copies out the `size` bytes that `fill` writes into Draco's memory, and leaves `extra` bytes after them. */
function copiedFrom(module: Draco, size: number, extra: number, fill: (at: number) => boolean): Uint8Array {
  const bytes = new Uint8Array(size + extra);
  if (size === 0) return bytes;
  const at = size < 2 ** 31 ? module._malloc(size) : 0;
  if (at === 0) throw new DracoRefusal('needs more memory than there is');
  const filled = fill(at);
  bytes.set(module.HEAPU8.subarray(at, at + size));
  module._free(at);
  if (!filled) throw new DracoRefusal('the Draco attribute is damaged');
  return bytes;
}

/** `decodeURIComponent` would refuse a lone `%`, and bytes that are not UTF-8. */
function percentDecode(text: Uint8Array): Uint8Array {
  const digitAt = (at: number) => parseInt(String.fromCharCode(text[at]), 16);
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let at = 0; at < text.length; at++) {
    const escaped = text[at] === 0x25 ? 16 * digitAt(at + 1) + digitAt(at + 2) : NaN;
    bytes[size++] = Number.isNaN(escaped) ? text[at] : escaped;
    if (!Number.isNaN(escaped)) at += 2;
  }
  return bytes.subarray(0, size);
}

/** In the order of the enums in src/assets/gltf/decoders.hpp. */
const meshoptModes = ['ATTRIBUTES', 'TRIANGLES', 'INDICES'];
const meshoptFilters = ['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL'];

export const decoderServices = {
  percentDecode,

  decodeMeshopt(packed: Uint8Array, count: number, stride: number, mode: number, filter: number) {
    if (!meshopt) throw new Error('the meshopt decoder is not loaded');
    const bytes = new Uint8Array(count * stride);
    try {
      meshopt.decodeGltfBuffer(bytes, count, stride, packed, meshoptModes[mode], meshoptFilters[filter]);
    } catch (cause) {
      throw new Error('the compressed data is damaged', { cause });
    }
    return bytes;
  },

  decodeDraco: (bytes: Uint8Array) =>
    withDecoder((module, decoder) => {
      const mesh = new module.Mesh();
      const status = decoder.DecodeArrayToMesh(bytes, bytes.length, mesh);
      if (!status.ok()) {
        module.destroy(mesh);
        throw new DracoRefusal(`the Draco data is damaged: ${status.error_msg()}`);
      }
      meshes.set(mesh.ptr, mesh);
      return Float64Array.of(mesh.ptr, mesh.num_points());
    }),

  dracoIndices: (_: Uint8Array, address: number) =>
    withDecoder((module, decoder) => {
      const mesh = meshAt(address);
      const size = 12 * mesh.num_faces();
      return copiedFrom(module, size, 0, (at) => decoder.GetTrianglesUInt32Array(mesh, size, at));
    }),

  dracoAttribute: (_: Uint8Array, address: number, id: number, width: number) =>
    withDecoder((module, decoder) => {
      const mesh = meshAt(address);
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      if (attribute.ptr === 0 || attribute.num_components() !== width) return new Uint8Array();
      const size = 4 * width * mesh.num_points();
      const fill = (at: number) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, module.DT_FLOAT32, size, at);
      const values = new Float32Array(copiedFrom(module, size, 4, fill).buffer);
      values[values.length - 1] = Number(!attribute.normalized() && attribute.data_type() !== module.DT_FLOAT32);
      return values;
    }),

  /** A destructor calls it, so it must not throw. */
  freeDraco(_: Uint8Array, address: number) {
    const mesh = meshes.get(address);
    meshes.delete(address);
    try {
      if (mesh) withDraco((module) => module.destroy(mesh));
    } catch {
      // The module has been dropped, and the mesh with it.
    }
    return new Uint8Array();
  },
};
