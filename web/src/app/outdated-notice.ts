// A script of its own, which tells a browser that is too old for the page so. It is compiled as
// ES5, which has no `const`, and uses nothing newer.
import { isOutdated } from './outdated';

function isSpoken(tag: string): boolean {
  return tag in OUTDATED_NOTICES;
}

function languageOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, '');
}

function tell(language: string, paragraph: HTMLElement, splash: Element): void {
  document.documentElement.lang = language;
  paragraph.setAttribute('role', 'alert');
  paragraph.textContent = OUTDATED_NOTICES[language] ?? '';
  // Only the title stays: the rest blames the connection.
  while (splash.children[1]) splash.removeChild(splash.children[1]);
  splash.appendChild(paragraph);
}

if (isOutdated())
  tell(
    (navigator.languages || [navigator.language]).map(languageOf).filter(isSpoken)[0] ?? 'en',
    document.createElement('p'),
    document.querySelector('.splash') ?? document.body,
  );
