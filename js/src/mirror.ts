/** A copy of one of the world's arrays, in memory that JavaScript owns and that wasm growth cannot detach. */
export class Mirror {
  words = new Uint32Array();
  floats = new Float32Array();
  stale = true;
  #room = new Uint32Array();
  readonly #read: (into: Uint32Array) => number;

  /** `read` returns the size in words, and copies the array if it fits. */
  constructor(read: (into: Uint32Array) => number) {
    this.#read = read;
  }

  /** Copies the array if it is stale, and returns whether it was. The views stay the same while the size does. */
  refresh(): boolean {
    if (!this.stale) return false;
    const size = this.#read(this.#room);
    if (size > this.#room.length) {
      this.#room = new Uint32Array(size + (size >>> 1));
      this.#read(this.#room);
    }
    if (size !== this.words.length) {
      this.words = this.#room.subarray(0, size);
      this.floats = new Float32Array(this.#room.buffer, 0, size);
    }
    this.stale = false;
    return true;
  }
}
