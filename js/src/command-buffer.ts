import { type Write, Writer } from './writer.js';

/** The part of `Commands` that is not generated. */
export class CommandBuffer {
  readonly #out = new Writer();
  #size = 0;
  #bytes = new Uint8Array(this.#out.words.buffer, 0, 0);

  /** How many commands it holds. */
  get size(): number {
    return this.#size;
  }

  /** The wire form, to send or store. It is a view, which the next change to the batch overwrites. */
  get bytes(): Uint8Array {
    const { words, size } = this.#out;
    if (this.#bytes.length !== 4 * size || this.#bytes.buffer !== words.buffer) {
      this.#bytes = new Uint8Array(words.buffer, 0, 4 * size);
    }
    return this.#bytes;
  }

  /** Keeps the memory, so a batch that is reused does not allocate. */
  clear(): this {
    this.#out.size = 0;
    this.#size = 0;
    return this;
  }

  /** @internal */
  protected push<T>(opcode: number, name: string, command: T, write: Write<T>): this {
    const start = this.#out.size;
    try {
      this.#out.word(opcode);
      this.#out.record(name, command, write);
    } catch (error) {
      this.#out.size = start;
      throw error;
    }
    this.#size++;
    return this;
  }
}
