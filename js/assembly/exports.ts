// What a guest exports to its host. A game's entry file has `export * from 'plinth-physics/assembly/exports'`.
import { Room } from './writer';

export { tick } from './tick';

const room = new Room();

export function plinth_guest_version(): i32 {
  return 1;
}

export function plinth_frame(size: i32): usize {
  return room.hold(size);
}

/** AssemblyScript keeps top-level variables, and its collector's state, in wasm globals. */
export const plinth_state_in_globals = true;
