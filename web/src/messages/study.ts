// The catalogue's part for the screens that load later, in the present language.
import { language } from '.';
import * as en from './en/study';
import * as fr from './fr/study';
import type { Language } from './languages';
import * as mg from './mg/study';

export { dayInWords, messages } from '.';

const CATALOGUES: Record<Language, typeof en> = { en, fr, mg };

export let words = CATALOGUES[language.value];

language.listen(() => {
  words = CATALOGUES[language.value];
});
