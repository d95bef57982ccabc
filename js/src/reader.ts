import type { Handle } from './backend.js';
import { PoseLane } from './lanes.js';

export interface PoseData {
  position: [number, number, number];
  rotation: [number, number, number, number];
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads a result in wire form. It is of the same build as these scripts, so nothing in it is checked. */
export class Reader {
  readonly words: Uint32Array;
  readonly #floats: Float32Array;
  /** In words. */
  at = 0;
  /** The result, when that is a new handle. */
  handle: Handle = 0;

  constructor(words: number) {
    this.words = new Uint32Array(words);
    this.#floats = new Float32Array(this.words.buffer);
  }

  skipLength(): void {
    this.at++;
  }

  whole(): number {
    return this.words[this.at++];
  }

  integer(): number {
    return this.whole() | 0;
  }

  count(): number {
    return this.whole() + 2 ** 32 * this.whole();
  }

  flag(): boolean {
    return this.whole() !== 0;
  }

  number(): number {
    return this.#floats[this.at++];
  }

  real(): number {
    return new Float64Array(Uint32Array.of(this.whole(), this.whole()).buffer)[0];
  }

  interval(): [number, number] {
    return [this.number(), this.number()];
  }

  vec3(): [number, number, number] {
    return [this.number(), this.number(), this.number()];
  }

  quat(): [number, number, number, number] {
    return [this.number(), this.number(), this.number(), this.number()];
  }

  pose(): PoseData {
    return { position: this.vec3(), rotation: this.quat() };
  }

  text(): string {
    return utf8.decode(this.#bytes());
  }

  blob(): Uint8Array {
    return this.#bytes().slice();
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.whole(); left > 0; left--) items.push(read());
    return items;
  }

  wholes(): Uint32Array {
    const count = this.whole();
    return this.words.slice(this.at, (this.at += count));
  }

  numbers(): Float32Array {
    return this.packed(1).slice();
  }

  vec3s(): Float32Array {
    return this.packed(3).slice();
  }

  poses(): Float32Array {
    return this.packed(PoseLane.stride).slice();
  }

  /** A view, which the next call overwrites. */
  packed(itemWords: number): Float32Array {
    const words = itemWords * this.whole();
    return this.#floats.subarray(this.at, (this.at += words));
  }

  #bytes(): Uint8Array {
    const size = this.whole();
    const bytes = new Uint8Array(this.words.buffer, 4 * this.at, size);
    this.at += (size >>> 2) + 1;
    return bytes;
  }
}
