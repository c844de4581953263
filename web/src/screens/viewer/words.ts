import { viewer as en } from '../../messages/en/viewer';
import { viewer as fr } from '../../messages/fr/viewer';
import { isLanguage } from '../../messages/languages';
import { viewer as mg } from '../../messages/mg/viewer';

export let words = en;

/** The language that the author asks for, or else the reader's. */
export function speak(wanted = ''): void {
  const tags = [wanted, ...navigator.languages].map((tag) => tag.toLowerCase().split('-')[0]);
  const language = tags.find(isLanguage) ?? 'en';
  document.documentElement.lang = language;
  words = { en, fr, mg }[language];
}
