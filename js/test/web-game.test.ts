// The game in examples/web, with no page: two peers over a delayed link.
import assert from 'node:assert/strict';
import { registerHooks } from 'node:module';
import { after, it } from 'node:test';
import type { BackendName } from 'plinth-physics/full';
import type { Controls } from '../../examples/web/match.ts';
import type { Game as LoadedGame, Input } from '../../examples/web/rules.ts';
import { serve } from '../../examples/web/serve.ts';
import { backends, near, onEachBackend } from './support.ts';

// The example finds the package through its page's import map. Here it finds it as this file does.
registerHooks({
  resolve: (name, context, next) =>
    next(name, name.startsWith('plinth-physics') ? { ...context, parentURL: import.meta.url } : context),
});
const { bot } = await import('../../examples/web/bot.ts');
const { Match } = await import('../../examples/web/match.ts');
const { Game, noInput } = await import('../../examples/web/rules.ts');

const { server, address } = await serve(0);
after(() => server.close());
const load = (backend: BackendName) => Game.load(new URL('courtyard.gltf', address), backend);

/** `play` holds the first player's input for at most `steps`, or until `isDone` in the second player's game. */
async function startMatch(peers: BackendName[], second: Controls = () => noInput) {
  const games = await Promise.all(peers.map(load));
  let held = noInput;
  const match = new Match(games, [() => held, second]);
  function play(input: Partial<Input>, steps: number, isDone?: (game: LoadedGame) => boolean): void {
    held = { ...noInput, ...input };
    for (let i = 0; i < steps && !isDone?.(games[1]); i++) {
      match.step();
      assert.deepEqual(games[0].physics.problems, []);
    }
    assert.ok(isDone?.(games[1]) ?? true, `${JSON.stringify(input)} did not do it in ${steps} steps`);
    assert.equal(match.compared.differences, 0);
  }
  return { match, games, play };
}

onEachBackend('the web example', (backend) => {
  it('a knight fells a dummy, which gets up again, as the other peer sees it', async () => {
    const { match, games, play } = await startMatch([backend, backend]);
    assert.deepEqual(games[0].level.warnings, []);
    const dummy = games[1].figures[3].entity;
    const health = ({ physics }: LoadedGame) => physics.get(dummy, 'health')?.current;

    play({ forward: 1 }, 200, (game) => game.offset(game.knights[0].entity, dummy)[2] > -1.5);
    play({ attack: true }, 60, (game) => health(game) === 25);
    play({ attack: true, forward: 0.4 }, 120, (game) => health(game) === 0);
    play({}, 30);
    assert.deepEqual(
      games.map(({ state }) => state.scores),
      [
        [1, 0],
        [1, 0],
      ],
    );
    assert.equal(games[1].physics.get(games[1].figures[3].rig, 'ragdollRig')?.mode, 'limp');
    play({}, 300, (game) => health(game) === 50);

    // Each of the first player's four changes of input was a surprise. The second player did nothing.
    assert.deepEqual(
      match.peers.map(({ rollbacks }) => rollbacks),
      [0, 4],
    );
    assert.equal(match.compared.steps, match.world.stepCount - match.delay);
  });

  it('the bot knocks out a knight, who cannot move until it is back at its start', async () => {
    const { games, play } = await startMatch([backend, backend], bot);
    const [{ entity }, rival] = games[1].knights;
    for (const { physics } of games) physics.teleport(rival.entity, { position: [1.5, 0.9, 10] });
    play({}, 400, (game) => !game.isStanding(entity));
    assert.deepEqual(games[1].state.scores, [0, 3]);
    const fellAt = games[1].physics.worldTransform(entity).position;
    play({ forward: 1, jump: true }, 30);
    assert.deepEqual(games[1].physics.worldTransform(entity).position, fellAt);
    play({}, 300, ({ physics }) => physics.get(entity, 'health')?.current === 100);
    near(games[1].physics.worldTransform(entity).position[2], 7);
  });

  it('a sword throws a prop each time, and a car on its roof is set upright', async () => {
    const { games, play } = await startMatch([backend, backend]);
    const ball = games[1].level.named.get('Ball') ?? 0;
    for (let blow = 0; blow < 6; blow++) {
      for (const { physics } of games) {
        physics.teleport(ball, { position: [1.5, 0.9, 5.3] });
        physics.setVelocity(ball, [0, 0, 0]);
      }
      play({ attack: true }, 60, ({ physics }) => physics.velocity(ball)[2] < -4);
      play({}, 40);
    }
    for (const { physics, car } of games) physics.teleport(car.entity, { position: [5, 1, 6], rotation: [0, 0, 1, 0] });
    play({}, 120);
    assert.ok(games[1].physics.get(games[1].car.entity, 'vehicle')?.wheelStates.every(({ isOnGround }) => isOnGround));
  });

  it('a knight boards the car, runs down a dummy, steers and gets out', async () => {
    const { games, play } = await startMatch([backend, backend]);
    const { physics, car, knights } = games[1];
    play({ use: true }, 10);
    assert.equal(games[1].state.driver, undefined);
    play({ right: 1 }, 100, (game) => game.canBoard(0));
    play({ use: true }, 20, ({ state }) => state.driver === 0);
    play({ forward: 1 }, 200, ({ state }) => state.scores[0] === 1);
    assert.ok(physics.worldTransform(car.entity).position[2] < -4);
    play({ forward: 1, right: 1 }, 120, () => car.heading < -30);
    play({ use: true }, 20, ({ state }) => state.driver === undefined);
    play({}, 120, () => physics.get(knights[0].entity, 'characterController')?.isOnFloor === true);
    assert.equal(physics.get(knights[0].entity, 'parent'), undefined);
  });
});

for (const peers of backends.map((backend): BackendName[] => ['native', backend])) {
  it(`two bots on ${peers.join(' and ')} end as a game with no link does, while the delay changes`, async () => {
    const games = await Promise.all(peers.map(load));
    const inputs: Input[][] = [[], []];
    const notedBot: Controls = (game, player) => (inputs[player][inputs[player].length] = bot(game, player));
    const match = new Match(games, [notedBot, notedBot]);
    for (const delay of [6, 15, 2, 9, 0]) {
      match.delay = delay;
      for (let i = 0; i < 120; i++) match.step();
    }
    assert.deepEqual([match.compared.steps, match.compared.differences], [600, 0]);
    for (const { rollbacks } of match.peers) assert.ok(rollbacks > 10);

    const alone = await load('native');
    inputs[0].forEach((input, step) => alone.step([input, inputs[1][step]]));
    assert.deepEqual(match.compared.checksums, [alone.checksum(), alone.checksum()]);
    assert.ok(alone.state.scores.every((score) => score > 0));
  });
}

it('a match notices peers that differ', async () => {
  const { match, games, play } = await startMatch(['native', 'native']);
  games[1].physics.applyImpulse(games[1].car.entity, [1, 0, 0]);
  assert.throws(() => play({}, 10), assert.AssertionError);
  assert.equal(match.compared.differences, match.compared.steps);
});
