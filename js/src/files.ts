// Brings a file, the files that it names and their decoders to where the importers can read them without waiting.
import { type FileLimits, filesAdd, filesInMemory, filesNeededByModel, filesOnDisk } from './assets-definitions.js';
import { type Backend, Resource } from './backend.js';
import { decoderServices, loadDecoders } from './decoders.js';
import { type Allowance, Downloads, type FetchOptions } from './download.js';
import { messageOf, PlinthError } from './errors.js';
import { node } from './host.js';
import { diskServices } from './wasm-disk.js';
import { services } from './wasm-services.js';
import { Writer } from './writer.js';

/** A URL, which in a page may be relative; a file's bytes; or, under Node, a path. */
export type FileSource = string | URL | Uint8Array | ArrayBuffer;

export interface FileOptions extends FetchOptions {
  /** For bytes, or a URL that ends otherwise: the file's name. Its extension gives the format, and messages use it. */
  name?: string | undefined;
  /** For bytes: the other files that they name, such as a .gltf's buffers, by their paths from its folder. */
  files?: Readonly<Record<string, Uint8Array | ArrayBuffer>> | undefined;
  limits?: FileLimits | undefined;
}

/** @internal Where the loaders find a file. Dispose of `files` after the load. */
export interface OpenFile {
  files: Resource;
  name: string;
}

/** @internal What differs between a model and a script. */
export interface FileKind {
  /** For bytes without a name. */
  defaultName: string;
  /** The models that the file names. */
  modelsOf(files: Resource, name: string): string[];
}

/** As in `FileLimits`. */
const defaultMaxBytes = 2 ** 31;
/** As many as a browser opens to one HTTP/1 server. */
const mostDownloadsAtOnce = 6;

/** @internal Parts a loader's options into those of `FileOptions` and the rest. */
export function splitFileOptions<Options extends FileOptions>(options: Options) {
  const check = new Writer();
  check.object('options', options);
  const { name, files, limits, fetch, signal, ...rest } = options;
  if (name !== undefined) check.text('options.name', name);
  if (files !== undefined) check.object('options.files', files);
  if (fetch !== undefined && typeof fetch !== 'function') refuse('options.fetch: must be a function');
  if (signal !== undefined && typeof (signal as Partial<AbortSignal> | null)?.throwIfAborted !== 'function') {
    refuse('options.signal: must be an AbortSignal');
  }
  return [{ name, files, limits, fetch, signal }, rest] as const;
}

function refuse(message: string): never {
  throw new PlinthError('bad-input', message);
}

function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** A URL to fetch, or a path on the disk. */
function addressOf(source: unknown): URL | string {
  if (typeof source !== 'string' && !(source instanceof URL)) {
    refuse(`file: must be a URL, ${node ? 'a path, ' : ''}a Uint8Array or an ArrayBuffer`);
  }
  const text = String(source);
  if (text === '') refuse('file: must be the name of a file');
  try {
    if (!node) return new URL(text, typeof document === 'object' ? document.baseURI : location.href);
    if (/^(https?|data|blob):/i.test(text)) return new URL(text);
    const path = /^file:/i.test(text) ? node.getBuiltinModule('node:url').fileURLToPath(text) : text;
    return path.replaceAll(node.getBuiltinModule('node:path').sep, '/');
  } catch (cause) {
    refuse(`file: ${JSON.stringify(text.slice(0, 200))}: ${messageOf(cause)}`);
  }
}

/** Runs a few at once, in order. Once `work` has given false, it starts no more. */
async function forEachOf(names: string[], work: (name: string) => Promise<boolean>): Promise<void> {
  let next = 0;
  const worker = async () => {
    while (next < names.length) if (!(await work(names[next++]))) next = names.length;
  };
  await Promise.all(Array.from({ length: mostDownloadsAtOnce }, worker));
}

async function download(downloads: Downloads, files: Resource, kind: FileKind, limits: FileLimits): Promise<void> {
  const fetched = new Map<string, Promise<boolean>>();
  const fetchOnce = (name: string, allowance: Allowance, model?: string): Promise<boolean> => {
    const place = model === undefined ? `${name}: cannot be read` : `${model}: cannot read ${name}`;
    const mayRedirect = model === undefined || limits.allowOutsideFolder === true;
    const arrival =
      fetched.get(name) ??
      downloads.get(name, allowance, mayRedirect, place).then((bytes) => {
        if (bytes) filesAdd(files, name, bytes);
        return bytes !== undefined;
      });
    fetched.set(name, arrival);
    return arrival;
  };
  // A file that is not there is left for the load to report, with the place that names it.
  const fetchModel = async (name: string) => {
    const allowance = { most: limits.maxBytes ?? defaultMaxBytes, used: 0 };
    if (!(await fetchOnce(name, allowance))) return true;
    const needs = filesNeededByModel(files, name);
    await Promise.all([
      files.backend.name === 'wasm' && loadDecoders(needs),
      forEachOf(needs.buffers, (buffer) => fetchOnce(buffer, allowance, name)),
    ]);
    return true;
  };
  try {
    await fetchModel(downloads.name);
    await forEachOf(kind.modelsOf(files, downloads.name), fetchModel);
  } finally {
    downloads.stop();
  }
}

/** @internal */
export async function openFile(
  loading: Backend | Promise<Backend>,
  source: FileSource,
  kind: FileKind,
  options: FileOptions,
): Promise<OpenFile> {
  const backend = await loading;
  Object.assign(services, diskServices, decoderServices);
  const { limits = {} } = options;
  const from = bytesOf(source) ?? addressOf(source);
  if (options.files && !(from instanceof Uint8Array))
    refuse('options.files: is only for a file that is given as bytes');
  if (options.name !== undefined && typeof from === 'string') refuse('options.name: is not for a path');

  const open = typeof from === 'string' ? filesOnDisk : filesInMemory;
  const files = new Resource(backend, open(backend, limits), 'files');
  try {
    if (from instanceof URL) {
      const downloads = new Downloads(from, options.name, kind.defaultName, options);
      await download(downloads, files, kind, limits);
      return { files, name: downloads.name };
    }
    const name = typeof from === 'string' ? from : (options.name ?? kind.defaultName);
    if (from instanceof Uint8Array) {
      const folder = name.slice(0, name.lastIndexOf('/') + 1);
      for (const [path, bytes] of Object.entries(options.files ?? {})) {
        const place = `options.files[${JSON.stringify(path)}]`;
        filesAdd(files, folder + path, bytesOf(bytes) ?? refuse(`${place}: must be a Uint8Array or an ArrayBuffer`));
      }
      filesAdd(files, name, from);
    }
    if (backend.name === 'wasm') {
      for (const model of [name, ...kind.modelsOf(files, name)]) await loadDecoders(filesNeededByModel(files, model));
    }
    return { files, name };
  } catch (error) {
    files.dispose();
    throw error;
  }
}
