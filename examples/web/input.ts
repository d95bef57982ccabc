// The keyboard and the mouse, as one player's controls.
import type { Input } from './rules.ts';

const degreesPerPixel = 0.15;
const degreesPerStep = 2.5;

export function keyboardAndMouse(canvas: HTMLCanvasElement): () => Input {
  const held = new Set<string>();
  /** Since the last step, so that a tap between two steps still counts. */
  const tapped = new Set<string>();
  const moved = { x: 0, y: 0 };
  const press = (code: string) => [held, tapped].forEach((codes) => codes.add(code));

  addEventListener('keydown', (event) => press(event.code));
  addEventListener('keyup', (event) => held.delete(event.code));
  addEventListener('mouseup', () => held.delete('Mouse'));
  addEventListener('blur', () => held.clear());
  canvas.addEventListener('mousedown', () => {
    if (document.pointerLockElement) press('Mouse');
    // A browser refuses for a moment after Escape. The next click asks again.
    else canvas.requestPointerLock().catch(console.warn);
  });
  canvas.addEventListener('mousemove', (event) => {
    if (!document.pointerLockElement) return;
    moved.x += event.movementX;
    moved.y += event.movementY;
  });

  const isDown = (code: string) => held.has(code) || tapped.has(code);
  const axis = (less: string, more: string) => Number(isDown(more)) - Number(isDown(less));
  return () => {
    const input = {
      right: axis('KeyA', 'KeyD'),
      forward: axis('KeyS', 'KeyW'),
      turn: degreesPerStep * axis('ArrowRight', 'ArrowLeft') - degreesPerPixel * moved.x,
      tilt: degreesPerStep * axis('ArrowUp', 'ArrowDown') + degreesPerPixel * moved.y,
      jump: isDown('Space'),
      attack: isDown('KeyF') || isDown('Mouse'),
      use: isDown('KeyE'),
    };
    tapped.clear();
    moved.x = moved.y = 0;
    return input;
  };
}
