// `node rename-needed.mjs FILE OLD NEW` makes an ELF file ask for another library, whose name has the same length.
import { Buffer } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';

const [file, ...names] = process.argv.slice(2);
const [before, after] = names.map((name) => Buffer.from(`\0${name}\0`));
const bytes = readFileSync(file);
const at = bytes.indexOf(before);
if (at < 0 || at !== bytes.lastIndexOf(before) || before.length !== after.length) {
  throw new Error(`${file}: must name ${names[0]} once, and ${names[1]} must be as long`);
}
bytes.set(after, at);
writeFileSync(file, bytes);
