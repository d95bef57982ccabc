// Fetches a file, and those that it names, under the rules that hold for files on a disk.
import { messageOf, PlinthError } from './errors.js';

/** What a model and its buffers may still take, in bytes. */
export interface Allowance {
  readonly most: number;
  used: number;
}

export interface FetchOptions {
  /** Takes the place of the global `fetch`, such as to add headers or to report progress. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** Stops the downloads. The load then rejects with its reason. */
  signal?: AbortSignal | undefined;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const folderOf = (name: string) => name.slice(0, name.lastIndexOf('/') + 1);

/** Reads a body, and gives up as soon as it passes the allowance. */
async function bodyOf(response: Response, allowance: Allowance): Promise<Uint8Array[]> {
  const tooLarge = () => new Error(`it takes the file past the limit of ${allowance.most} bytes (maxBytes)`);
  // A compressed body is larger than its stated length, so this is only the quick refusal.
  if (allowance.used + Number(response.headers.get('Content-Length')) > allowance.most) throw tooLarge();
  const reader = response.body?.getReader();
  const parts: Uint8Array[] = [];
  for (let next; (next = await reader?.read()) && !next.done;) {
    allowance.used += next.value.length;
    if (allowance.used > allowance.most) throw tooLarge();
    parts.push(next.value);
  }
  return parts;
}

function joined(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

/** The files around one URL. The importers know each by its path there, and can name no other host. */
export class Downloads {
  /** Of the first file. */
  readonly name: string;
  readonly #url: URL;
  readonly #options: FetchOptions;
  readonly #abort = new AbortController();
  /** The folder that the first file was redirected to. */
  #moved: URL | undefined;

  /** `name` is for a URL whose path does not end with the file's name, and `defaultName` for one that has no path. */
  constructor(url: URL, name: string | undefined, defaultName: string, options: FetchOptions) {
    this.#url = url;
    this.#options = options;
    const path = this.#hasFolder ? decoded(url.pathname) : defaultName;
    this.name = name === undefined ? path : folderOf(path) + name;
  }

  get #hasFolder(): boolean {
    return this.#url.pathname.startsWith('/') && !['data:', 'blob:'].includes(this.#url.protocol);
  }

  /**
   * Undefined if there is no such file. A redirect can lead anywhere, as a link on a disk can, so it is followed only
   * with `mayRedirect`. `place` starts the message of an error.
   */
  async get(name: string, allowance: Allowance, mayRedirect: boolean, place: string): Promise<Uint8Array | undefined> {
    const first = name === this.name;
    if (!first && !this.#hasFolder) return undefined;
    const { signal: given, fetch: request = fetch } = this.#options;
    const signal = given ? AbortSignal.any([given, this.#abort.signal]) : this.#abort.signal;
    try {
      const url = first ? this.#url : this.#urlOf(name);
      const response = await request(url.href, { signal, redirect: mayRedirect ? 'follow' : 'manual' });
      if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
        throw new Error('it is redirected, which needs allowOutsideFolder');
      }
      if (response.status === 404 && !first) return undefined;
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      // A development server gives its front page for any path that it lacks.
      const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
      const bytes = joined(await bodyOf(response, allowance));
      if (isPage && /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 100)))) {
        throw new Error('the server answered with a web page, so the file is probably not there');
      }
      if (first && response.redirected) this.#moved = new URL('.', response.url);
      return bytes;
    } catch (cause) {
      given?.throwIfAborted();
      throw new PlinthError('bad-input', `${place}: ${messageOf(cause)}`, { cause });
    }
  }

  /** Ends whatever is still on its way. */
  stop(): void {
    this.#abort.abort();
  }

  #urlOf(name: string): URL {
    const url = new URL(this.#url);
    const escaped = (path: string) => path.split('/').map(encodeURIComponent).join('/');
    const folder = folderOf(this.name);
    if (this.#moved && name.startsWith(folder)) return new URL(`./${escaped(name.slice(folder.length))}`, this.#moved);
    url.search = url.hash = '';
    url.pathname = escaped(name);
    return url;
  }
}
