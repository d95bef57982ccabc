/** A later release may add codes. */
export type ErrorCode = 'bad-input' | 'wrong-state' | 'out-of-memory' | 'load' | 'guest' | 'internal';

/** The message names the place and the cause. */
export class PlinthError extends Error {
  override readonly name: string = 'PlinthError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Why a command was not applied. It changed nothing. */
export interface Refusal {
  /** The command's place in its batch, from 0. */
  readonly index: number;
  /** Such as "add-shape"; empty when the opcode is unknown. */
  readonly op: string;
  /** Such as "geometry.halfExtents"; empty when no one field is at fault. */
  readonly field: string;
  readonly reason: string;
  /** All of it in one line. */
  readonly message: string;
}

/** Gives the core's field names as this package spells them. */
export function camelCase(text: string): string {
  return text.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Likewise for a message that may start with a component's name. */
export function respelt(message: string): string {
  return camelCase(message.replace(/^[a-z-]+(?=[.:])/, (name) => name.replaceAll('-', '_')));
}

const codeOfStatus: Record<number, ErrorCode | undefined> = {
  2: 'bad-input',
  3: 'bad-input',
  4: 'bad-input',
  6: 'wrong-state',
  7: 'out-of-memory',
};

export function errorOfStatus(status: number, message: string, spell = camelCase): PlinthError {
  return new PlinthError(codeOfStatus[status] ?? 'internal', spell(message));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Unlike `instanceof`, it also knows arrays from another frame or a test runner's context. */
export function expectArray(name: string, value: unknown, type: 'Uint8Array' | 'Uint32Array' | 'Float32Array'): void {
  if (ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === type) return;
  throw new PlinthError('bad-input', `${name}: must be a ${type}`);
}

/** Refuses anything but an instance of a class that only `maker` makes. */
export function expectMadeBy<T extends object>(
  name: string,
  value: unknown,
  type: abstract new (...args: never[]) => T,
  maker: string,
): asserts value is T {
  if (!(value instanceof type)) throw new PlinthError('bad-input', `${name}: must come from ${maker}`);
}

/** Refuses anything that lacks that method. Unlike `expectMadeBy`, it puts no class into the caller's bundle. */
export function expectMethod(name: string, value: unknown, method: string, wanted: string): void {
  if (typeof (value as Record<string, unknown> | null | undefined)?.[method] === 'function') return;
  throw new PlinthError('bad-input', `${name}: must be ${wanted}`);
}
