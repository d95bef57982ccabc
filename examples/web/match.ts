// Two peers and the links between them. Only inputs cross; the match looks at both from outside to compare them.
import type { Stepper, StepReport, World } from 'plinth-physics/full';
import { Link } from './link.ts';
import { Peer } from './peer.ts';
import type { Game, Input } from './rules.ts';

/** Gives a player's next input. It may look at that player's own copy of the game. */
export type Controls = (game: Game, player: number) => Input;

export class Match implements Stepper {
  readonly peers: Peer[];
  readonly controls: Controls[];
  /** Each way, in steps. */
  delay = 6;
  /** How many steps both peers have confirmed, in how many of those they differed, and the last one's checksums. */
  readonly compared = { steps: 0, differences: 0, checksums: ['', ''] };
  /** From each player. */
  readonly #links = [new Link<Input>(), new Link<Input>()];

  constructor(games: Game[], controls: Controls[]) {
    this.peers = games.map((game, player) => new Peer(game, player));
    this.controls = controls;
  }

  /** A `Runner` takes its step rate from this. */
  get world(): World {
    return this.peers[0].game.physics.world;
  }

  step(): StepReport {
    const now = this.world.stepCount;
    const [report] = this.peers.map((peer, player) => {
      const input = this.controls[player](peer.game, player);
      this.#links[player].send(input, now);
      return peer.step(input);
    });
    for (const peer of this.peers) peer.receive(this.#links[1 - peer.player].receive(now, this.delay));

    while (this.peers.every(({ confirmed }) => confirmed.length > 0)) {
      const checksums = this.peers.flatMap(({ confirmed }) => confirmed.splice(0, 1));
      this.compared.checksums = checksums;
      this.compared.steps++;
      if (checksums[0] !== checksums[1]) this.compared.differences++;
    }
    return report;
  }
}
