// All that a guest may call. docs/guests.md gives the parameters, and plinth/guest/imports.hpp is their other side.
import { filterWords, hitWords } from './backend.js';
import { characterStateBytes, queries, type QueryDefinition, tables } from './definitions.js';
import type { GuestMemory } from './guest-memory.js';
import { RayLane, RayResultLane } from './lanes.js';
import type { World } from './world.js';
import { Writer } from './writer.js';

const definitions: QueryDefinition<never>[] = Object.values(queries);

function withCode<Item extends { code: number }>(kind: string, items: Item[], code: number): Item {
  const found = items.find((item) => item.code === code);
  if (!found) throw new Error(`this host has no ${kind} with the code ${code}`);
  return found;
}

/** A guest's hit has its surface in the high half of its last word. */
function addSurfaces(hits: Uint32Array, surfaces: Uint32Array, first: number, count: number): void {
  for (let i = first; i < first + count; i++) hits[(i + 1) * hitWords - 1] |= surfaces[i] << 16;
}

export function guestImports(world: World, memory: GuestMemory): WebAssembly.ModuleImports {
  const { scene } = world;
  const { backend } = scene;
  const input = new Writer();
  const room = new Writer();

  const append = (words: Uint32Array) => {
    const at = input.reserve(words.length);
    input.words.set(words, at);
  };
  /** Adds a filter to `input`. The released imports take one that ends before `ignore`. */
  const appendFilter = (name: string, at: number, hasIgnore: boolean) => {
    const filter = memory.words(`the filter of ${name}`, at, filterWords + (hasIgnore ? 2 : 0));
    const [list, length] = hasIgnore ? filter.subarray(filterWords) : [0, 0];
    append(filter.subarray(0, filterWords));
    input.word(length);
    append(memory.words(`the ignore list of ${name}`, list, length));
  };
  const surfacesFor = (hits: Uint32Array) => {
    room.size = 0;
    room.reserve(hits.length / hitWords);
    return room.words.subarray(0, room.size);
  };
  const ask = (
    query: QueryDefinition<never>,
    at: number,
    filter: number,
    to: number,
    capacity: number,
    full = false,
  ) => {
    input.size = 0;
    append(memory.words(`the query of ${query.name}`, at, query.words));
    appendFilter(query.name, filter, full);
    const hits = memory.words(`the hits of ${query.name}`, to, hitWords * (capacity >>> 0));
    const surfaces = surfacesFor(hits);
    const count = backend.ask(scene.handle, query.code, query.words, input.words, hits, surfaces);
    if (full) addSurfaces(hits, surfaces, 0, Math.min(count, surfaces.length));
    return count;
  };
  const castRays = (rays: number, count: number, filter: number, results: number, hasIgnore: boolean) => {
    input.size = 0;
    appendFilter('raycast_batch', filter, hasIgnore);
    backend.raycastBatch(
      scene.handle,
      input.words,
      memory.floats('the rays of raycast_batch', rays, RayLane.stride * (count >>> 0)),
      memory.floats('the results of raycast_batch', results, RayResultLane.stride * (count >>> 0)),
    );
  };

  const imports: WebAssembly.ModuleImports = {
    ask: (code: number, query: number, filter: number, hits: number, capacity: number) =>
      ask(withCode('query', definitions, code), query, filter, hits, capacity, true),
    ask_batch(code: number, batch: number, size: number, filter: number, to: number, capacity: number, totals: number) {
      const { name, words, findsAll } = withCode('query', definitions, code);
      input.size = 0;
      appendFilter(name, filter, true);
      // A copy, since the guest may have put its hits over its queries.
      const inputs = memory.words(`the batch of ${name}`, batch, words * (size >>> 0)).slice();
      const hits = memory.words(`the hits of ${name}`, to, hitWords * (capacity >>> 0));
      const given = findsAll || totals !== 0 ? memory.words(`the counts of ${name}`, totals, size >>> 0) : undefined;
      const [counts, surfaces] = [new Uint32Array(size >>> 0), surfacesFor(hits)];
      backend.askBatch(scene.handle, code, inputs, input.words, hits, surfaces, counts);
      const share = findsAll ? Math.floor(surfaces.length / counts.length) : 1;
      counts.forEach((count, i) => addSurfaces(hits, surfaces, i * share, Math.min(count, share)));
      given?.set(counts);
    },
    ask_rays: (rays: number, count: number, filter: number, results: number) =>
      castRays(rays, count, filter, results, true),
    raycast_batch: (rays: number, count: number, filter: number, results: number) =>
      castRays(rays, count, filter, results, false),
    table(code: number, into: number, capacity: number) {
      const { name } = withCode('table', Object.values(tables), code);
      return backend.read(world.resource.handle, code, memory.words(`the room for ${name}`, into, capacity >>> 0));
    },
    character_state(id: number, into: number, size: number) {
      const words = memory.words("a character's state", into, Math.min(size >>> 0, characterStateBytes) >>> 2);
      return Number(backend.characterState(world.resource.handle, id >>> 0, words));
    },
  };
  for (const query of definitions) {
    imports[query.name] = (at: number, filter: number, hits: number, capacity: number) =>
      ask(query, at, filter, hits, capacity);
  }
  return imports;
}
