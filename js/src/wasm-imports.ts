// All that the wasm module asks of its host: a clock, a way to say that its memory is full, zstd decoding,
// the game's damage rule, and the importers' services.
import type { Heap } from './wasm-heap.js';
import { serviceImports } from './wasm-services.js';
import { Decompress } from './zstd-decoder.js';

/** In a `plinth_damage`. */
const damageWords = 7;

/** Returns whether `frame` decodes to exactly fill `raw`. It stops as soon as the frame gives more. */
function inflate(frame: Uint8Array, raw: Uint8Array): boolean {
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

export function importsFor(module: WebAssembly.Module, heap: () => Heap): WebAssembly.Imports {
  const known: Record<string, WebAssembly.ImportValue | undefined> = {
    plinth_inflate(frame: number, frameSize: number, raw: number, rawSize: number) {
      const { bytes } = heap();
      const input = bytes.slice(frame, frame + frameSize);
      return inflate(input, bytes.subarray(raw, raw + rawSize));
    },
    plinth_judge_damage(id: number, at: number) {
      const blow = heap().words.slice(at / 4, at / 4 + damageWords);
      const lands = heap().judge?.(id, blow);
      heap().words.set(blow, at / 4);
      return lands;
    },
    ...serviceImports(heap),
    plinth_out_of_memory() {
      heap().exhausted = true;
    },
    clock_time_get(_clock: number, _precision: bigint, at: number) {
      const nanoseconds = 1e6 * performance.now();
      const { words } = heap();
      words[at >> 2] = nanoseconds % 2 ** 32;
      words[(at >> 2) + 1] = nanoseconds / 2 ** 32;
      return 0;
    },
  };

  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // The rest tell of growth, or come just before a trap. None may throw: C++ would catch that, and abort again.
    (imports[group] ??= {})[name] = known[name] ?? (() => undefined);
  }
  return imports;
}
