// The look of a knight or a dummy: a mesh or two on each bone, and a health bar.
import * as three from 'three';
import { body, bones, type Figure, head, leftArm, sword } from './figures.ts';
import type { Game } from './rules.ts';

/** How long a figure glows after a blow. */
const flashSteps = 12;

export class Puppet {
  /** One for each of the figure's nodes. */
  readonly limbs: three.Group[];
  readonly bar = new three.Group();
  readonly #figure: Figure;
  readonly #cloth: three.MeshStandardMaterial;
  readonly #fill = new three.Sprite(new three.SpriteMaterial({ toneMapped: false }));

  /** Only a knight has a colour. */
  constructor(figure: Figure, colour?: string) {
    this.#figure = figure;
    this.limbs = figure.nodes.map(() => new three.Group());
    const paint = (color: string, roughness = 0.8) => new three.MeshStandardMaterial({ color, roughness });
    const cloth = (this.#cloth = paint(colour ?? '#e8c879'));
    const [steel, dark, trim] = [paint('#dde4ee', 0.35), paint('#3a3542'), paint(colour ? '#f7bd2e' : '#d9503c')];
    const add = (node: number, geometry: three.BufferGeometry, material: three.Material, x = 0, y = 0, z = 0) =>
      this.limbs[node].add(new three.Mesh(geometry.translate(x, y, z), material));

    bones.forEach(({ tip: [, length], radius }, bone) => {
      const capsule = new three.CapsuleGeometry(radius, Math.abs(length) - (bone === head ? 1.7 : 1) * radius, 5, 14);
      add(bone, capsule, colour && bone !== body ? steel : cloth, 0, length / 2);
    });
    add(body, new three.CylinderGeometry(0.265, 0.265, 0.08), colour ? dark : trim, 0, 0.14);
    if (colour) {
      add(head, new three.BoxGeometry(0.3, 0.07, 0.14), dark, 0, 0.25, -0.16);
      add(head, new three.SphereGeometry(0.2).scale(0.3, 0.8, 1.2), cloth, 0, 0.52, 0.07);
      add(leftArm, new three.CylinderGeometry(0.3, 0.3, 0.06).rotateZ(Math.PI / 2), cloth, -0.11, -0.32);
      add(leftArm, new three.SphereGeometry(0.09), trim, -0.13, -0.32);
      add(sword, new three.CylinderGeometry(0.02, 0.07, 1, 4).rotateX(-Math.PI / 2), steel, 0, 0, -0.62);
      add(sword, new three.BoxGeometry(0.32, 0.07, 0.06), trim, 0, 0, -0.12);
    } else {
      for (const x of [-0.08, 0.08]) add(head, new three.SphereGeometry(0.035), dark, x, 0.26, -0.2);
      add(head, new three.ConeGeometry(0.36, 0.24, 12), trim, 0, 0.5);
      add(body, new three.TorusGeometry(0.11, 0.03), trim, 0, 0.36, -0.23);
    }

    const back = new three.Sprite(new three.SpriteMaterial({ color: '#20242e', depthWrite: false }));
    back.scale.set(0.86, 0.13, 1);
    this.#fill.renderOrder = 1;
    this.bar.add(back, this.#fill);
  }

  /** Call it once the limbs are in place. */
  update(game: Game): void {
    const { entity } = this.#figure;
    const { current = 0, max = 1 } = game.physics.get(entity, 'health') ?? {};
    const share = current / max;
    this.bar.visible = share > 0;
    this.bar.position.copy(this.limbs[head].position).y += 0.9;
    this.#fill.scale.set(0.8 * share, 0.08, 1);
    this.#fill.center.x = 0.5 / share;
    this.#fill.material.color.setHSL(0.33 * share, 0.8, 0.4);

    // Drawn from the state and not from an event, a flash is undone along with a blow that was predicted wrongly.
    const sinceBlow = game.physics.world.stepCount - (game.state.hurtAt[entity] ?? -Infinity);
    this.#cloth.emissive.setScalar(0.6 * Math.max(0, 1 - sinceBlow / flashSteps));
  }
}
