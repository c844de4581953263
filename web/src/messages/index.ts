// The catalogue in the present language: every word that the page shows or speaks.

import { Observable } from '../base/observable';
import { keepOffline } from '../base/offline-copy';
import type { messages as english } from './en';
import type { Language } from './languages';

/** The build replaces this with the names of the files that it made. */
declare const LANGUAGE_FILES: Record<Language, string>;

export type Messages = typeof english;

/** It is replaced when the language changes, so read it as you draw. */
export let messages: Messages;

export const language = new Observable<Language>('en');

/** False if it cannot be fetched. */
export async function speak(wanted: Language): Promise<boolean> {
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

export const dayInWords = (day: string) => messages.date(`${day}T12:00`);
