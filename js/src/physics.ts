import { type Handle, Resource, type StepReport } from './backend.js';
import { begin, call } from './call.js';
import { componentType, writeComponents } from './component-edits.js';
import {
  checkpointSnapshot,
  componentCodes,
  type ComponentData,
  type Components,
  type Entity,
  type EntityFilter,
  physicsBeforeStep,
  physicsBeginEdit,
  physicsCreate,
  physicsEndEdit,
  physicsEntitiesWith,
  PhysicsMethods,
  physicsOutlineColliders,
  physicsProblems,
  physicsRaycastBatch,
  physicsRestore,
  physicsSave,
  type PhysicsSettings,
  physicsStep,
  physicsWorldTransforms,
  type Problem,
} from './components-definitions.js';
import { type DamageRule, DamageRuleSlot, isInDamageRule } from './damage-rule.js';
import { camelCase, expectArray, expectMadeBy, PlinthError, respelt } from './errors.js';
import { Snapshot } from './snapshot.js';
import { World } from './world.js';

/** A world and its entities at one moment. Only the `Physics` that saved it can restore it. */
export class Checkpoint {
  /** @internal */
  readonly resource: Resource;

  /** @internal */
  constructor(resource: Resource) {
    this.resource = resource;
  }

  /** The world's part, for `world.rewind`. Dispose of it when you are done. */
  snapshot(): Snapshot {
    return new Snapshot(this.resource.backend, checkpointSnapshot(this.resource));
  }

  dispose(): void {
    this.resource.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

const translated = (problem: Problem): Problem => ({ ...problem, message: respelt(problem.message) });

function copyInto(name: string, into: Float32Array, numbers: Float32Array): void {
  expectArray(name, into, 'Float32Array');
  if (into.length < numbers.length) {
    throw new PlinthError('bad-input', `${name}: needs room for ${numbers.length} numbers, and has ${into.length}`);
  }
  into.set(numbers);
}

/**
 * Entities whose components put them in a world, with a third-person controller, its camera and melee.
 *
 * Lengths and speeds are in world units. Step, save and restore through this, and not through its world.
 */
export class Physics extends PhysicsMethods {
  /** For its rows, hash, debug lines and recordings, and for commands to `bodyOf(entity)`. It is in metres. */
  readonly world: World;
  readonly #physics: Resource;
  readonly #damageRule = new DamageRuleSlot();

  constructor(world: World, settings?: PhysicsSettings);
  /** @internal For entities that C++ has made. */
  constructor(world: World, settings: undefined, handle: Handle);
  constructor(world: World, settings?: PhysicsSettings, handle?: Handle) {
    super();
    expectMadeBy('world', world, World, 'createWorld()');
    this.world = world;
    this.#physics = new Resource(world.resource.backend, handle ?? physicsCreate(world.resource, settings), 'physics');
    world.dependants.add(this);
  }

  /** Makes an entity. If a component is refused, it throws and makes none. */
  spawn(components: Components = {}): Entity {
    writeComponents(begin(), components);
    return call(this.#physics.backend, componentCodes.spawn, this.#physics.handle).whole();
  }

  /**
   * Adds, changes or removes components, which takes effect by the next step or `sync`. If a field is of the wrong type
   * or out of range, it throws and changes nothing. Outputs are ignored, so what `get` gave can be passed back.
   */
  set(entity: Entity, components: Components): void {
    const out = begin();
    out.whole('entity', entity);
    writeComponents(out, components);
    call(this.#physics.backend, componentCodes.set, this.#physics.handle);
  }

  /** A copy of a component, with its outputs. Undefined if the entity lacks it, or does not exist. */
  get<Name extends keyof ComponentData>(entity: Entity, component: Name): ComponentData[Name] | undefined {
    const { code, decode } = componentType(component);
    const out = begin();
    out.whole('entity', entity);
    out.word(code);
    const from = call(this.#physics.backend, componentCodes.get, this.#physics.handle);
    return from.flag() ? (decode(from) as ComponentData[Name]) : undefined;
  }

  has(entity: Entity, component: keyof ComponentData): boolean {
    return this.get(entity, component) !== undefined;
  }

  entitiesWith(component: keyof ComponentData): Entity[] {
    return physicsEntitiesWith(this.#physics, componentType(component).code);
  }

  /**
   * Holds back each `set` that `edit` makes, then makes them all and syncs. If the world refuses any, none is made, and
   * the first problem is returned in place of being listed.
   */
  tryEdit(edit: () => void): Problem | undefined {
    if (typeof edit !== 'function') throw new PlinthError('bad-input', 'edit: must be a function');
    physicsBeginEdit(this.#physics);
    try {
      edit();
    } catch (error) {
      physicsEndEdit(this.#physics, false);
      throw error;
    }
    const problem = physicsEndEdit(this.#physics, true);
    this.changed();
    return problem && translated(problem);
  }

  /** Runs gameplay, steps the world and writes the results back to components. */
  step(): StepReport {
    try {
      const report = physicsStep(this.#physics);
      return { ...report, warning: camelCase(report.warning) };
    } finally {
      this.changed();
    }
  }

  /** For a loop that steps the world itself: call it before every step. */
  beforeStep(): void {
    try {
      physicsBeforeStep(this.#physics);
    } finally {
      this.changed();
    }
  }

  /** The components that could not be followed as written, in the last step and in each sync since. */
  get problems(): Problem[] {
    return physicsProblems(this.#physics).map(translated);
  }

  /** As `worldTransform`, for many entities in one crossing. `TransformLane` lays out `transforms`. */
  readTransforms(entities: Uint32Array | readonly Entity[], transforms: Float32Array, alpha?: number): void {
    copyInto('transforms', transforms, physicsWorldTransforms(this.#physics, entities, alpha));
  }

  /** As the world's, in world units. `entityOf` a result's `body` is what its ray hit. */
  raycastBatch(rays: Float32Array, results: Float32Array, filter?: EntityFilter): void {
    copyInto('results', results, physicsRaycastBatch(this.#physics, rays, filter));
  }

  /**
   * Every collider and character capsule as written, for an editor: two vertices a line, in world units, as
   * `VertexLane` lays them out. A collider that is disabled, shadowed by another or without a body is dim and dashed.
   */
  outlineColliders(): Float32Array {
    return physicsOutlineColliders(this.#physics).slice();
  }

  /** The rule may read entities and call `sendDamage`, but not change them. If it throws, so does the step, at its end. */
  setDamageRule(rule: DamageRule | undefined): void {
    if (rule !== undefined && typeof rule !== 'function')
      throw new PlinthError('bad-input', 'rule: must be a function');
    this.#damageRule.set(this.#physics, rule);
  }

  /** The world, the entities, their components and the blows on their way. Dispose of it when you are done. */
  save(): Checkpoint {
    return new Checkpoint(new Resource(this.#physics.backend, physicsSave(this.#physics), 'checkpoint'));
  }

  /** Entities made since are destroyed, and those destroyed since return under their old numbers. */
  restore(checkpoint: Checkpoint): void {
    expectMadeBy('checkpoint', checkpoint, Checkpoint, 'physics.save()');
    physicsRestore(this.#physics, checkpoint.resource);
    this.changed();
  }

  /** Takes its bodies out of the world, which stays. */
  dispose(): void {
    if (isInDamageRule()) throw new PlinthError('wrong-state', 'physics: cannot be disposed from inside a damage rule');
    this.#physics.dispose();
    this.#damageRule.clear();
    this.world.dependants.delete(this);
    this.changed();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  get resource(): Resource {
    return this.#physics;
  }

  /** @internal */
  changed(): void {
    this.world.replaced();
  }
}
