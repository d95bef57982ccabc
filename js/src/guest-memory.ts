/** Views of a guest's memory, at pointers that the guest gives and that cannot be trusted. */
export class GuestMemory {
  readonly #memory: () => WebAssembly.Memory;

  constructor(memory: () => WebAssembly.Memory) {
    this.#memory = memory;
  }

  /** All of it, once `size` bytes at `pointer` are known to be in it. */
  buffer(name: string, pointer: number, size: number, alignment: number): ArrayBuffer {
    const { buffer } = this.#memory();
    const at = pointer >>> 0;
    if (size === 0 || (at !== 0 && at % alignment === 0 && at + size <= buffer.byteLength)) return buffer;
    const fault = at === 0 ? 'null' : at % alignment ? 'misaligned' : `past the end of its ${buffer.byteLength} bytes`;
    throw new Error(`the pointer to ${name} (${size} bytes at ${at}) is ${fault}`);
  }

  words(name: string, pointer: number, length: number): Uint32Array {
    return new Uint32Array(this.buffer(name, pointer, 4 * length, 4), length > 0 ? pointer >>> 0 : 0, length);
  }

  floats(name: string, pointer: number, length: number): Float32Array {
    return new Float32Array(this.buffer(name, pointer, 4 * length, 4), length > 0 ? pointer >>> 0 : 0, length);
  }
}
