// Prints the figures of the modules in play/: all of them, or those that are named as arguments.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

const folder = new URL('play/', import.meta.url);
const named = process.argv.slice(2);
const names = named.length > 0 ? named : readdirSync(folder).map((file) => basename(file, '.js'));

console.log('| measure | figure |\n| --- | --- |');
for (const name of names) {
  const { measure } = await import(new URL(`${name}.js`, folder));
  for (const row of await measure()) console.log(`| ${row.join(' | ')} |`);
}
