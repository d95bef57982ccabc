import { type BackendName, createWorld, type Entity, Physics, type PhysicsSettings } from 'plinth-physics/full';

export const xyz = (x: number, y: number, z: number) => ({ x, y, z });

/** Entities at 100 units a metre, with a floor whose top is at y = 0. */
export async function yard(backend: BackendName, settings: PhysicsSettings = {}) {
  const physics = new Physics(await createWorld({ backend }), { unitsPerMetre: 100, ...settings });
  const floor = physics.spawn({
    transform: { position: xyz(0, -50, 0) },
    rigidBody: { type: 'static' },
    boxCollider: { halfExtents: xyz(5000, 50, 5000) },
  });
  return { physics, floor };
}

export function advance(physics: Physics, steps: number, afterEach?: () => void): void {
  for (let i = 0; i < steps; i++) {
    physics.step();
    for (const { message, warning } of physics.problems) if (!warning) throw new Error(message);
    afterEach?.();
  }
}

export const placeOf = (physics: Physics, entity: Entity) => physics.worldTransform(entity).position;
