// Counts the screens in the page's source. The host's page is apart, and is left out.
import { readdirSync, readFileSync } from 'node:fs';

/** `source` may be that of another version. */
export async function measure(source = 'web/src') {
  const read = (path) => readFileSync(`${source}/${path}`, 'utf8');
  const routes = read('data/routes.ts').match(/interface Routes \{.*?\n\}/s)[0];
  const pages = readdirSync(`${source}/screens`, { recursive: true })
    .filter((path) => path.endsWith('.tsx') && !path.startsWith('host'))
    .flatMap((path) => read(`screens/${path}`).match(/<(main|Page)\b/g) ?? []);
  return [
    ['screens with a name in the address', String(routes.match(/^ {2}\w+:/gm).length)],
    ['pages that no game fills: menus, lists and forms', String(pages.length)],
  ];
}
