// The workloads of the native benchmark, for any engine that JavaScript can drive.
import { drumPlanks, goldenAngle, jitter, type Plank, type Point, type Prop, propShape } from './props.ts';

export interface Engine {
  /** How far a character's row is above its feet. */
  readonly characterOrigin: number;
  floor(): void;
  mesh(points: Float32Array, indices: Uint32Array): void;
  box(half: number, position: Point, maySleep: boolean, reports?: boolean): void;
  prop(prop: Prop): void;
  /** A kinematic body that has no row. */
  drum(planks: Plank[], angularVelocity: Point): void;
  character(feet: Point): void;
  /** Ends the building of a scene, and returns its 15-lane rows. */
  commit(): Float32Array;
  walk(character: number, vx: number, vz: number): void;
  /** Casts rays of seven floats, finding each hit's normal, and returns how many hit. */
  cast(rays: Float32Array): number;
  /** Steps, and brings the rows up to date. */
  step(): void;
}

const height = (x: number, z: number) => Math.sin(0.2 * x) * Math.cos(0.2 * z);

function addTerrain(engine: Engine): void {
  const points: number[] = [];
  const indices: number[] = [];
  for (let x = -64; x <= 64; x++) {
    for (let z = -64; z <= 64; z++) {
      const at = points.length / 3;
      points.push(x, height(x, z), z);
      if (x < 64 && z < 64) indices.push(at, at + 1, at + 129, at + 129, at + 1, at + 130);
    }
  }
  engine.mesh(new Float32Array(points), new Uint32Array(indices));
}

function addTerrainAndCrates(engine: Engine): void {
  addTerrain(engine);
  for (let i = 0; i < 2000; i++) {
    const [x, z] = [-49 + 2 * (i % 50), -39 + 2 * Math.floor(i / 50)];
    engine.box(0.25, [x, height(x, z) + 0.5, z], true, i % 10 === 0);
  }
}

/** Points a 30 m ray along a level heading, dropping by `slope`. */
function aim(rays: Float32Array, at: number, heading: number, slope: number): void {
  const scale = 1 / Math.sqrt(1 + slope * slope);
  rays[at + 3] = Math.cos(heading) * scale;
  rays[at + 4] = -slope * scale;
  rays[at + 5] = Math.sin(heading) * scale;
  rays[at + 6] = 30;
}

/** `frame` returns its number of ray hits. Only the bodies that `stayed` are counted, so that `rows` shows a leak. */
function measure(
  engine: Engine,
  warmUp: number,
  frames: number,
  frame: (index: number, rows: Float32Array) => number,
  stayed: (at: Point) => boolean = () => true,
) {
  const rows = engine.commit();
  for (let i = 0; i < warmUp; i++) engine.step();
  let hits = 0;
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  for (let index = 0; index < frames; index++) hits += frame(index, rows);
  const [elapsed, cpu] = [performance.now() - start, process.cpuUsage(cpuStart)];
  const places = Array.from({ length: rows.length / 15 }, (_, row): Point => [
    rows[15 * row + 1],
    rows[15 * row + 2],
    rows[15 * row + 3],
  ]).filter(stayed);
  return {
    ms_per_frame: elapsed / frames,
    cpu_ms_per_frame: (cpu.user + cpu.system) / 1000 / frames,
    rows: places.length,
    mean_y: places.reduce((sum, [, y]) => sum + y, 0) / places.length,
    ray_hits: hits,
  };
}

export type Figures = ReturnType<typeof measure>;

const onlyStep = (engine: Engine) => () => {
  engine.step();
  return 0;
};

export const workloads: Record<string, ((engine: Engine) => Figures) | undefined> = {
  pile(engine) {
    engine.floor();
    for (let i = 0; i < 4000; i++) {
      const level = Math.floor(i / 400);
      const shift = 0.25 * (level % 2);
      engine.box(0.5, [1.1 * (i % 20) + shift, 0.6 + 1.1 * level, 1.1 * (Math.floor(i / 20) % 20) + shift], false);
    }
    return measure(engine, 0, 200, onlyStep(engine));
  },

  tumble(engine) {
    engine.drum(drumPlanks, [0, 0, 0.6]);
    for (let i = 0; i < 2000; i++) {
      const along = (cell: number, axis: number) => 0.66 * (Math.floor(cell) - 6) + 0.01 * jitter(i, axis);
      engine.prop({
        shape: propShape(i),
        position: [along(i % 13, 0), along(i / 169, 1), along((i / 13) % 13, 2)],
        linearVelocity: [0, 0, 0],
        angularVelocity: [0, 0, 0],
        canSleep: false,
      });
    }
    return measure(engine, 120, 240, onlyStep(engine), ([x, y, z]) => Math.hypot(x, y) < 6.7 && Math.abs(z) < 4.5);
  },

  debris(engine) {
    addTerrain(engine);
    for (let i = 0; i < 3000; i++) {
      const [x, z] = [(i % 60) - 30 + 0.15 * jitter(i, 0), Math.floor(i / 60) - 25 + 0.15 * jitter(i, 1)];
      engine.prop({
        shape: propShape(i),
        position: [x, height(x, z) + 3 + 2 * jitter(i, 2), z],
        linearVelocity: [3 * jitter(i, 3), 0, 3 * jitter(i, 4)],
        angularVelocity: [4 * jitter(i, 5), 4 * jitter(i, 6), 4 * jitter(i, 7)],
        canSleep: true,
      });
    }
    return measure(engine, 30, 120, onlyStep(engine), ([x, y, z]) => y > height(x, z));
  },

  arena(engine) {
    addTerrainAndCrates(engine);
    for (let i = 0; i < 500; i++) {
      const [x, z] = [-48 + 4 * (i % 25), -38 + 4 * Math.floor(i / 25)];
      engine.character([x, height(x, z) + 0.1, z]);
    }
    const rays = new Float32Array(7 * 2000);
    return measure(engine, 0, 300, (index, rows) => {
      for (let i = 0; i < 2000; i++) {
        const at = 7 * i;
        const row = 15 * (2000 + (i >> 2));
        aim(rays, at, goldenAngle * i + 0.02 * index, 0.1);
        rays[at] = rows[row + 1] + 0.5 * rays[at + 3];
        rays[at + 1] = rows[row + 2] + 1.45 - engine.characterOrigin;
        rays[at + 2] = rows[row + 3] + 0.5 * rays[at + 5];
      }
      const hits = engine.cast(rays);
      for (let i = 0; i < 500; i++) {
        const heading = goldenAngle * i + 0.02 * index;
        engine.walk(i, 3 * Math.cos(heading), 3 * Math.sin(heading));
      }
      engine.step();
      return hits;
    });
  },

  rays(engine) {
    addTerrainAndCrates(engine);
    const rays = new Float32Array(7 * 100000);
    for (let i = 0; i < 100000; i++) {
      rays.set([-50 + 0.1 * ((i * 7919) % 1000), 3, -40 + 0.1 * ((i * 104729) % 797)], 7 * i);
      aim(rays, 7 * i, goldenAngle * (i % 1000), 0.2);
    }
    return measure(engine, 120, 10, () => engine.cast(rays));
  },

  idle(engine) {
    engine.floor();
    for (let i = 0; i < 50000; i++) {
      engine.box(0.5, [-250 + 2 * (i % 250), 0.5, -200 + 2 * Math.floor(i / 250)], i % 500 !== 0);
    }
    return measure(engine, 180, 300, onlyStep(engine));
  },
};
