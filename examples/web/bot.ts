// A player that runs at the nearest figure and swings. Only its inputs reach the game, so it may use any arithmetic.
import { type Game, type Input, noInput, shortestTurn } from './rules.ts';

export function bot(game: Game, player: number): Input {
  const { entity, camera } = game.knights[player];
  const { physics } = game;
  const nearest = game.figures
    .filter((figure) => figure.entity !== entity && physics.get(figure.entity, 'characterController')?.enabled)
    .map((figure) => game.offset(entity, figure.entity))
    .map(([x, , z]) => ({ distance: Math.hypot(x, z), yaw: (Math.atan2(-x, -z) * 180) / Math.PI }))
    .sort((a, b) => a.distance - b.distance)
    .at(0);
  if (!nearest) return noInput;

  // It looks 35 degrees to the left of its target and holds the stick as far right, so that the target is in view.
  const pace = nearest.distance > 1.3 ? 0.7 : 0;
  const error = shortestTurn(nearest.yaw + 35 - (physics.get(camera, 'thirdPersonCamera')?.yaw ?? 0));
  const isFar = nearest.distance > 1.8;
  const isStuck = isFar && (physics.get(entity, 'thirdPersonController')?.speed ?? 0) < 0.5;
  return {
    ...noInput,
    // Whole degrees repeat from step to step, which the other peer can predict.
    turn: Math.max(-3, Math.min(3, Math.round(error / 8))),
    forward: 0.82 * pace,
    right: isStuck ? -1 : 0.57 * pace,
    jump: isStuck && physics.world.stepCount % 60 === 59,
    attack: !isFar && physics.world.stepCount % 50 < 10,
  };
}
