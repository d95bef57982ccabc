import { type Backend, type Handle, Resource } from './backend.js';
import { readWorldSettings, type WorldSettings, worldSettingsBytes } from './definitions.js';
import { expectArray } from './errors.js';
import { type BackendOptions, loadBackend, type OwnModule } from './load.js';

/** World settings with every field filled in. */
export type Settings = { [Name in keyof WorldSettings]-?: NonNullable<WorldSettings[Name]> };

/** The whole state of a world at one moment. Snapshots of one world share whatever did not change between them. */
export class Snapshot {
  readonly stepCount: number;
  /** False when it was saved under another simulation id. It restores whole, but exact replay is not promised. */
  readonly exact: boolean;
  /** What to make a world with, to restore this into it. */
  readonly settings: Settings;
  readonly #state: Resource;

  /** @internal */
  constructor(backend: Backend, handle: Handle) {
    this.#state = new Resource(backend, handle, 'snapshot');
    const settings = new Uint32Array(worldSettingsBytes / 4);
    ({ stepCount: this.stepCount, exact: this.exact } = backend.snapshotInfo(handle, settings));
    this.settings = readWorldSettings(new DataView(settings.buffer));
  }

  /** Self-contained: they restore in another process, on another platform and in any other language's Plinth. */
  toBytes(): Uint8Array {
    return this.#state.backend.snapshotToBytes(this.#state.handle);
  }

  dispose(): void {
    this.#state.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  get resource(): Resource {
    return this.#state;
  }

  /** @internal Calls `use` with this state as `backend` holds it. */
  lend<T>(backend: Backend, use: (handle: Handle) => T): T {
    if (backend === this.#state.backend) return use(this.#state.handle);
    const copy = new Resource(backend, backend.snapshotFromBytes(this.toBytes()), 'snapshot');
    try {
      return use(copy.handle);
    } finally {
      copy.dispose();
    }
  }
}

/** @internal */
export async function snapshotFromBytes(
  own: OwnModule,
  bytes: Uint8Array,
  options: BackendOptions = {},
): Promise<Snapshot> {
  expectArray('bytes', bytes, 'Uint8Array');
  const backend = await loadBackend(own, options);
  return new Snapshot(backend, backend.snapshotFromBytes(bytes));
}
