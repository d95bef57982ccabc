// The game is the wasm guest in ../guest. This page only passes it the keys, steps the world and draws.
import { createWorld, Interpolator, loadGuest } from 'plinth-physics';
import { copyRows, DebugLines } from 'plinth-physics/three';
import { createStage } from './stage.ts';

const status = document.querySelector('output') ?? document.createElement('output');
addEventListener('error', (event) => (status.value = event.message));

const world = await createWorld({ maxBodies: 256 });
const game = await fetch('/guests/crates.wasm');
const guest = await loadGuest(new Uint8Array(await game.arrayBuffer()), world);

const { renderer, scene, camera, objects } = createStage();
const lines = new DebugLines();
scene.add(lines);

const held = new Set<string>();
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => {
  held.clear();
});
addEventListener('keydown', (event) => {
  held.add(event.code);
  if (event.code === 'KeyV' && !event.repeat) lines.visible = !lines.visible;
});

const key = (code: string) => Number(held.has(code));
const controls = new Float32Array(4);
const input = new Uint8Array(controls.buffer);
const stepMs = 1000 / world.settings.hz;
const interpolator = new Interpolator(world);
let simulatedMs = performance.now();

renderer.setAnimationLoop((nowMs) => {
  controls.set([key('KeyD') - key('KeyA'), key('KeyS') - key('KeyW'), key('Space'), key('KeyE')]);
  // After a pause, drop the lost time and do not race through it.
  simulatedMs = Math.max(simulatedMs, nowMs - 10 * stepMs);
  for (; simulatedMs + stepMs <= nowMs; simulatedMs += stepMs) {
    guest.tick(input);
    world.step();
    interpolator.update();
  }
  copyRows(interpolator.rows((nowMs - simulatedMs) / stepMs), objects);
  if (lines.visible) lines.update(world, { shapes: 'outlines', contacts: 'all' });
  renderer.render(scene, camera);
  status.value = `step ${world.stepCount}`;
});

// For the browser's console.
Object.assign(globalThis, { world });
