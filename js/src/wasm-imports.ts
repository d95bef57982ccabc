// All that the wasm module asks of its host: a clock, a way to say that it aborts, and zstd decoding.
import { PlinthError } from './errors.js';
import type { Heap } from './wasm-heap.js';

type Inflater = typeof import('fzstd').Decompress;

/** Returns whether `frame` decodes to exactly fill `raw`. It stops as soon as the frame gives more. */
function inflate(Decompress: Inflater, frame: Uint8Array, raw: Uint8Array): boolean {
  let size = 0;
  try {
    new Decompress((part) => {
      raw.set(part, size);
      size += part.length;
    }).push(frame, true);
  } catch {
    return false;
  }
  return size === raw.length;
}

export function importsFor(module: WebAssembly.Module, heap: () => Heap) {
  let Decompress: Inflater | undefined;
  let outOfMemory: PlinthError | undefined;
  const known: Record<string, WebAssembly.ImportValue | undefined> = {
    plinth_inflate(frame: number, frameSize: number, raw: number, rawSize: number) {
      const { bytes } = heap();
      const input = bytes.slice(frame, frame + frameSize);
      return Decompress !== undefined && inflate(Decompress, input, bytes.subarray(raw, raw + rawSize));
    },
    plinth_out_of_memory() {
      outOfMemory = new PlinthError('out-of-memory', 'the wasm module is out of memory, and its worlds are lost');
      throw outOfMemory;
    },
    clock_time_get(_clock: number, _precision: bigint, at: number) {
      const nanoseconds = 1e6 * performance.now();
      const { words } = heap();
      words[at >> 2] = nanoseconds % 2 ** 32;
      words[(at >> 2) + 1] = nanoseconds / 2 ** 32;
      return 0;
    },
    emscripten_notify_memory_growth: () => undefined,
  };

  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // The C library reaches its other imports only on the way to an abort.
    (imports[group] ??= {})[name] =
      known[name] ??
      (() => {
        throw outOfMemory ?? new PlinthError('internal', `the wasm module aborted (it called ${name})`);
      });
  }
  const loadInflater = async () => {
    ({ Decompress } = await import('fzstd'));
  };
  return { imports, loadInflater };
}
