import { camelCase, expectArray, PlinthError } from './errors.js';

/** x, y, z. */
export type Vec3 = readonly [number, number, number] | Float32Array;
/** x, y, z, w. */
export type Quat = readonly [number, number, number, number] | Float32Array;
/** Low, high. */
export type Interval = readonly [number, number] | Float32Array;

export interface Pose {
  /** Default: [0, 0, 0]. */
  position?: Vec3 | undefined;
  /** Default: [0, 0, 0, 1]. */
  rotation?: Quat | undefined;
}

interface Xyz {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * What a call takes for a `T`. Each vector in it may also be an array of no fixed length, or have `x`, `y`, `z` and for
 * a rotation `w`, as a three.js `Vector3` or `Quaternion` does.
 */
export type Like<T> = T extends readonly [number, number, number]
  ? readonly number[] | Xyz
  : T extends readonly [number, number, number, number]
    ? readonly number[] | (Xyz & { readonly w: number })
    : T extends readonly [number, number]
      ? readonly number[]
      : T extends ArrayLike<number>
        ? T
        : { [Field in keyof T]: Like<T[Field]> };

export type Write<T> = (out: Writer, value: T) => void;

const utf8 = new TextEncoder();
const poseWords = 7;

function writePose(out: Writer, pose: Pose): void {
  out.only(pose, ['position', 'rotation']);
  out.vec3('position', pose.position ?? [0, 0, 0]);
  out.quat('rotation', pose.rotation ?? [0, 0, 0, 1]);
}

function refuse(name: string, wanted: string, value: unknown): never {
  throw new PlinthError('bad-input', `${name}: must be ${wanted}, got ${described(value)}`);
}

function described(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return 'a bigint';
  if (isList(value)) return `${value.length} items`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/**
 * Writes the wire format's 32-bit words. It refuses only what those cannot carry, such as a missing or unknown field or
 * an id of 1.5; the world checks ranges. Its parameters are `unknown` because plain JavaScript can pass anything.
 */
export class Writer {
  words = new Uint32Array(64);
  floats = new Float32Array(this.words.buffer);
  /** In words. */
  size = 0;

  /** The words so far. It is a view, which the next write may overwrite. */
  get written(): Uint32Array {
    return this.words.subarray(0, this.size);
  }

  /** Makes room for `count` words, and returns the index of the first. */
  reserve(count: number): number {
    const at = this.size;
    if (at + count > this.words.length) this.#grow(at + count);
    this.size = at + count;
    return at;
  }

  word(value: number): void {
    const at = this.reserve(1);
    this.words[at] = value;
  }

  /** Refuses any other key than `fields`: a misspelt one would otherwise pass for a default. */
  only(value: object, fields: readonly string[]): void {
    for (const key in value) {
      if (fields.includes(key)) continue;
      const meant = camelCase(key);
      const hint = fields.includes(meant) ? `write ${meant}` : `it takes ${fields.join(', ')}`;
      throw new PlinthError('bad-input', `${key}: is not a field; ${hint}`);
    }
  }

  /** Writes whether an optional field is present. */
  given<T>(value: T | undefined | null): value is T {
    const present = value !== undefined && value !== null;
    this.word(present ? 1 : 0);
    return present;
  }

  number(name: string, value: unknown): void {
    if (typeof value !== 'number') refuse(name, 'a number', value);
    const at = this.reserve(1);
    this.floats[at] = value;
  }

  whole(name: string, value: unknown): void {
    if (typeof value !== 'number' || value >>> 0 !== value) refuse(name, 'a whole number from 0 to 4294967295', value);
    this.word(value);
  }

  /** Takes negative values too, since JavaScript's bit operators give them. */
  bits(name: string, value: unknown): void {
    if (typeof value !== 'number' || (value >>> 0 !== value && (value | 0) !== value)) refuse(name, '32 bits', value);
    this.word(value);
  }

  bitSets(name: string, values: unknown): void {
    this.#each(name, values, (place, value) => {
      this.bits(place, value);
    });
  }

  /** A whole number of 64 bits. */
  count(name: string, value: unknown): void {
    if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0) refuse(name, 'a whole number', value);
    this.word(value % 2 ** 32);
    this.word(value / 2 ** 32);
  }

  /** A double. */
  real(name: string, value: unknown): void {
    if (typeof value !== 'number') refuse(name, 'a number', value);
    const at = this.reserve(2);
    new DataView(this.words.buffer).setFloat64(4 * at, value, true);
  }

  text(name: string, value: unknown): void {
    if (typeof value !== 'string') refuse(name, 'a string', value);
    this.blob(name, utf8.encode(value));
  }

  texts(name: string, values: unknown): void {
    this.#each(name, values, (place, value) => {
      this.text(place, value);
    });
  }

  blob(name: string, value: Uint8Array): void {
    expectArray(name, value, 'Uint8Array');
    this.word(value.length);
    const at = this.reserve((value.length >>> 2) + 1);
    this.words[this.size - 1] = 0;
    new Uint8Array(this.words.buffer).set(value, 4 * at);
  }

  pose(name: string, value: unknown): void {
    this.within(name, value as Pose, writePose);
  }

  poses(name: string, values: unknown): void {
    this.packed(name, values, poseWords);
  }

  /** Items of `words` numbers each, side by side. */
  packed(name: string, values: unknown, words: number): void {
    if (!isList(values) || values.length % words !== 0) refuse(name, `an array of ${words} numbers an item`, values);
    this.word(values.length / words);
    this.#floats(name, values);
  }

  flag(name: string, value: unknown): void {
    if (typeof value !== 'boolean') refuse(name, 'true or false', value);
    this.word(value ? 1 : 0);
  }

  choice(name: string, value: unknown, names: readonly unknown[]): void {
    const index = names.indexOf(value);
    if (index < 0) refuse(name, `one of ${names.join(', ')}`, value);
    this.word(index);
  }

  choices(name: string, values: unknown, names: readonly unknown[]): void {
    if (!isList(values)) refuse(name, 'an array', values);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) {
      const index = names.indexOf(values[i]);
      if (index >= 0) this.word(index);
      else this.choice(`${name}[${i}]`, values[i], names);
    }
  }

  vec3(name: string, value: unknown): void {
    this.#vector(name, value, 3);
  }

  quat(name: string, value: unknown): void {
    this.#vector(name, value, 4);
  }

  interval(name: string, value: unknown): void {
    this.#tuple(name, value, 2);
  }

  numbers(name: string, values: unknown): void {
    if (!isList(values)) refuse(name, 'an array of numbers', values);
    this.word(values.length);
    this.#floats(name, values);
  }

  vec3s(name: string, values: unknown): void {
    if (!isList(values) || values.length % 3 !== 0) refuse(name, 'an array of three numbers a point', values);
    this.word(values.length / 3);
    this.#floats(name, values);
  }

  wholes(name: string, values: unknown): void {
    if (!isList(values)) refuse(name, 'an array of whole numbers', values);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (typeof value === 'number' && value >>> 0 === value) this.word(value);
      else this.whole(`${name}[${i}]`, value);
    }
  }

  /** Refuses anything else, and writes nothing. */
  object(name: string, value: unknown): void {
    if (typeof value !== 'object' || value === null) refuse(name, 'an object', value);
  }

  /** Writes a value's fields, and puts `name` before the place of any error. */
  within<T>(name: string, value: T, write: Write<T>): void {
    this.object(name, value);
    try {
      write(this, value);
    } catch (error) {
      throw error instanceof PlinthError ? new PlinthError(error.code, `${name}.${error.message}`) : error;
    }
  }

  record<T>(name: string, value: T, write: Write<T>): void {
    const at = this.reserve(1);
    this.within(name, value, write);
    this.words[at] = 4 * (this.size - at - 1);
  }

  records<T>(name: string, values: readonly T[], write: Write<T>): void {
    if (!isList(values)) refuse(name, 'an array', values);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) this.record(`${name}[${i}]`, values[i], write);
  }

  /** One alternative of a variant. */
  tagged<T>(tag: number, value: T, write: Write<T>): void {
    this.word(tag);
    const at = this.reserve(1);
    write(this, value);
    this.words[at] = 4 * (this.size - at - 1);
  }

  #each(name: string, values: unknown, write: (place: string, value: unknown) => void): void {
    if (!isList(values)) refuse(name, 'an array', values);
    this.word(values.length);
    for (let i = 0; i < values.length; i++) write(`${name}[${i}]`, values[i]);
  }

  #vector(name: string, value: unknown, length: 3 | 4): void {
    if (typeof value !== 'object' || value === null || isList(value)) {
      this.#tuple(name, value, length);
      return;
    }
    const { x, y, z, w } = value as Record<string, unknown>;
    if (typeof x !== 'number') refuse(`${name}.x`, 'a number', x);
    if (typeof y !== 'number') refuse(`${name}.y`, 'a number', y);
    if (typeof z !== 'number') refuse(`${name}.z`, 'a number', z);
    const at = this.reserve(length);
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = z;
    if (length === 3) return;
    if (typeof w !== 'number') refuse(`${name}.w`, 'a number', w);
    this.floats[at + 3] = w;
  }

  #tuple(name: string, value: unknown, length: number): void {
    if (!isList(value) || value.length !== length) refuse(name, `an array of ${length} numbers`, value);
    this.#floats(name, value);
  }

  #floats(name: string, values: ArrayLike<unknown>): void {
    const at = this.reserve(values.length);
    // Each kind of array has a loop of its own: where one read meets several kinds, engines box the numbers.
    if (values instanceof Float32Array) {
      if (values.length > 4) this.floats.set(values, at);
      else for (let i = 0; i < values.length; i++) this.floats[at + i] = values[i];
      return;
    }
    for (let i = 0; i < values.length; i++) {
      if (typeof values[i] !== 'number') refuse(`${name}[${i}]`, 'a number', values[i]);
      this.floats[at + i] = values[i] as number;
    }
  }

  #grow(wanted: number): void {
    const words = new Uint32Array(Math.max(wanted, 2 * this.words.length));
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
