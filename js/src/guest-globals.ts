// Reaches the globals of a guest that keeps state in them, so that they roll back with its memory.

const sections = { global: 6, export: 7, start: 8 };
const exportKinds = { function: 0, global: 3 };
const preambleBytes = 8;
const globalPrefix = 'plinth global ';
/** The export that the start function becomes. */
export const startName = 'plinth start';

/** Reads an unsigned LEB128 number, and returns it with the place after it. */
function readNumber(bytes: Uint8Array, from: number): [value: number, next: number] {
  let [value, at] = [0, from];
  do value += (bytes[at] & 127) * 128 ** (at - from);
  while (bytes[at++] > 127);
  return [value, at];
}

function encoded(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)];
}

function exportEntry(name: string, kind: number, index: number): number[] {
  return [...encoded(name.length), ...new TextEncoder().encode(name), kind, ...encoded(index)];
}

/**
 * Rewrites a valid module, which has exports and imports no globals, to export every global. Its start function becomes
 * an export too: while that runs by itself, the host cannot read the memory that an abort's message is in.
 */
export function exportGlobals(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const kept: { id: number; body: Uint8Array }[] = [];
  const added: number[][] = [];
  for (let at = preambleBytes; at < bytes.length;) {
    const [size, start] = readNumber(bytes, at + 1);
    const [id, body] = [bytes[at], bytes.subarray(start, start + size)];
    const [first] = readNumber(body, 0);
    if (id === sections.global) {
      for (let i = 0; i < first; i++) added.push(exportEntry(`${globalPrefix}${i}`, exportKinds.global, i));
    }
    if (id === sections.start) added.push(exportEntry(startName, exportKinds.function, first));
    else kept.push({ id, body });
    at = start + size;
  }
  const parts = kept.flatMap(({ id, body }): ArrayLike<number>[] => {
    if (id !== sections.export) return [[id, ...encoded(body.length)], body];
    const [count, entries] = readNumber(body, 0);
    const longer = [...encoded(count + added.length), ...body.subarray(entries), ...added.flat()];
    return [[id, ...encoded(longer.length)], longer];
  });
  const result = new Uint8Array(parts.reduce((size, part) => size + part.length, preambleBytes));
  let end = 0;
  for (const part of [bytes.subarray(0, preambleBytes), ...parts]) {
    result.set(part, end);
    end += part.length;
  }
  return result;
}

/** The mutable globals that `exportGlobals` exported. Each is saved in 8 bytes. */
export class GuestGlobals {
  readonly #globals: { value: unknown }[] = [];

  constructor(exports: WebAssembly.Exports = {}) {
    for (let i = 0; `${globalPrefix}${i}` in exports; i++) {
      const global = exports[`${globalPrefix}${i}`] as { value: unknown };
      let value;
      try {
        // JavaScript cannot read a vector, nor tell in another way than by writing whether a global is mutable.
        value = global.value;
        global.value = value;
      } catch {
        if (value !== undefined) continue;
      }
      if (typeof value !== 'number' && typeof value !== 'bigint') {
        throw new Error(`its global ${i} is a vector or a reference, which cannot be saved`);
      }
      this.#globals.push(global);
    }
  }

  get byteLength(): number {
    return 8 * this.#globals.length;
  }

  save(view: DataView): void {
    this.#globals.forEach(({ value }, i) => {
      if (typeof value === 'bigint') view.setBigInt64(8 * i, value, true);
      else view.setFloat64(8 * i, value as number, true);
    });
  }

  restore(view: DataView): void {
    this.#globals.forEach((global, i) => {
      global.value = typeof global.value === 'bigint' ? view.getBigInt64(8 * i, true) : view.getFloat64(8 * i, true);
    });
  }
}
