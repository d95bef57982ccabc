// Knights and dummies: characters that fall as ragdolls. A knight also has a controller, a camera and a sword.
import type { Entity, Physics, Pose } from 'plinth-physics/full';

/** The camera stays in front of layer 0, the level, and passes through this one. */
export const movingLayer = 1;
export const [body, head, rightArm, leftArm, rightLeg, leftLeg, sword] = [0, 1, 2, 3, 4, 5, 6];
/** It stands on the origin and faces -Z. */
export const bones = [
  { position: [0, 0.68, 0], tip: [0, 0.56, 0], radius: 0.25 },
  { parent: body, position: [0, 0.62, 0], tip: [0, 0.46, 0], radius: 0.22 },
  { parent: body, position: [0.36, 0.5, 0], tip: [0, -0.52, 0], radius: 0.09 },
  { parent: body, position: [-0.36, 0.5, 0], tip: [0, -0.52, 0], radius: 0.09 },
  { parent: body, position: [0.14, 0, 0], tip: [0, -0.68, 0], radius: 0.11 },
  { parent: body, position: [-0.14, 0, 0], tip: [0, -0.68, 0], radius: 0.11 },
];

export interface Figure {
  entity: Entity;
  /** At its feet. */
  rig: Entity;
  /** One for each of `bones`, and then a knight's sword. */
  nodes: Entity[];
  home: Pose;
}

export interface Knight extends Figure {
  camera: Entity;
}

export function spawnFigure(physics: Physics, home: Pose, health: number): Figure {
  const entity = physics.spawn({
    transform: home,
    characterController: { radius: 0.35, halfHeight: 0.55, gravityScale: 1.8, yields: true, layer: movingLayer },
    health: { current: health, max: health },
  });
  const rig = physics.spawn({ parent: entity, transform: { position: [0, -0.9, 0] } });
  const nodes: Entity[] = [];
  for (const { parent, position } of bones) {
    nodes.push(physics.spawn({ parent: parent === undefined ? rig : nodes[parent], transform: { position } }));
  }
  const skeleton = physics.addSkeleton({ bones });
  physics.set(rig, { ragdollRig: { skeleton, bones: nodes, forward: [0, 0, -1], mass: 50, layer: movingLayer } });
  physics.set(entity, { ragdollReaction: { rig, impulsePerDamage: 6 } });
  return { entity, rig, nodes, home };
}

export function spawnKnight(physics: Physics, home: Pose): Knight {
  const figure = spawnFigure(physics, home, 100);
  const { entity, rig, nodes } = figure;
  // `Math.sin` differs between browsers, so rotations come from Plinth's own.
  const { axisAngle } = physics.world.portable;
  const grip = { position: [0.04, -0.48, -0.04], rotation: axisAngle([1, 0, 0], 0.8) };
  nodes.push(physics.spawn({ parent: nodes[rightArm], transform: grip }));
  const blade = physics.spawn({ parent: nodes[sword], transform: { position: [0, 0, -0.55] } });

  const turns = (node: number, axis: number[], times: number[], angles: number[]) => {
    const values = angles.flatMap((angle) => axisAngle(axis, angle));
    return { node, property: 'rotation', times, values } as const;
  };
  const swing = [0, 0.1, 0.26, 0.45];
  const slash = physics.addClip({
    duration: 0.45,
    tracks: [
      turns(body, [0, 1, 0], swing, [0, -1.1, 1.5, 0]),
      turns(rightArm, [1, 0, 0], swing, [0, 1.5, 1.3, 0]),
      turns(sword, [1, 0, 0], swing, [0.8, -1.1, -1.3, 0.8]),
    ],
    events: [
      { time: 0, name: 'attack-start' },
      { time: 0.1, name: 'hit' },
      { time: 0.18, name: 'hit' },
      { time: 0.26, name: 'hit' },
      { time: 0.3, name: 'attack-end' },
    ],
  });
  const stride = (node: number, angle: number) => turns(node, [1, 0, 0], [0, 0.25, 0.75, 1], [0, angle, -angle, 0]);
  const walk = physics.addClip({
    duration: 1,
    tracks: [stride(rightLeg, 0.8), stride(leftLeg, -0.8), stride(leftArm, 0.6)],
  });

  const camera = physics.spawn({ thirdPersonCamera: { target: entity, pitch: 22, layers: 1 } });
  physics.set(rig, { clipPlayer: { clip: walk, nodes, loop: true, playing: true } });
  physics.set(entity, {
    thirdPersonController: { camera, moveSpeed: 5.5, acceleration: 40, jumpSpeed: 7 },
    clipPlayer: { clip: slash, nodes },
    meleeAttack: { anchor: blade, radius: 0.6, damage: 25 },
  });
  return { ...figure, camera };
}

/** Heals a fallen figure, and stands it where it began. */
export function revive(physics: Physics, { entity, nodes, home }: Figure): void {
  physics.sendDamage({ target: entity, amount: -100 });
  physics.teleport(entity, home);
  bones.forEach(({ position }, bone) => physics.set(nodes[bone], { transform: { position, rotation: [0, 0, 0, 1] } }));
}
