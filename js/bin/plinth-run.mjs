#!/usr/bin/env node
// Plays a script or a level as `plinth run` does, and prints its last hash, or with --json its last state line.
// Exits with 2 for bad input or an exceeded limit.
import { parseArgs } from 'node:util';
import { loadScript } from '../dist/full.js';

const usage =
  'usage: plinth-run FILE [--backend native|wasm] [--steps N] [--threads N] [--allow-outside-folder] [--json]';

/** Control characters, and marks that break or reorder a line, become escapes, as in the tool. */
const printable = (text) =>
  text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
const warn = (message) => console.error(printable(`warning: ${message}`));

function wholeNumber(flag, text, least, most) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && least <= Number(text) && Number(text) <= most) return Number(text);
  throw new Error(`--${flag}: must be a whole number from ${least} to ${most}, got "${text}"`);
}

function readCommandLine() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const { values, positionals } = parseArgs({
    options: {
      backend: text,
      steps: text,
      threads: text,
      'allow-outside-folder': flag,
      json: flag,
      help: { ...flag, short: 'h' },
    },
    allowPositionals: true,
  });
  if (values.help) return undefined;
  if (positionals.length !== 1) throw new Error('name one script or level');
  if (![undefined, 'native', 'wasm'].includes(values.backend)) {
    throw new Error(`--backend: must be native or wasm, got "${values.backend}"`);
  }
  return {
    file: positionals[0],
    json: values.json,
    steps: wholeNumber('steps', values.steps, 0, 100_000_000) ?? 0,
    options: {
      backend: values.backend,
      threads: wholeNumber('threads', values.threads, 1, 256),
      limits: { allowOutsideFolder: values['allow-outside-folder'] },
    },
  };
}

async function play({ file, json, steps, options }) {
  const script = await loadScript(file, { ...options, onWarning: warn });
  const { world } = script;
  const step = () => {
    const { contactsOverflowed, warning } = script.step();
    if (!contactsOverflowed && !warning) return;
    const place = `${file}: step ${world.stepCount}: `;
    if (contactsOverflowed) {
      const most = world.settings.maxContacts;
      throw new Error(`${place}world.max_contacts: more bodies touch than its ${most} contacts hold; raise it`);
    }
    warn(place + warning);
  };
  while (script.runToStep()) step();
  for (let i = 0; i < steps; i++) step();
  return json ? printable(script.stateLine()) : world.hash();
}

function fail(message) {
  console.error(printable(message));
  process.exitCode = 2;
}

process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') fail(`standard output cannot be written: ${error.message}`);
});

let command;
try {
  command = readCommandLine();
  if (!command) console.log(usage);
} catch (error) {
  fail(`plinth-run: ${error.message.replaceAll('\n', ' ')}`);
  console.error(usage);
}
if (command)
  await play(command).then(
    (line) => process.stdout.write(`${line}\n`),
    (error) => fail(error.message),
  );
