// The package.json at the repository's root, by which npm installs from a git URL.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { output, root, temporaryFolder } from './support.ts';

const manifestIn = (folder: string) =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')) as Record<string, unknown>;

it('says what js/package.json does, one folder up', () => {
  const [outer, inner] = [manifestIn('.'), manifestIn('js')];
  const shared = ['name', 'version', 'license', 'sideEffects', 'engines', 'exports', 'browser', 'bin'];
  assert.equal(outer.dependencies, inner.dependencies);
  for (const key of [...shared, 'imports', 'peerDependencies', 'peerDependenciesMeta']) {
    assert.equal(JSON.stringify(outer[key]), JSON.stringify(inner[key]).replace(/\b(dist|bin)\//g, 'js/$&'), key);
  }
});

it('installs what `./dev js` builds in a clone', () => {
  const [repository, game] = [temporaryFolder(), temporaryFolder()];
  for (const path of ['.gitignore', 'package.json', 'js/package.json', 'js/bin', 'js/assembly']) {
    cpSync(join(root, path), join(repository, path), { recursive: true });
  }
  // To be quick and offline, this repository copies the finished build.
  const dev = '#!/bin/sh\n[ "$*" = js ] && cp -R "$BUILT" js/dist\n';
  writeFileSync(join(repository, 'dev'), dev, { mode: 0o755 });
  process.env.BUILT = join(root, 'js/dist');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const command of [['init'], ['add', '.'], ['commit', '--message', 'Start']]) {
    output('git', [...settings.flatMap((setting) => ['-c', setting]), ...command], { cwd: repository });
  }

  writeFileSync(join(game, 'package.json'), '{}');
  output('npm', ['install', '--offline', '--no-audit', '--no-fund', `git+file://${repository}`], { cwd: game });
  cpSync(join(root, 'examples/typescript/falling_crate.ts'), join(game, 'game.mjs'));
  assert.equal(output(process.execPath, ['game.mjs'], { cwd: game }), 'the crate rests at y = 0.5');
  assert.ok(existsSync(join(game, 'node_modules/plinth-physics/assembly/types/index.ts')));
  assert.match(output(join(game, 'node_modules/.bin/plinth-replay'), ['--help']), /^usage/);
});
