// Puts wheels under the level's car, and drives it. Its front is +Z.
import type { Entity, Physics } from 'plinth-physics/full';

export class Car {
  readonly entity: Entity;
  readonly #physics: Physics;

  /** The front wheels come first. */
  constructor(physics: Physics, entity: Entity, wheels: Entity[]) {
    this.#physics = physics;
    this.entity = entity;
    physics.set(entity, {
      rigidBody: { centerOfMass: [0, -0.45, 0], linearDamping: 0.3, angularDamping: 0.8 },
      vehicle: {
        maxDriveTorque: 3200,
        tractionControl: true,
        wheels: wheels.map((wheel, i) => ({
          entity: wheel,
          position: physics.get(wheel, 'transform')?.position ?? [0, 0, 0],
          radius: 0.45,
          grip: 2.4,
          driven: true,
          maxSteer: i < 2 ? 0.55 : 0,
          maxHandBrakeTorque: i < 2 ? 0 : 4000,
        })),
      },
      vehicleInput: { brake: 1 },
    });
  }

  /** Negative in reverse. (m/s) */
  get speed(): number {
    return this.#physics.get(this.entity, 'vehicle')?.speed ?? 0;
  }

  /** The yaw of a camera that looks where it points. (degrees) */
  get heading(): number {
    const [x, y, z, w] = this.#physics.worldTransform(this.entity).rotation;
    return (this.#physics.world.portable.atan2(-2 * (x * z + w * y), 2 * (x * x + y * y) - 1) * 180) / Math.PI;
  }

  drive(forward: number, right: number, handBrake: boolean): void {
    const steer = this.#physics.get(this.entity, 'vehicleInput')?.steer ?? 0;
    const isBraking = forward * this.speed < -1;
    this.#physics.set(this.entity, {
      vehicleInput: {
        throttle: isBraking ? 0 : forward,
        brake: Number(isBraking),
        handBrake: Number(handBrake),
        steer: steer + 0.15 * (-right - steer),
      },
    });
  }

  park(): void {
    this.#physics.set(this.entity, { vehicleInput: { throttle: 0, brake: 1 } });
  }

  /** Drops it back on its wheels once it has stopped on its side or its roof. */
  recover(): void {
    const { position, rotation } = this.#physics.worldTransform(this.entity);
    const upness = 1 - 2 * (rotation[0] * rotation[0] + rotation[2] * rotation[2]);
    if (upness > 0.3 || Math.abs(this.speed) > 0.5) return;
    this.#physics.teleport(this.entity, { position: [position[0], position[1] + 1.5, position[2]] });
  }
}
