// Makes objects of the host's packed rows. Each is a copy, so a game may keep it.
import { table } from './plinth';
import { Room } from './writer';

/** An item of a packed array. `Row` is `u32`, or a class whose fields are laid out as the host's row is. */
export function rowAt<Row>(rows: usize, index: i32): Row {
  if (isReference<Row>()) {
    const row = instantiate<Row>();
    memory.copy(changetype<usize>(row), rows + index * sizeOfRow<Row>(), sizeOfRow<Row>());
    return row;
  } else {
    return load<Row>(rows + index * sizeOfRow<Row>());
  }
}

export function sizeOfRow<Row>(): i32 {
  return <i32>(isReference<Row>() ? offsetof<Row>() : sizeof<Row>());
}

export function listRows<Row>(rows: usize, count: i32): Row[] {
  const list = new Array<Row>(count);
  for (let i = 0; i < count; i++) list[i] = rowAt<Row>(rows, i);
  return list;
}

/** A later host may have values that this guest does not know. */
export function nameAt(names: string[], index: u32): string {
  return index < <u32>names.length ? names[index] : 'unknown';
}

/** One of the world's packed arrays. It is fetched, and made into objects, at most once a tick and only if it is read. */
export class Table<Row> {
  private room: Room | null = null;
  private address: usize = 0;
  /** Negative until it is fetched. */
  private count: i32 = -1;
  private list: Row[] | null = null;

  constructor(private readonly code: u32) {}

  get rows(): Row[] {
    this.fetch();
    let list = this.list;
    if (list === null) this.list = list = listRows<Row>(this.address, this.count);
    return list;
  }

  /** For rows that ascend by the id in their first lane. */
  withId(id: u32): Row | null {
    this.fetch();
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = <u32>load<f32>(this.address + middle * sizeOfRow<Row>());
      if (found == id) return rowAt<Row>(this.address, middle);
      if (found < id) low = middle + 1;
      else high = middle;
    }
    return null;
  }

  forget(): void {
    this.count = -1;
    this.list = null;
  }

  /** Takes the rows that came with the frame, from an address and a count at `slot`. */
  take(slot: usize): void {
    this.address = load<u32>(slot);
    this.count = load<i32>(slot + 4);
  }

  private fetch(): void {
    if (this.count >= 0) return;
    let room = this.room;
    if (room === null) this.room = room = new Room();
    const words = table(this.code, room.address, room.size / 4);
    if (words > room.size / 4) table(this.code, room.hold(4 * words), words);
    this.address = room.address;
    this.count = (4 * words) / sizeOfRow<Row>();
  }
}
