// The text over each peer's view.
import type { Match } from './match.ts';
import type { Peer } from './peer.ts';

function hintFor({ game, player }: Peer): string {
  if (game.state.driver === player) return `${Math.abs(3.6 * game.car.speed).toFixed(0)} km/h`;
  if (!game.isStanding(game.knights[player].entity)) return 'Knocked out';
  return player === 0 && game.canBoard(player) ? 'Press E to drive' : '';
}

export function showHud(match: Match): void {
  const { steps, differences, checksums } = match.compared;
  const delayMs = Math.round((1000 * match.delay) / match.world.settings.hz);
  document.querySelectorAll('section').forEach((section, player) => {
    const peer = match.peers[player];
    const texts: Record<string, string | number> = {
      score: peer.game.state.scores[player],
      hint: hintFor(peer),
      delay: `${delayMs} ms`,
      rollbacks: peer.rollbacks,
      confirmed: `step ${steps}`,
      hash: `${checksums[player].slice(0, 8)} ${differences === 0 ? 'agrees' : 'DIFFERS'}`,
    };
    for (const output of section.querySelectorAll('output')) output.value = String(texts[output.name]);
    section.classList.toggle('differs', differences > 0);
  });
}
