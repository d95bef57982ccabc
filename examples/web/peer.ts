// One player's copy of the game. It never waits for the other player: it guesses, and rolls back when it was wrong.
import type { StepReport } from 'plinth-physics/full';
import { type Game, type Input, noInput, type Saved } from './rules.ts';

/** A step that was taken with a guess at the other player's input. */
interface Prediction {
  before: Saved;
  own: Input;
  guess: Input;
  checksum: string;
}

const isSame = (a: Input, b: Input) => (Object.keys(a) as (keyof Input)[]).every((key) => a[key] === b[key]);

export class Peer {
  readonly game: Game;
  readonly player: number;
  /** Of each step for which both inputs are known. Whoever compares them removes them. */
  readonly confirmed: string[] = [];
  rollbacks = 0;
  /** Oldest first. */
  readonly #predictions: Prediction[] = [];
  /** The other player's inputs, from the oldest prediction's step on. */
  readonly #received: Input[] = [];
  #latest = noInput;

  constructor(game: Game, player: number) {
    this.game = game;
    this.player = player;
  }

  step(own: Input): StepReport {
    const guess = this.#received.at(this.#predictions.length) ?? this.#latest;
    const before = this.game.save();
    const report = this.game.step(this.player === 0 ? [own, guess] : [guess, own]);
    this.#predictions.push({ before, own, guess, checksum: this.game.checksum() });
    return report;
  }

  /** Takes the other player's next inputs, in order. */
  receive(inputs: Input[]): void {
    this.#received.push(...inputs);
    this.#latest = inputs.at(-1) ?? this.#latest;
    const known = Math.min(this.#received.length, this.#predictions.length);

    const wrong = this.#predictions.slice(0, known).findIndex(({ guess }, i) => !isSame(guess, this.#received[i]));
    if (wrong >= 0) {
      this.rollbacks++;
      this.game.restore(this.#predictions[wrong].before);
      for (const { before, own } of this.#predictions.splice(wrong)) {
        before.checkpoint.dispose();
        this.step(own);
      }
    }

    this.#received.splice(0, known);
    for (const { before, checksum } of this.#predictions.splice(0, known)) {
      before.checkpoint.dispose();
      this.confirmed.push(checksum);
    }
  }
}
