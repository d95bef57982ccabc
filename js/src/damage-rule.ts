// Lets C++ call a game's damage rule.
import type { Resource } from './backend.js';
import { guardCallback } from './call.js';
import { type DamageData, decodeDamage, writeDamage } from './components-definitions.js';
import { Reader } from './reader.js';
import { Writer } from './writer.js';

/** Sees each blow just before health does, and may change it. Returning false drops it. */
export type DamageRule = (blow: DamageData) => boolean | undefined;

/** Weak, since a rule often refers to its physics, which could then never be collected. */
const rules = new Map<number, WeakRef<DamageRule>>();
let lastId = 0;
let running = 0;

/** A `plinth_damage` has the words of its wire form. */
function judge(id: number, blow: Uint32Array): boolean {
  running++;
  const lands = guardCallback(() => {
    const from = new Reader(1 + blow.length);
    from.words.set(blow, 1);
    const data = decodeDamage(from);
    if (rules.get(id)?.deref()?.(data) === false) return false;
    const out = new Writer();
    out.within('blow', data, writeDamage);
    blow.set(out.written);
    return true;
  }, true);
  running--;
  return lands;
}

/** @internal Whether this call comes from inside a rule. */
export const isInDamageRule = () => running > 0;

/** @internal Keeps one physics' rule alive. */
export class DamageRuleSlot {
  readonly #id = ++lastId;
  #rule: DamageRule | undefined;

  set(physics: Resource, rule: DamageRule | undefined): void {
    physics.backend.setDamageRule(physics.handle, rule ? this.#id : 0, judge);
    this.#rule = rule;
    if (this.#rule) rules.set(this.#id, new WeakRef(this.#rule));
    else this.clear();
  }

  clear(): void {
    rules.delete(this.#id);
  }
}
