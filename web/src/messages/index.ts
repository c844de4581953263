// The catalogue in the present language: every word that the page shows or speaks.

import { keepOffline } from '../app/offline';
import { raiseNotice } from '../base/notices';
import { Observable } from '../base/observable';
import { Slot } from '../data/documents/slot';
import type { messages as english } from './en';
import { isLanguage, type Language } from './languages';

export type Messages = typeof english;

/** It is replaced when the language changes, so read it as you draw. */
export let messages: Messages;

export const language = new Observable<Language>('en');

const chosen = new Slot<{ language: string }>(
  'language',
  (fields) => typeof fields.language === 'string',
);

async function load(wanted: Language): Promise<boolean> {
  try {
    const file = new URL(LANGUAGE_FILES[wanted], document.baseURI).href;
    ({ messages } = (await import(file)) as { messages: Messages });
  } catch {
    return false;
  }
  document.documentElement.lang = wanted;
  language.set(wanted);
  keepOffline(wanted);
  return true;
}

/** The language that was chosen, or else the browser's. Offline, it may have to be another. */
export async function loadLanguage(): Promise<boolean> {
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  const wishes = [chosen.read()?.language, ...spoken, ...Object.keys(LANGUAGE_FILES)];
  for (const wish of new Set(wishes.filter(isLanguage))) if (await load(wish)) return true;
  return false;
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  if (await load(wanted)) chosen.write({ language: wanted });
  else raiseNotice('noLanguage');
}
