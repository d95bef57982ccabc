// The file system for the wasm module under Node, as src/assets/wasm/disk.cpp asks for it.
import { node } from './host.js';

/** As `FileStatus::Kind`. */
const FileKind = { missing: 0, regular: 2, folder: 3, special: 4 } as const;

const text = (bytes: Uint8Array) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
const isMissing = (error: unknown) => ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Runs `work`, and leaves only the cause in its errors, in the C library's manner. */
function withDisk<Result>(work: (fs: typeof import('node:fs'), path: typeof import('node:path')) => Result): Result {
  if (!node) throw new Error('only Node.js has a disk');
  try {
    return work(node.getBuiltinModule('node:fs'), node.getBuiltinModule('node:path'));
  } catch (cause) {
    const words = node
      .getBuiltinModule('node:util')
      .getSystemErrorMap()
      .get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw words ? new Error(words[0].toUpperCase() + words.slice(1), { cause }) : cause;
  }
}

/** Reads up to `size` bytes. A null `offset` reads on from the start, as a pipe needs. */
function readPart(name: Uint8Array, offset: number | null, size: number): Uint8Array {
  return withDisk((fs) => {
    const file = fs.openSync(text(name), 'r');
    try {
      let bytes = new Uint8Array(offset === null ? Math.min(size, fs.fstatSync(file).size + 65536) : size);
      let filled = 0;
      for (let count = -1; count !== 0 && filled < size; filled += count) {
        if (filled === bytes.length) {
          const larger = new Uint8Array(Math.min(size, 2 * filled));
          larger.set(bytes);
          bytes = larger;
        }
        const most = Math.min(bytes.length - filled, 2 ** 30);
        count = fs.readSync(file, bytes, filled, most, offset === null ? null : offset + filled);
      }
      return bytes.subarray(0, filled);
    } finally {
      fs.closeSync(file);
    }
  });
}

export const diskServices = {
  status: (name: Uint8Array) =>
    withDisk((fs) => {
      try {
        const found = fs.statSync(text(name));
        if (found.isFile()) return Float64Array.of(FileKind.regular, found.size);
        return Float64Array.of(found.isDirectory() ? FileKind.folder : FileKind.special, 0);
      } catch (error) {
        if (isMissing(error)) return Float64Array.of(FileKind.missing, 0);
        throw error;
      }
    }),

  read: (name: Uint8Array, offset: number, size: number) => readPart(name, offset, size),
  readToEnd: (name: Uint8Array, most: number) => readPart(name, null, most + 1),

  realPath: (name: Uint8Array) =>
    withDisk((fs, path) => {
      const missing: string[] = [];
      for (let start = text(name); ; start = path.dirname(start)) {
        try {
          const real = path.join(fs.realpathSync.native(start), missing.reverse().join('/'));
          return new TextEncoder().encode(real.replaceAll(path.sep, '/'));
        } catch (error) {
          if (!isMissing(error) || path.dirname(start) === start) throw error;
          missing.push(path.basename(start));
        }
      }
    }),

  namesIn(name: Uint8Array, most: number) {
    let names: string[];
    try {
      names = withDisk((fs) => fs.readdirSync(text(name))).slice(0, most);
    } catch {
      names = [];
    }
    return new TextEncoder().encode(names.map((entry) => `${entry}\0`).join(''));
  },
};
