// What AssemblyScript's standard library imports from `env`, and the words for a guest's faults.
import { messageOf } from './errors.js';
import type { GuestMemory } from './guest-memory.js';

export type LogLevel = 'debug' | 'log' | 'info' | 'warn' | 'error';
export type Log = (text: string, level: LogLevel) => void;

class Abort extends Error {}

/** The class id of `String`, which is two words before an object. */
const stringId = 2;

/** @internal */
export function runtimeImports(memory: GuestMemory, log: Log): WebAssembly.ModuleImports {
  /** A string is UTF-16, after a word that holds its size in bytes. */
  const text = (pointer: number) => {
    if (pointer === 0) return '';
    const [size] = memory.words('the size of a string', pointer - 4, 1);
    const bytes = new Uint8Array(memory.buffer('a string', pointer, size, 2), pointer >>> 0, size);
    return new TextDecoder('utf-16le', { ignoreBOM: true }).decode(bytes);
  };
  const imports: WebAssembly.ModuleImports = {
    abort(message: number, file: number, line: number, column: number) {
      // asc leaves the strings of its stack check out of the module, and gives that check the place 1:1.
      if (line === 1 && column === 1 && file !== 0 && memory.words('a string', file - 8, 1)[0] !== stringId) {
        throw new Abort('stack overflow');
      }
      const place = file === 0 ? '' : ` at ${text(file)}:${line}:${column}`;
      throw new Abort((text(message) || 'assertion failed') + place);
    },
    trace: (message: number, count: number, ...numbers: number[]) =>
      log([text(message), ...numbers.slice(0, count)].join(' '), 'debug'),
    // `Math.random` must give the same numbers on every peer.
    seed: () => 1,
  };
  for (const level of ['debug', 'log', 'info', 'warn', 'error'] as const) {
    imports[`console.${level}`] = (message: number) => log(text(message), level);
  }
  return imports;
}

/** The guest's functions that were running, innermost first, if its file names them. */
function functionsIn(cause: unknown): string[] {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  // The forms of V8 and of Firefox.
  const frames = stack.matchAll(/^(?: +at (\S+) \(|([^\s@]+)@)\S*wasm-function\[/gm);
  return Array.from(frames, (frame) => frame.at(1) ?? frame[2]);
}

/** Says how a call into a guest ended, and why and where. */
export function faultOf(cause: unknown): { verb: string; reason: string } {
  const functions = functionsIn(cause);
  const own = functions.find((name) => !name.startsWith('~lib/'));
  const place = own === undefined ? '' : `, in ${own}`;
  if (!(cause instanceof WebAssembly.RuntimeError)) {
    return { verb: cause instanceof Abort ? 'aborted' : 'failed', reason: messageOf(cause) + place };
  }
  // AssemblyScript's allocator traps, with no message, when the memory cannot grow.
  const full = cause.message.includes('unreachable') && /^~lib\/rt\/(tlsf|i?tcms|stub)\//.test(functions.at(0) ?? '');
  return { verb: 'trapped', reason: (full ? 'out of memory' : cause.message) + place };
}
