import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (
    process.env.PLINTH_CHROMIUM ?? paths.find(existsSync) ?? assert.fail('put Chromium on PATH or in PLINTH_CHROMIUM')
  );
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--enable-unsafe-swiftshader'] });
