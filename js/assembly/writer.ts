import { Flag, noFlag } from './types';

// A number cannot be null in AssemblyScript, so a field that was left out holds one of these.
/** A NaN that no arithmetic gives: the world still sees, and refuses, any other. */
export const noNumber = reinterpret<f64>(((<u64>0x7ff8a5a5) << 32) | 0xa5a5a5a5);
export const noWhole = i64.MIN_VALUE;

/** Whether a field was given. */
export function given<T>(value: T): boolean {
  if (isReference<T>()) return changetype<usize>(value) != 0;
  if (isFloat<T>()) return reinterpret<u64>(<f64>value) != reinterpret<u64>(noNumber);
  return sizeof<T>() == sizeof<i64>() ? <i64>value != noWhole : <Flag>value != noFlag;
}

/** Aborts for a field that belongs to another type of geometry. */
export function expectField(name: string, type: string, fields: string[]): void {
  if (!fields.includes(name)) throw new Error(`geometry.${name}: is not a field of the type '${type}'`);
}

/** Bytes that only grow. Growing moves them. */
export class Room {
  private buffer: ArrayBuffer = new ArrayBuffer(256);

  get address(): usize {
    return changetype<usize>(this.buffer);
  }

  get size(): i32 {
    return this.buffer.byteLength;
  }

  /** Makes room for `size` bytes, keeping what it holds, and returns their address. */
  hold(size: i32): usize {
    if (size > this.size) {
      const larger = new ArrayBuffer(max(size, this.size + this.size / 2));
      memory.copy(changetype<usize>(larger), this.address, this.size);
      this.buffer = larger;
    }
    return this.address;
  }
}

/** Writes the wire format's 32-bit words. It aborts only for what those cannot carry; the world checks ranges. */
export class Writer {
  readonly room: Room = new Room();
  /** In bytes. */
  size: i32 = 0;

  word(value: u32): void {
    store<u32>(this.room.hold(this.size + 4) + this.size, value);
    this.size += 4;
  }

  /** Writes whether an optional field is present. */
  given<T>(value: T): boolean {
    this.word(given(value) ? 1 : 0);
    return given(value);
  }

  /** Starts a record, and returns what `end` takes. */
  begin(): i32 {
    this.word(0);
    return this.size;
  }

  end(start: i32): void {
    store<u32>(this.room.address + start - 4, this.size - start);
  }

  number(name: string, value: number): void {
    if (!given(value)) throw new Error(`${name}: is required`);
    this.word(reinterpret<u32>(<f32>value));
  }

  /** Takes a negative `i32` as its bits, since `~` gives those. */
  whole(name: string, value: i64): void {
    if (!given(value)) throw new Error(`${name}: is required`);
    if (value != <i64>(<u32>value) && value != <i64>(<i32>value))
      throw new Error(`${name}: must fit in 32 bits, got ${value}`);
    this.word(<u32>value);
  }

  flag(name: string, value: Flag): void {
    if (!given(value)) throw new Error(`${name}: is required`);
    this.word(value ? 1 : 0);
  }

  choice(name: string, value: string | null, names: string[]): void {
    if (value === null) throw new Error(`${name}: is required`);
    const index = names.indexOf(value);
    if (index < 0) throw new Error(`${name}: must be one of ${names.join(', ')}, got '${value}'`);
    this.word(index);
  }

  vector(name: string, values: number[] | null, length: i32): void {
    if (values === null) throw new Error(`${name}: is required`);
    if (values.length != length) throw new Error(`${name}: must have ${length} numbers, got ${values.length}`);
    for (let i = 0; i < length; i++) this.number(name, values[i]);
  }

  /** A list with `each` numbers an item. */
  numbers(name: string, values: number[] | null, each: i32): void {
    if (values === null) throw new Error(`${name}: is required`);
    if (values.length % each != 0) throw new Error(`${name}: must have ${each} numbers a point, got ${values.length}`);
    this.word(values.length / each);
    this.vector(name, values, values.length);
  }

  wholes(name: string, values: u32[] | null): void {
    if (values === null) throw new Error(`${name}: is required`);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) this.word(values[i]);
  }

  choices(name: string, values: string[] | null, names: string[]): void {
    if (values === null) throw new Error(`${name}: is required`);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) this.choice(name, values[i], names);
  }

  record<T>(value: T, write: (out: Writer, value: T) => void): void {
    const start = this.begin();
    write(this, value);
    this.end(start);
  }

  records<T>(name: string, values: T[] | null, write: (out: Writer, value: T) => void): void {
    if (values === null) throw new Error(`${name}: is required`);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) this.record<T>(values[i], write);
  }
}

/** The part of `Commands` that is not generated. */
export class CommandBuffer {
  private readonly out: Writer = new Writer();
  private count: i32 = 0;

  /** How many commands it holds. */
  get size(): i32 {
    return this.count;
  }

  /** Where its wire form is, until the next change. */
  get address(): usize {
    return this.out.room.address;
  }

  get byteLength(): i32 {
    return this.out.size;
  }

  clear(): void {
    this.out.size = 0;
    this.count = 0;
  }

  protected push<T>(opcode: u32, command: T, write: (out: Writer, command: T) => void): void {
    this.out.word(opcode);
    this.out.record<T>(command, write);
    this.count++;
  }
}
