// Scripts, played a step at a time. Generated from the tables in src/capi/functions; do not edit.
import type { Handle, Resource, StepReport } from './backend.js';
import { begin, callQuotingFiles } from './call.js';
import { decodeStepReport } from './components-definitions.js';
import type { Reader } from './reader.js';
import type { Like, Writer } from './writer.js';

// Defaults and lists of fields are made once, so that writing a record allocates nothing.
const list0 = ['threads', 'keepGoing', 'stateLines'] as const;

/** @internal */
export function filesNeededByScript(files: Resource, file: string): string[] {
  const out = begin();
  out.text('file', file);
  const from = callQuotingFiles(files.backend, 300, files.handle);
  return from.list(() => from.text());
}

/** How a script is played. */
export interface PlayOptions {
  /** In all. 0: one for each core. It never changes a result. Default: 0. */
  threads?: number | undefined;
  /** A refused op is a notice, and not an error. Default: false. */
  keepGoing?: boolean | undefined;
  /** The notice of a `read` op has the state line of its moment. Default: false. */
  stateLines?: boolean | undefined;
}

/** @internal */
export function writePlayOptions(out: Writer, it: Like<PlayOptions>): void {
  out.only(it, list0);
  out.whole('threads', it.threads ?? 0);
  out.flag('keepGoing', it.keepGoing ?? false);
  out.flag('stateLines', it.stateLines ?? false);
}

/** @internal */
export function scriptLoad(files: Resource, file: string, options: Like<PlayOptions> = {}): Handle {
  const out = begin();
  out.text('file', file);
  out.record('options', options, writePlayOptions);
  const from = callQuotingFiles(files.backend, 301, files.handle);
  return from.handle;
}

/** @internal */
export function scriptRunToStep(script: Resource): boolean {
  begin();
  const from = callQuotingFiles(script.backend, 302, script.handle);
  return from.flag();
}

/** @internal */
export function scriptStep(script: Resource): StepReport {
  begin();
  const from = callQuotingFiles(script.backend, 303, script.handle);
  return decodeStepReport(from);
}

export const noticeTypeNames = ['warning', 'query', 'read', 'refusal'] as const;
export type NoticeType = (typeof noticeTypeNames)[number];

/** What a query op found. */
export interface ScriptHit {
  /** The body or character. */
  body: number;
  /** On its surface. (m) */
  point: [number, number, number];
  /** Unit, out of the body and towards the query. */
  normal: [number, number, number];
  /** Along a cast, or from an overlap's centre to `point`. (m) */
  distance: number;
  /** Index into a compound's `children`, else 0. */
  child: number;
  /** Index of a mesh's triangle, else 0. */
  triangle: number;
  /** The cast began in the body, or the overlap's centre is in it. */
  startedInside: boolean;
  /** The game's own number for what `point` is made of. */
  surface: number;
}

/** @internal */
export function decodeScriptHit(from: Reader): ScriptHit {
  from.skipLength();
  return {
    body: from.whole(),
    point: from.vec3(),
    normal: from.vec3(),
    distance: from.number(),
    child: from.whole(),
    triangle: from.whole(),
    startedInside: from.flag(),
    surface: from.whole(),
  };
}

/** One thing that a playing script has to say. */
export interface ScriptNotice {
  /** What it tells of. */
  type: NoticeType;
  /** The message of a warning or refusal, a query's op, or a read's state line. */
  text: string;
  /** Of a refused op. */
  index: number;
  /** A query's answer. */
  hits: ScriptHit[];
}

/** @internal */
export function decodeScriptNotice(from: Reader): ScriptNotice {
  from.skipLength();
  return {
    type: noticeTypeNames[from.whole()],
    text: from.text(),
    index: from.whole(),
    hits: from.list(() => decodeScriptHit(from)),
  };
}

/** @internal */
export function scriptNotices(script: Resource): ScriptNotice[] {
  begin();
  const from = callQuotingFiles(script.backend, 304, script.handle);
  return from.list(() => decodeScriptNotice(from));
}

/** @internal */
export function scriptSave(script: Resource): Handle {
  begin();
  const from = callQuotingFiles(script.backend, 305, script.handle);
  return from.handle;
}

/** @internal */
export function scriptRestore(script: Resource, state: Resource): void {
  begin();
  callQuotingFiles(script.backend, 306, script.handle, state.handleFor(script.backend, 'state'));
}

/** @internal */
export function scriptWorld(script: Resource): Handle {
  begin();
  const from = callQuotingFiles(script.backend, 307, script.handle);
  return from.handle;
}

/** @internal */
export function scriptHasEntities(script: Resource): boolean {
  begin();
  const from = callQuotingFiles(script.backend, 308, script.handle);
  return from.flag();
}

/** @internal */
export function scriptPhysics(script: Resource): Handle {
  begin();
  const from = callQuotingFiles(script.backend, 309, script.handle);
  return from.handle;
}

export abstract class ScriptMethods {
  /** @internal */
  abstract get resource(): Resource;
  /** @internal Called after a method that may have changed it. */
  abstract changed(): void;

  /** Turn it off to give the input yourself: `input` ops are then skipped. */
  setScriptedInput(enabled: boolean): void {
    const out = begin();
    out.flag('enabled', enabled);
    callQuotingFiles(this.resource.backend, 310, this.resource.handle);
    this.changed();
  }

  /** The entity or glTF node that a body came from, or empty. */
  nameOf(id: number): string {
    const out = begin();
    out.whole('id', id);
    const from = callQuotingFiles(this.resource.backend, 311, this.resource.handle);
    return from.text();
  }

  /** The material that each `surface` number stands for, in the files read so far. */
  get surfaces(): string[] {
    begin();
    const from = callQuotingFiles(this.resource.backend, 312, this.resource.handle);
    return from.list(() => from.text());
  }

  /** The sum of its `step` ops. */
  get totalSteps(): number {
    begin();
    const from = callQuotingFiles(this.resource.backend, 313, this.resource.handle);
    return from.count();
  }

  /** The file itself, and the meshes and levels read so far. */
  get files(): string[] {
    begin();
    const from = callQuotingFiles(this.resource.backend, 314, this.resource.handle);
    return from.list(() => from.text());
  }

  /** The present state, as the line of JSON that `plinth run --json` prints. */
  stateLine(): string {
    begin();
    const from = callQuotingFiles(this.resource.backend, 315, this.resource.handle);
    return from.text();
  }
}
