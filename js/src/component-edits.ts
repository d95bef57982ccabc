// Components by their names.
import { type Components, componentTypes } from './components-definitions.js';
import { camelCase, PlinthError } from './errors.js';
import type { Reader } from './reader.js';
import type { Write, Writer } from './writer.js';

interface ComponentType {
  code: number;
  /** The field of a component that is written as that field's value. */
  only?: string;
  decode: (from: Reader) => unknown;
  edit?: Write<never>;
}

const types = new Map<string, ComponentType>(Object.entries(componentTypes));

export function componentType(name: string): ComponentType {
  const type = types.get(name);
  if (type) return type;
  const meant = typeof name === 'string' ? camelCase(name.replaceAll('-', '_')) : '';
  const hint = types.has(meant) ? `write ${meant}` : `they are ${[...types.keys()].join(', ')}`;
  throw new PlinthError('bad-input', `${name}: is not a component; ${hint}`);
}

/** Writes them as `Edits` in src/capi reads them. */
export function writeComponents(out: Writer, components: Components): void {
  out.object('components', components);
  const countAt = out.reserve(1);
  let count = 0;
  for (const name in components) {
    const value = components[name as keyof Components];
    const { code, only, edit } = componentType(name);
    if (value === undefined) continue;
    if (!edit) throw new PlinthError('bad-input', `${name}: can only be read`);
    count++;
    out.word(code);
    if (out.given(value)) out.record(name, (only === undefined ? value : { [only]: value }) as never, edit);
  }
  out.words[countAt] = count;
}
