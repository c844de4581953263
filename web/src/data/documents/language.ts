import { raiseNotice } from '../../base/notices';
import { speak } from '../../messages';
import { isLanguage, LANGUAGES, type Language } from '../../messages/languages';
import { choose, settings } from './profile';

/** The language that was chosen, or else the browser's. Offline, it may have to be another. */
export async function loadLanguage(): Promise<boolean> {
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  const wishes = [settings.value.language, ...spoken, ...Object.keys(LANGUAGES)];
  for (const wish of new Set(wishes.filter(isLanguage))) if (await speak(wish)) return true;
  return false;
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  if (await speak(wanted)) choose({ language: wanted });
  else raiseNotice('noLanguage');
}
