import { language } from '../../messages';
import { host as en } from '../../messages/en/host';
import { host as fr } from '../../messages/fr/host';
import { host as mg } from '../../messages/mg/host';

export const hostWords = () => ({ en, fr, mg })[language.value];
