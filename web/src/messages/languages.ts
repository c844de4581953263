/** Each has a folder here, and is named in its own tongue. */
export const LANGUAGES = { en: 'English', fr: 'Français', mg: 'Malagasy' };

export type Language = keyof typeof LANGUAGES;

export const isLanguage = (name: unknown): name is Language =>
  typeof name === 'string' && Object.hasOwn(LANGUAGES, name);
