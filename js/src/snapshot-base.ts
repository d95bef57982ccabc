import { type Backend, type Handle, hashText, Resource } from './backend.js';
import { expectArray, expectMadeBy, PlinthError } from './errors.js';
import { Level, levelFor } from './level.js';
import { Snapshot } from './snapshot.js';

/** What the writer and the reader of a snapshot both have, so that its bytes can leave that out. */
export class SnapshotBase {
  /** Equal for bases that can read each other's bytes. */
  readonly key: string;
  readonly #base: Resource;

  /** @internal */
  constructor(backend: Backend, handle: Handle) {
    this.#base = new Resource(backend, handle, 'snapshot base');
    this.key = hashText(backend.baseKey(handle));
  }

  write(snapshot: Snapshot): Uint8Array {
    expectMadeBy('snapshot', snapshot, Snapshot, 'save() or loadSnapshot()');
    const { backend, handle } = this.#base;
    return snapshot.lend(backend, (state) => backend.snapshotToBytesAgainst(state, handle));
  }

  /** Throws for bytes that are damaged, or were written against another base. */
  read(bytes: Uint8Array): Snapshot {
    expectArray('bytes', bytes, 'Uint8Array');
    const { backend, handle } = this.#base;
    return new Snapshot(backend, backend.snapshotFromBytesAgainst(bytes, handle));
  }

  /** Whether these bytes were written against a base like this one. Throws unless they were against some base. */
  matches(bytes: Uint8Array): boolean {
    expectArray('bytes', bytes, 'Uint8Array');
    this.#base.expectAlive();
    return hashText(this.#base.backend.baseKeyIn(bytes)) === this.key;
  }

  dispose(): void {
    this.#base.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** From an earlier snapshot, or from levels in any order. It costs in proportion to their bodies, so keep it. */
export function createSnapshotBase(source: Snapshot | Level | readonly Level[]): SnapshotBase {
  if (source instanceof Snapshot) {
    const { backend, handle } = source.resource;
    return new SnapshotBase(backend, backend.baseFromSnapshot(handle));
  }
  const levels = [source].flat();
  const first: unknown = levels[0];
  if (!(first instanceof Level))
    throw new PlinthError('bad-input', 'source: must be a snapshot, or one or more levels');
  const { backend } = first.resource;
  return new SnapshotBase(backend, backend.baseFromLevels(levels.map((level) => levelFor(backend, level))));
}
