// Answers what src/assets/wasm asks of its host, in place of the libraries that have no wasm32 package.
import { messageOf } from './errors.js';
import type { Heap } from './wasm-heap.js';

/** `input` is a view of the module's memory, which lasts only for the call. */
type Service = (input: Uint8Array, ...numbers: number[]) => ArrayBufferView;

/** files.ts fills it before a load, so that a game with only the core downloads none of them. */
export const services: Record<string, Service> = {};

/** The imports that src/assets/wasm/host.cpp declares. Neither throws. */
export function serviceImports(heap: () => Heap): WebAssembly.ModuleImports {
  let answer: Uint8Array = new Uint8Array();
  return {
    plinth_ask_host(service: number, input: number, size: number, numbers: number, count: number) {
      const { bytes } = heap();
      try {
        const given = new Float64Array(bytes.buffer, numbers, count);
        const result = services[heap().text(service)](bytes.subarray(input, input + size), ...given);
        if (result.byteLength >= 2 ** 31) throw new Error('needs more memory than there is');
        answer = new Uint8Array(result.buffer, result.byteOffset, result.byteLength);
        return answer.length;
      } catch (error) {
        answer = new TextEncoder().encode(messageOf(error));
        return -1 - answer.length;
      }
    },
    plinth_take_answer(into: number, size: number) {
      const fits = answer.length === size;
      if (fits) heap().bytes.set(answer, into);
      answer = new Uint8Array();
      return fits;
    },
  };
}
