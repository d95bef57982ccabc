import { Commands, createWorld } from 'plinth-physics';

const [floor, crate, player] = [1, 2, 3];
const world = await createWorld();
const commands = new Commands()
  .addShape({ id: floor, geometry: { type: 'plane' } })
  .addShape({ id: crate, geometry: { type: 'box', halfExtents: [0.5, 0.5, 0.5] } })
  .addBody({ id: floor, shape: floor, type: 'static' })
  .addBody({ id: crate, shape: crate, position: [3, 0.5, 0], mass: 10, reportContacts: true })
  .addCharacter({ id: player, position: [0, 0.9, 0] });

while (world.stepCount < 120) {
  commands.moveCharacter({ id: player, velocity: [2, 0, 0] });
  for (const refusal of world.apply(commands)) console.error(refusal.message);
  commands.clear();
  world.step();

  for (const { type, b } of world.listEvents()) {
    if (type === 'contact-begin' && b === player) console.log('the player bumps the crate');
  }
}

const x = world.body(crate)?.position[0];
const ahead = world.raycast({ origin: [0, 0.5, 0], direction: [1, 0, 0], maxDistance: 20 }, { exclude: player });
console.log(`the crate is at x = ${x?.toFixed(1)}, and the ray finds body ${ahead?.body}`);
world.dispose();
