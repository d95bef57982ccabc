import { Commands } from './definitions';
import { Frame } from './frame';

const frame = new Frame();
const commands = new Commands();
const reply = memory.data(8);

let game: ((frame: Frame, commands: Commands) => void) | null = null;

/** Sets what runs before each step. The commands that it gives are simulated in that step. */
export function onTick(run: (frame: Frame, commands: Commands) => void): void {
  game = run;
}

export function tick(header: usize): usize {
  const run = game;
  if (!run) throw new Error('it never called onTick');
  frame.read(header);
  commands.clear();
  run(frame, commands);
  store<u32>(reply, commands.address);
  store<u32>(reply + 4, commands.byteLength);
  return reply;
}
