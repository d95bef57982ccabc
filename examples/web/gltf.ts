// Writes a glTF file of simple coloured solids, with the physics extensions that Blender exports.
export type Triple = [number, number, number];

/** Each outline is [radius, height] from bottom to top. Turned about Y, it fills a cube of size 1. */
// prettier-ignore
const solids = {
  box: { sides: 4, outline: [[0, -0.5], [Math.SQRT1_2, -0.5], [Math.SQRT1_2, 0.5], [0, 0.5]] },
  cylinder: { sides: 16, outline: [[0, -0.5], [0.5, -0.5], [0.5, 0.5], [0, 0.5]] },
  disc: { sides: 48, outline: [[0.5, 0.5], [0, 0.5]] },
  cone: { sides: 8, outline: [[0, -0.5], [0.5, -0.5], [0, 0.5]] },
  ball: { sides: 12, outline: [[0, -0.5], [0.25, -0.43], [0.43, -0.25], [0.5, 0], [0.43, 0.25], [0.25, 0.43], [0, 0.5]] },
};

/** The colour is sRGB, as in 0xff8800. */
export type Part = [solid: keyof typeof solids, colour: number, size: Triple, centre?: Triple];

export interface Model {
  parts: Part[];
  /** Its collider, about the origin. */
  shape?: object;
  /** Makes it a moving body. (kg) */
  mass?: number;
}

export interface Node {
  name: string;
  model?: Model;
  at?: Triple;
  /** Degrees about Y, then about its own X, then its own Z. */
  turn?: Triple;
  children?: Node[];
}

export const box = (...size: Triple) => ({ type: 'box', box: { size } });
export const sphere = (radius: number) => ({ type: 'sphere', sphere: { radius } });
export const cylinder = (radius: number, height: number) => ({
  type: 'cylinder',
  cylinder: { radiusTop: radius, radiusBottom: radius, height },
});

function quaternionOf(turn: Triple): number[] {
  const [cy, cx, cz] = turn.map((degrees) => Math.cos((degrees * Math.PI) / 360));
  const [sy, sx, sz] = turn.map((degrees) => Math.sin((degrees * Math.PI) / 360));
  return [
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ];
}

function trianglesOf(parts: Part[]) {
  const corners: number[][] = [];
  const indices: number[] = [];
  for (const [solid, , size, centre = [0, 0, 0]] of parts) {
    const { sides, outline } = solids[solid];
    for (const [ring, [radius, height]] of outline.entries()) {
      const first = corners.length;
      for (let side = 0; side < sides; side++) {
        const angle = ((2 * side + 1) * Math.PI) / sides;
        const corner = [radius * Math.sin(angle), height, radius * Math.cos(angle)];
        corners.push(corner.map((value, axis) => Math.fround(centre[axis] + size[axis] * value)));
        const [here, next] = [first + side, first + ((side + 1) % sides)];
        if (ring > 0 && outline[ring - 1][0] > 0) indices.push(here - sides, next - sides, next);
        if (ring > 0 && radius > 0) indices.push(here - sides, next, here);
      }
    }
  }
  return { corners, indices };
}

/** Near enough to sRGB's curve. glTF's colours are linear. */
const linear = (colour: number) => [16, 8, 0].map((shift) => (((colour >> shift) & 255) / 255) ** 2.2);

export function writeGltf(roots: Node[]): string {
  const flatten = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(flatten)];
  const nodes = roots.flatMap(flatten);
  const models = [...new Set(nodes.flatMap(({ model }) => model ?? []))];
  const colours = [...new Set(models.flatMap(({ parts }) => parts.map(([, colour]) => colour)))];
  const shapes = models.flatMap(({ shape }) => shape ?? []);

  const chunks: Buffer[] = [];
  const bufferViews: object[] = [];
  const accessors: object[] = [];
  let byteLength = 0;
  function addAccessor({ buffer }: Float32Array | Uint32Array, accessor: object): number {
    chunks.push(Buffer.from(buffer));
    bufferViews.push({ buffer: 0, byteOffset: byteLength, byteLength: buffer.byteLength });
    byteLength += buffer.byteLength;
    return accessors.push({ bufferView: bufferViews.length - 1, ...accessor }) - 1;
  }

  const [float, unsignedInt] = [5126, 5125];
  const meshes = models.map(({ parts }) => ({
    primitives: [...Map.groupBy(parts, ([, colour]) => colour)].map(([colour, alike]) => {
      const { corners, indices } = trianglesOf(alike);
      const [min, max] = [Math.min, Math.max].map((pick) => [0, 1, 2].map((i) => pick(...corners.map((c) => c[i]))));
      const positions = { componentType: float, type: 'VEC3', count: corners.length, min, max };
      const triangles = { componentType: unsignedInt, type: 'SCALAR', count: indices.length };
      return {
        attributes: { POSITION: addAccessor(Float32Array.from(corners.flat()), positions) },
        indices: addAccessor(Uint32Array.from(indices), triangles),
        material: colours.indexOf(colour),
      };
    }),
  }));

  return JSON.stringify({
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_physics_rigid_bodies', 'KHR_implicit_shapes'],
    extensions: { KHR_implicit_shapes: { shapes } },
    scene: 0,
    scenes: [{ nodes: roots.map((root) => nodes.indexOf(root)) }],
    nodes: nodes.map(({ name, model, at, turn, children }) => ({
      name,
      translation: at,
      rotation: turn && quaternionOf(turn),
      children: children?.map((child) => nodes.indexOf(child)),
      mesh: model && models.indexOf(model),
      extensions: model?.shape && {
        KHR_physics_rigid_bodies: {
          collider: { geometry: { shape: shapes.indexOf(model.shape) } },
          motion: model.mass && { mass: model.mass },
        },
      },
    })),
    meshes,
    materials: colours.map((colour) => ({
      pbrMetallicRoughness: { baseColorFactor: [...linear(colour), 1], metallicFactor: 0, roughnessFactor: 0.85 },
    })),
    accessors,
    bufferViews,
    buffers: [{ byteLength, uri: `data:application/octet-stream;base64,${Buffer.concat(chunks).toString('base64')}` }],
  });
}
