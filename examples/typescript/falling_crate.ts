import { Commands, createWorld } from 'plinth-physics';

const world = await createWorld();
world.apply(
  new Commands()
    .addShape({ id: 1, geometry: { type: 'plane' } })
    .addShape({ id: 2, geometry: { type: 'box', halfExtents: [0.5, 0.5, 0.5] } })
    .addBody({ id: 1, shape: 1, type: 'static' })
    .addBody({ id: 2, shape: 2, position: { x: 0, y: 5, z: 0 } }),
);
for (let i = 0; i < 180; i++) world.step();
console.log(`the crate rests at y = ${world.body(2)?.position[1].toFixed(1)}`);
