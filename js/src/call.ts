// The way into `plinth_call`, for the generated functions: `begin`, write the arguments, `call`, and read the result.
import { type Backend, type Handle, ReplyLane } from './backend.js';
import { errorOfStatus, respelt } from './errors.js';
import { Reader } from './reader.js';
import { Writer } from './writer.js';

/** A buffer that has grown past this many words, as for a mesh, is let go at the next call. */
const mostKeptWords = 1 << 20;
const firstReplyWords = 256;

let writer = new Writer();
let reader = new Reader(firstReplyWords);
/** What a callback threw. It cannot pass through C++, so it waits here until the call has returned. */
let thrown: [unknown] | undefined;

export function begin(): Writer {
  if (writer.words.length > mostKeptWords) writer = new Writer();
  writer.size = 0;
  return writer;
}

/** Runs a function that C++ calls, and gives `otherwise` if it throws. */
export function guardCallback<T>(callback: () => T, otherwise: T): T {
  const earlier = thrown;
  thrown = undefined;
  try {
    const result = callback();
    thrown = earlier;
    return result;
  } catch (error) {
    thrown = earlier ?? [error];
    return otherwise;
  }
}

function send(spell: (text: string) => string, backend: Backend, code: number, first?: Handle, second?: Handle) {
  if (reader.words.length > mostKeptWords) reader = new Reader(firstReplyWords);
  // A callback may make calls of its own, and replace `reader`.
  let from = reader;
  const handle = backend.call(code, first, second, writer.words, writer.size, from.words);
  if (thrown) {
    const [error] = thrown;
    thrown = undefined;
    throw error;
  }
  const status = from.words[ReplyLane.status];
  if (status !== 0) throw errorOfStatus(status, backend.lastError(), spell);
  const words = from.words[ReplyLane.words];
  from.at = ReplyLane.result;
  if (from.at + words > from.words.length) {
    from = reader = new Reader(words + (words >>> 1));
    backend.copyReply(from.words);
  }
  from.handle = handle ?? 0;
  return from;
}

export function call(backend: Backend, code: number, first?: Handle, second?: Handle): Reader {
  return send(respelt, backend, code, first, second);
}

/** For a function whose errors quote a file or its name, which must stay as they are. */
export function callQuotingFiles(backend: Backend, code: number, first?: Handle, second?: Handle): Reader {
  return send(String, backend, code, first, second);
}
