// What the lobby, the bar and the game all say of terms and of a search.

import type { Ended, Waiting } from '../../data/online/search';
import type { SeekTerms } from '../../data/online/seek-api';
import { clockFace } from '../../game/play/players';
import { termsOf } from '../../game/remote/terms';
import { words } from '../../messages/study';
import type { Side } from '../../terms';

export const ratedTermsOf = (terms: SeekTerms) =>
  terms.rated ? `${termsOf(terms)} · ${words.seek.rated}` : termsOf(terms);

export const termsFor = (terms: SeekTerms, side: Side) =>
  `${ratedTermsOf(terms)} · ${words.online.youPlay(side)}`;

/** How long the search has lasted, or, for someone who must wait, how long until it begins. */
export const timeOf = ({ since, trouble, notBefore = 0 }: Waiting) =>
  clockFace(Math.max(0, trouble === 'barred' ? notBefore - Date.now() : Date.now() - since - 999));

export const endingOf = ({ why }: Ended) =>
  why === 'away' || why === 'elsewhere' || why === 'player'
    ? words.seek.ended[why]
    : words.online.faults[why];
