// The `Engine` of workloads.ts on Rapier's SIMD build, which is driven one body, ray and character at a time.
import R from '@dimforge/rapier3d-simd-compat';

const dt = 1 / 60;

function copyXyz(rows, at, { x, y, z }) {
  rows[at] = x;
  rows[at + 1] = y;
  rows[at + 2] = z;
}

const xyz = ([x, y, z]) => ({ x, y, z });

const colliders = {
  box: ({ halfExtents }) => R.ColliderDesc.cuboid(...halfExtents),
  sphere: ({ radius }) => R.ColliderDesc.ball(radius),
  capsule: ({ radius, halfHeight }) => R.ColliderDesc.capsule(halfHeight, radius),
  hull: ({ vertices }) => R.ColliderDesc.convexHull(vertices),
};

export async function createEngine() {
  await R.init();
  const world = new R.World({ x: 0, y: -9.81, z: 0 });
  const controller = world.createCharacterController(0.02);
  controller.enableAutostep(0.4, 0.15, true);
  controller.enableSnapToGround(0.5);
  controller.setApplyImpulsesToDynamicBodies(true);
  controller.setCharacterMass(70);
  const [bodies, characters] = [[], []];
  const ray = new R.Ray({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 0 });
  let rows;

  function prop({ shape, position, canSleep, linearVelocity = [0, 0, 0], angularVelocity = [0, 0, 0] }) {
    const settings = R.RigidBodyDesc.dynamic()
      .setTranslation(...position)
      .setLinvel(...linearVelocity)
      .setAngvel(xyz(angularVelocity))
      .setCanSleep(canSleep);
    const body = world.createRigidBody(settings.setLinearDamping(0.05).setAngularDamping(0.05));
    world.createCollider(colliders[shape.type](shape).setMass(10), body);
    bodies.push(body);
  }

  return {
    characterOrigin: 0,
    floor: () => world.createCollider(R.ColliderDesc.cuboid(300, 0.5, 300).setTranslation(0, -0.5, 0)),
    mesh: (points, indices) => world.createCollider(R.ColliderDesc.trimesh(points, indices)),
    box: (half, position, canSleep) =>
      prop({ shape: { type: 'box', halfExtents: [half, half, half] }, position, canSleep }),
    prop,
    drum(planks, angularVelocity) {
      const settings = R.RigidBodyDesc.kinematicVelocityBased().setAngvel(xyz(angularVelocity)).setCanSleep(false);
      const body = world.createRigidBody(settings);
      for (const plank of planks) {
        const rotation = { ...xyz(plank.rotation), w: plank.rotation[3] };
        world.createCollider(
          colliders
            .box(plank)
            .setTranslation(...plank.position)
            .setRotation(rotation),
          body,
        );
      }
    },
    character(feet) {
      const body = world.createRigidBody(R.RigidBodyDesc.kinematicPositionBased().setTranslation(...feet));
      const collider = world.createCollider(R.ColliderDesc.capsule(0.6, 0.3).setTranslation(0, 0.9, 0), body);
      characters.push({ body, collider, fall: 0 });
      bodies.push(body);
    },
    commit: () => (rows = new Float32Array(15 * bodies.length)),
    walk(index, vx, vz) {
      const character = characters[index];
      character.fall -= 9.81 * dt;
      controller.computeColliderMovement(character.collider, { x: vx * dt, y: character.fall * dt, z: vz * dt });
      if (controller.computedGrounded()) character.fall = 0;
      const [from, by] = [character.body.translation(), controller.computedMovement()];
      character.body.setNextKinematicTranslation({ x: from.x + by.x, y: from.y + by.y, z: from.z + by.z });
    },
    cast(rays) {
      let hits = 0;
      for (let at = 0; at < rays.length; at += 7) {
        ray.origin = { x: rays[at], y: rays[at + 1], z: rays[at + 2] };
        ray.dir = { x: rays[at + 3], y: rays[at + 4], z: rays[at + 5] };
        if (world.castRayAndGetNormal(ray, rays[at + 6], true) !== null) hits++;
      }
      return hits;
    },
    step() {
      world.step();
      let at = 0;
      for (const body of bodies) {
        if (!body.isSleeping()) {
          copyXyz(rows, at + 1, body.translation());
          const rotation = body.rotation();
          copyXyz(rows, at + 4, rotation);
          rows[at + 7] = rotation.w;
          copyXyz(rows, at + 8, body.linvel());
          copyXyz(rows, at + 11, body.angvel());
        }
        at += 15;
      }
    },
  };
}
