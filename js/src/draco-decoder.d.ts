// embed-decoders.ts writes this module. These are the parts of draco3d's interface that decoders.ts uses.

/** An object in Draco's memory. Its `ptr` is 0 for a null pointer. */
export interface DracoObject {
  readonly ptr: number;
}

export interface DracoMesh extends DracoObject {
  num_faces(): number;
  num_points(): number;
}

export interface DracoAttribute extends DracoObject {
  num_components(): number;
  data_type(): number;
  normalized(): boolean;
}

export interface DracoDecoder extends DracoObject {
  DecodeArrayToMesh(bytes: Uint8Array, size: number, mesh: DracoMesh): { ok(): boolean; error_msg(): string };
  GetTrianglesUInt32Array(mesh: DracoMesh, size: number, into: number): boolean;
  GetAttributeByUniqueId(mesh: DracoMesh, id: number): DracoAttribute;
  GetAttributeDataArrayForAllPoints(
    mesh: DracoMesh,
    attribute: DracoAttribute,
    type: number,
    size: number,
    into: number,
  ): boolean;
}

export interface Draco {
  readonly Decoder: new () => DracoDecoder;
  readonly Mesh: new () => DracoMesh;
  readonly DT_FLOAT32: number;
  readonly HEAPU8: Uint8Array;
  destroy(object: DracoObject): void;
  _malloc(size: number): number;
  _free(at: number): void;
}

export interface DracoOptions {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  printErr(text: string): void;
}

export const packed: string;
export function loadScript(): (options: DracoOptions) => Promise<Draco>;
