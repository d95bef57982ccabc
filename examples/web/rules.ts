// The game: knock down dummies and the other knight, by sword or by car. It needs no page.
// Equal inputs must give equal bits, so it reads no clock and calls no `Math.sin` or its kin.
import { type BackendName, createWorld, type Entity, importEntities, Physics } from 'plinth-physics/full';
import type { Checkpoint, ImportedEntities, StepReport } from 'plinth-physics/full';
import { Car } from './car.ts';
import { type Figure, type Knight, movingLayer, revive, spawnFigure, spawnKnight } from './figures.ts';

/** One player's controls in one step. Buttons are true while held, so the last input is a good guess at the next. */
export const noInput = { right: 0, forward: 0, turn: 0, tilt: 0, jump: false, attack: false, use: false };
export type Input = typeof noInput;

/** All that changes outside Plinth. It is saved and restored with each checkpoint. */
interface State {
  scores: number[];
  lastInputs: Input[];
  /** The player in the car. */
  driver?: number | undefined;
  /** By figure: the step of its last blow, and that in which it fell, if it is down. */
  hurtAt: Partial<Record<Entity, number>>;
  fellAt: Partial<Record<Entity, number | undefined>>;
}

export interface Saved {
  checkpoint: Checkpoint;
  state: State;
}

const stepsDown = 300;
/** From a knight to the middle of a car that it can board. (m) */
const boardingReach = 3.2;
/** Any slower, the car only pushes a figure aside. (m/s) */
const rammingSpeed = 3;

export class Game {
  readonly physics: Physics;
  readonly level: ImportedEntities;
  readonly car: Car;
  readonly knights: Knight[];
  /** The knights, then the dummies. */
  readonly figures: Figure[];
  state: State = { scores: [0, 0], lastInputs: [noInput, noInput], hurtAt: {}, fellAt: {} };

  static async load(levelUrl: URL, backend?: BackendName): Promise<Game> {
    const physics = new Physics(await createWorld({ backend }));
    return new Game(physics, await importEntities(physics, levelUrl));
  }

  constructor(physics: Physics, level: ImportedEntities) {
    this.physics = physics;
    this.level = level;
    const named = (pattern: RegExp) =>
      [...level.named]
        .filter(([name]) => pattern.test(name))
        .sort()
        .map(([, node]) => node);
    const poseOf = (node: Entity) => {
      const { position, rotation } = physics.worldTransform(node);
      return { position, rotation };
    };
    const [chassis] = named(/^Car$/);
    for (const node of level.nodes.filter((each) => physics.get(each, 'rigidBody')?.type === 'dynamic')) {
      // A sword strikes only what has health.
      physics.set(node, {
        rigidBody: { layer: movingLayer, rollingResistance: 0.03 },
        health: node === chassis ? null : {},
      });
    }
    this.car = new Car(physics, chassis, named(/^Wheel \d$/));
    this.knights = named(/^Knight \d$/).map((node) => spawnKnight(physics, poseOf(node)));
    this.figures = [...this.knights, ...named(/^Dummy \d+$/).map((node) => spawnFigure(physics, poseOf(node), 50))];
  }

  /** Takes an input for each player. */
  step(inputs: Input[]): StepReport {
    inputs.forEach((input, player) => this.#control(player, input));
    this.state.lastInputs = inputs;
    const report = this.physics.step();
    this.#takeBlows();
    this.#ram();
    this.car.recover();
    for (const figure of this.figures) {
      if (this.state.fellAt[figure.entity] !== this.physics.world.stepCount - stepsDown) continue;
      this.state.fellAt[figure.entity] = undefined;
      revive(this.physics, figure);
    }
    return report;
  }

  save(): Saved {
    return { checkpoint: this.physics.save(), state: structuredClone(this.state) };
  }

  restore({ checkpoint, state }: Saved): void {
    this.physics.restore(checkpoint);
    this.state = structuredClone(state);
  }

  /** The world's hash, and then what that does not cover. */
  checksum(): string {
    const healths = this.figures.map(({ entity }) => this.physics.get(entity, 'health')?.current);
    return `${this.physics.world.hash()} ${JSON.stringify([this.state.scores, this.state.driver, healths])}`;
  }

  isStanding(figure: Entity): boolean {
    return this.state.fellAt[figure] === undefined;
  }

  canBoard(player: number): boolean {
    const { entity } = this.knights[player];
    const [x, y, z] = this.offset(entity, this.car.entity);
    const isNear = Math.sqrt(x * x + y * y + z * z) < boardingReach;
    return isNear && this.state.driver === undefined && this.isStanding(entity);
  }

  offset(from: Entity, to: Entity): number[] {
    const start = this.physics.worldTransform(from).position;
    return this.physics.worldTransform(to).position.map((value, axis) => value - start[axis]);
  }

  #control(player: number, input: Input): void {
    const { physics, state, car } = this;
    const { entity, rig, camera } = this.knights[player];
    const pressed = (button: 'jump' | 'use') => input[button] && !state.lastInputs[player][button];
    if (pressed('use') && state.driver === player) this.#leaveCar(entity);
    else if (pressed('use') && this.canBoard(player)) this.#boardCar(player);

    const isDriving = state.driver === player;
    const isWalking = !isDriving && this.isStanding(entity);
    if (isDriving) car.drive(input.forward, input.right, input.jump);
    const { right, forward, attack } = isWalking ? input : noInput;
    physics.set(entity, {
      thirdPersonController: { stickRight: right, stickForward: forward, jump: isWalking && pressed('jump') },
      clipPlayer: attack ? { playing: true } : {},
    });
    const speed = isWalking ? (physics.get(entity, 'thirdPersonController')?.speed ?? 0) : 0;
    physics.set(rig, { clipPlayer: speed > 0.2 ? { speed: speed / 3 } : { speed: 0, time: 0 } });

    const { yaw = 0, pitch = 0 } = physics.get(camera, 'thirdPersonCamera') ?? {};
    const swingBehindCar = isDriving ? 0.06 * shortestTurn(car.heading - yaw) : 0;
    physics.set(camera, {
      thirdPersonCamera: {
        target: isDriving ? car.entity : entity,
        distance: isDriving ? 8 : 5.5,
        yaw: yaw + input.turn + swingBehindCar,
        pitch: pitch + input.tilt,
      },
    });
  }

  #boardCar(player: number): void {
    this.state.driver = player;
    this.physics.set(this.knights[player].entity, {
      characterController: { enabled: false },
      parent: this.car.entity,
      transform: { position: [0, 0.42, -0.3], rotation: [0, 1, 0, 0] },
    });
  }

  /** The knight leaps straight up, where there is always room. */
  #leaveCar(knight: Entity): void {
    const [x, y, z] = this.physics.worldTransform(this.car.entity).position;
    this.state.driver = undefined;
    this.car.park();
    this.physics.set(knight, {
      characterController: { enabled: true },
      parent: null,
      transform: { position: [x, y + 1.6, z], rotation: [0, 0, 0, 1] },
    });
    this.physics.launch(knight, [0, 5, 0]);
  }

  #takeBlows(): void {
    const { physics, state } = this;
    for (const { target, source, amount, point } of physics.blows) {
      if (amount <= 0 || !this.isStanding(target)) continue;
      const [x, , z] = this.offset(source, target);
      if (!physics.has(target, 'characterController')) {
        physics.applyImpulse(target, [50 * x, 55, 50 * z], point);
        continue;
      }
      state.hurtAt[target] = physics.world.stepCount;
      if (physics.get(target, 'health')?.current !== 0) {
        physics.launch(target, [x, 3, z]);
        continue;
      }
      state.fellAt[target] = physics.world.stepCount;
      const striker = this.knights.findIndex(({ entity }) => entity === source);
      state.scores[striker] += physics.has(target, 'meleeAttack') ? 3 : 1;
    }
  }

  #ram(): void {
    const speed = Math.abs(this.car.speed);
    if (this.state.driver === undefined || speed < rammingSpeed) return;
    const source = this.knights[this.state.driver].entity;
    for (const { a, b, point } of this.physics.events.contactEnters) {
      const target = a === this.car.entity ? b : b === this.car.entity ? a : undefined;
      if (target === undefined || !this.physics.has(target, 'characterController')) continue;
      this.physics.sendDamage({ target, source, amount: 12 * speed, point });
    }
  }
}

/** The same turn, from -180 to 180 degrees. */
export const shortestTurn = (degrees: number) => degrees - 360 * Math.round(degrees / 360);
