// The TypeScript samples in docs/importing.md and docs/scripts.md. importers.test.ts and scripts.test.ts run them.
import { importEntities, importLevel, loadScript, type Physics, type World } from 'plinth-physics/full';

export async function addCastle(world: World, url: string): Promise<number | undefined> {
  using level = await importLevel(url, { firstId: 1000, backend: world.backend });
  for (const warning of level.warnings) console.warn(warning);
  world.addLevel(level);
  return level.names('bodies').get('Crate');
}

export async function addDancer(physics: Physics, url: string): Promise<number> {
  const { root, nodes, clips } = await importEntities(physics, url, { physics: false });
  physics.set(root, { clipPlayer: { clip: clips.get('Rise'), nodes, playing: true, loop: true } });
  return root;
}

export async function lastHash(file: string): Promise<string> {
  using script = await loadScript(file, { onWarning: console.warn });
  while (script.runToStep()) script.step();
  return script.world.hash();
}
