// Two peers on one page: you on the left, and a bot on the right.
import { Runner } from 'plinth-physics/full';
import { bot } from './bot.ts';
import { createDrawing } from './drawing.ts';
import { showHud } from './hud.ts';
import { keyboardAndMouse } from './input.ts';
import { Match } from './match.ts';
import { Game } from './rules.ts';

const [canvas] = document.getElementsByTagName('canvas');
const [delay] = document.getElementsByTagName('input');
addEventListener('error', ({ message }) => document.querySelector('footer')?.replaceChildren(message));

const levelUrl = new URL('courtyard.gltf', location.href);
const games = await Promise.all([Game.load(levelUrl), Game.load(levelUrl)]);
const match = new Match(games, [keyboardAndMouse(canvas), bot]);
const { draw, lines } = await createDrawing(canvas, levelUrl, games[0]);

// The arrow keys would go on moving a slider that kept the focus.
delay.addEventListener('pointerup', () => delay.blur());
addEventListener('keydown', ({ code, repeat }) => {
  if (code === 'KeyV' && !repeat) lines.visible = !lines.visible;
});

const runner = new Runner(match, { maxCatchUp: 10 });
let lastMs: number | undefined;
requestAnimationFrame(function frame(nowMs) {
  match.delay = delay.valueAsNumber;
  runner.advance((nowMs - (lastMs ?? nowMs)) / 1000);
  lastMs = nowMs;
  draw(match.peers, runner.alpha);
  showHud(match);
  requestAnimationFrame(frame);
});

// For the browser's console.
Object.assign(globalThis, { match });
