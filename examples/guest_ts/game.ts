// Crates: walk, jump, and kick the crates onto the goal. The host's input is four floats: x, z, jump and kick.
import { add, Commands, Frame, length, normalized, onTick, scale, Vec3 } from 'plinth-physics/assembly';
export * from 'plinth-physics/assembly/exports';

const playerId: u32 = 1;
const crateLayer = 2;

let facing: Vec3 = [0, 0, -1];
let nextKick: number = 0;
let drops = 0;

onTick((frame, commands) => {
  const player = frame.body(playerId);
  if (!player) {
    buildLevel(commands);
    return;
  }
  const heading = normalized([frame.inputFloat(0), 0, frame.inputFloat(1)]);
  if (length(heading) > 0) facing = heading;
  const jump: Vec3 = [0, frame.inputFloat(2) > 0 ? 5 : 0, 0];
  commands.moveCharacter({ id: playerId, velocity: add(scale(heading, 4), jump) });
  if (frame.inputFloat(3) > 0 && frame.stepCount >= nextKick) kick(frame, player.position, commands);

  for (let i = 0; i < frame.events.length; i++) {
    if (frame.events[i].type == 'sensor-enter') dropIn(frame.events[i].b, commands);
  }
  for (let i = 0; i < frame.bodies.length; i++) {
    if (frame.bodies[i].position[1] < -10) dropIn(frame.bodies[i].id, commands);
  }
});

function buildLevel(commands: Commands): void {
  commands
    .addShape({ id: 1, geometry: { type: 'box', halfExtents: [9, 0.5, 9] } })
    .addShape({ id: 2, geometry: { type: 'box', halfExtents: [1.5, 0.5, 1.5] } })
    .addShape({ id: 3, geometry: { type: 'box', halfExtents: [0.4, 0.4, 0.4] } })
    .addCharacter({ id: playerId, position: [0, 0.9, 4] })
    .addBody({ id: 2, shape: 1, type: 'static', position: [0, -0.5, 0] })
    .addBody({ id: 3, shape: 2, type: 'static', position: [0, 0.5, -5], sensor: true, mask: crateLayer });
  let id = 100;
  for (let level = 0; level < 6; level++) {
    for (let place = level; place < 6; place++) {
      const position: Vec3 = [0.45 * (2 * place - level - 5), 0.4 + 0.8 * level, 0];
      commands.addBody({ id: id++, shape: 3, position, mass: 8, layer: crateLayer });
    }
  }
}

/** Throws every crate around the one that the player faces. */
function kick(frame: Frame, from: Vec3, commands: Commands): void {
  // A ray would pass through the gap between two crates.
  const origin = add(from, [0, -0.5, 0]);
  const target = frame.sphereCast({ origin, direction: facing, maxDistance: 2, radius: 0.2 }, { mask: crateLayer });
  if (!target) return;
  nextKick = frame.stepCount + frame.hz / 2;
  const hits = frame.overlapSphere({ center: target.point, radius: 1 }, { mask: crateLayer });
  for (let i = 0; i < hits.length; i++) {
    commands.applyImpulse({ id: hits[i].body, impulse: add(scale(facing, 60), [0, 20, 0]), point: hits[i].point });
  }
}

/** Brings back what scored or fell, each time at the next place on a ring. */
function dropIn(id: u32, commands: Commands): void {
  const turn = 2.4 * ++drops;
  commands.setBodyTransform({ id, position: [3 * Math.cos(turn), 5, 3 * Math.sin(turn) + 2] });
  if (id != playerId) commands.setBodyVelocity({ id, linear: [0, 0, 0] });
}
