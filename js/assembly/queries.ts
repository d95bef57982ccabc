// Passes queries to the host, and makes objects of their hits.
import { Hit, RayResult } from './hits';
import { ask, ask_batch, ask_rays } from './plinth';
import { listRows, rowAt, sizeOfRow } from './rows';
import { Room, Writer } from './writer';

/** The room for each query's hits in a batch. One that finds more is asked again alone. */
const hitsInBatch = 8;
/** In a filter, the bytes before `ignore`. */
const shortFilterBytes = 16;

const input = new Writer();
const filterWords = new Writer();
const filter = memory.data(shortFilterBytes + 8);
const found = new Room();
const counts = new Room();

/** Sets the filter of the queries that follow. */
export function setFilter<Filter>(value: Filter, write: (out: Writer, value: Filter) => void): void {
  filterWords.size = 0;
  write(filterWords, value);
  // On the wire `ignore` is a count and the ids; the host takes their address and the count.
  const ignore = filterWords.room.address + shortFilterBytes;
  memory.copy(filter, filterWords.room.address, shortFilterBytes);
  store<u32>(filter + shortFilterBytes, ignore + 4);
  store<u32>(filter + shortFilterBytes + 4, load<u32>(ignore));
}

function written<Input>(queries: Input[], write: (out: Writer, query: Input) => void): usize {
  input.size = 0;
  for (let i = 0; i < queries.length; i++) write(input, queries[i]);
  return input.room.address;
}

/** Leaves every hit in `found`, and returns how many. */
function askOne<Input>(code: u32, query: Input, write: (out: Writer, query: Input) => void): i32 {
  input.size = 0;
  write(input, query);
  const capacity = found.size / sizeOfRow<Hit>();
  const count = ask(code, input.room.address, filter, found.address, capacity);
  if (count > capacity) ask(code, input.room.address, filter, found.hold(count * sizeOfRow<Hit>()), count);
  return count;
}

/** Leaves `share` rows for each query in `found`, and how many hits it has in `counts`. */
function askMany<Input>(code: u32, queries: Input[], write: (out: Writer, query: Input) => void, share: i32): void {
  const size = queries.length;
  const hits = found.hold(size * share * sizeOfRow<Hit>());
  ask_batch(code, written<Input>(queries, write), size, filter, hits, size * share, counts.hold(4 * size));
}

export function nearest<Input>(code: u32, query: Input, write: (out: Writer, query: Input) => void): Hit | null {
  return askOne<Input>(code, query, write) > 0 ? rowAt<Hit>(found.address, 0) : null;
}

export function all<Input>(code: u32, query: Input, write: (out: Writer, query: Input) => void): Hit[] {
  const count = askOne<Input>(code, query, write);
  return listRows<Hit>(found.address, count);
}

export function nearestOfEach<Input>(
  code: u32,
  queries: Input[],
  write: (out: Writer, query: Input) => void,
): Array<Hit | null> {
  askMany<Input>(code, queries, write, 1);
  const hits = new Array<Hit | null>(queries.length);
  for (let i = 0; i < hits.length; i++) {
    if (rowAt<i32>(counts.address, i) > 0) hits[i] = rowAt<Hit>(found.address, i);
  }
  return hits;
}

export function allOfEach<Input>(code: u32, queries: Input[], write: (out: Writer, query: Input) => void): Hit[][] {
  askMany<Input>(code, queries, write, hitsInBatch);
  const lists = new Array<Hit[]>(queries.length);
  for (let i = 0; i < lists.length; i++) {
    const count = rowAt<i32>(counts.address, i);
    if (count <= hitsInBatch) lists[i] = listRows<Hit>(found.address + i * hitsInBatch * sizeOfRow<Hit>(), count);
  }
  // Only now, since these overwrite `found`.
  for (let i = 0; i < lists.length; i++) {
    if (rowAt<i32>(counts.address, i) > hitsInBatch) lists[i] = all<Input>(code, queries[i], write);
  }
  return lists;
}

export function castRays<Input>(rays: Input[], write: (out: Writer, ray: Input) => void): RayResult[] {
  const results = found.hold(rays.length * sizeOfRow<RayResult>());
  ask_rays(written<Input>(rays, write), rays.length, filter, results);
  return listRows<RayResult>(results, rays.length);
}
