import { type Backend, type Handle, Resource, type StepReport } from './backend.js';
import { expectMadeBy, PlinthError } from './errors.js';
import { type FileKind, type FileOptions, type FileSource, openFile, splitFileOptions } from './files.js';
import type { Hit } from './hits.js';
import { fullModule } from './host.js';
import { type BackendOptions, loadBackend } from './load.js';
import { Physics } from './physics.js';
import {
  filesNeededByScript,
  scriptHasEntities,
  scriptLoad,
  ScriptMethods,
  scriptNotices,
  scriptPhysics,
  scriptRestore,
  scriptRunToStep,
  scriptSave,
  scriptStep,
  scriptWorld,
} from './scripts-definitions.js';
import { World } from './world.js';
import { Writer } from './writer.js';

/** What a playing script has to say. They are called in order, as `runToStep` or `step` is about to return. */
export interface ScriptListener {
  /** A query op's name, such as 'raycast', and its answer. */
  onQuery?: ((op: string, hits: Hit[]) => void) | undefined;
  /** A `read` op, with the state line of its moment. */
  onRead?: ((stateLine: string) => void) | undefined;
  /** The op at `index` was refused and changed nothing; play goes on. Without this, a refusal throws. */
  onRefusal?: ((index: number, message: string) => void) | undefined;
  /** Something in a file could only be approximated, or has no effect. */
  onWarning?: ((message: string) => void) | undefined;
}

export interface ScriptOptions extends ScriptListener, FileOptions, BackendOptions {}

/** A script's world, place, named saves and entities at one moment. */
export class ScriptState {
  /** @internal */
  readonly resource: Resource;

  /** @internal */
  constructor(resource: Resource) {
    this.resource = resource;
  }

  dispose(): void {
    this.resource.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** A file's ops, the world that they run in, and how far they have got. Its messages spell names as scripts do. */
export class Script extends ScriptMethods {
  /** Commands of your own may go in between steps. Step, save and restore through the script. */
  readonly world: World;
  /** Undefined unless the file has an `entities` section. */
  readonly physics: Physics | undefined;
  readonly #script: Resource;
  readonly #listener: ScriptListener;

  /** @internal */
  constructor(backend: Backend, handle: Handle, listener: ScriptListener) {
    super();
    const script = new Resource(backend, handle, 'script');
    this.#script = script;
    this.#listener = listener;
    this.world = new World(new Resource(backend, scriptWorld(script), 'world'));
    this.physics = scriptHasEntities(script) ? new Physics(this.world, undefined, scriptPhysics(script)) : undefined;
    this.#notify();
  }

  /** Runs the ops that come before the next step; the first call sets the scene up. False once the script has ended. */
  runToStep(): boolean {
    return this.#play(scriptRunToStep);
  }

  /** Runs those ops and takes one step. Past the end of the script, the world just goes on. */
  step(): StepReport {
    return this.#play(scriptStep);
  }

  /** Dispose of it when you are done. */
  save(): ScriptState {
    return new ScriptState(new Resource(this.#script.backend, scriptSave(this.#script), 'script state'));
  }

  /** Takes a state that this script saved. */
  restore(state: ScriptState): void {
    expectMadeBy('state', state, ScriptState, 'script.save()');
    scriptRestore(this.#script, state.resource);
    this.changed();
  }

  /** Its world and entities go with it. */
  dispose(): void {
    this.physics?.dispose();
    this.world.dispose();
    this.#script.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  get resource(): Resource {
    return this.#script;
  }

  /** @internal */
  changed(): void {
    this.world.replaced();
  }

  #play<Result>(run: (script: Resource) => Result): Result {
    this.#script.expectAlive();
    try {
      return run(this.#script);
    } finally {
      this.changed();
      this.#notify();
    }
  }

  #notify(): void {
    const { onQuery, onRead, onRefusal, onWarning } = this.#listener;
    for (const { type, text, index, hits } of scriptNotices(this.#script)) {
      if (type === 'query') onQuery?.(text, hits);
      else if (type === 'read') onRead?.(text);
      else if (type === 'refusal') onRefusal?.(index, text);
      else onWarning?.(text);
    }
  }
}

const scriptFile: FileKind = { defaultName: 'script.json', modelsOf: filesNeededByScript };

/**
 * Opens a script, a model or a cooked level. It checks the form of every op and runs none. From a URL, it first fetches
 * every file that the script names.
 */
export async function loadScript(file: FileSource, options: ScriptOptions = {}): Promise<Script> {
  const [where, { backend, threads, wasm, onQuery, onRead, onRefusal, onWarning, ...rest }] = splitFileOptions(options);
  new Writer().within('options', rest, (out) => out.only(rest, []));
  const listener = { onQuery, onRead, onRefusal, onWarning };
  for (const [key, value] of Object.entries(listener)) {
    if (value !== undefined && typeof value !== 'function') {
      throw new PlinthError('bad-input', `options.${key}: must be a function`);
    }
  }
  const { files, name } = await openFile(loadBackend(fullModule, { backend, threads, wasm }), file, scriptFile, where);
  try {
    const handle = scriptLoad(files, name, { threads, keepGoing: Boolean(onRefusal), stateLines: Boolean(onRead) });
    return new Script(files.backend, handle, listener);
  } finally {
    files.dispose();
  }
}
