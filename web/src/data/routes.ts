// The page's addresses. They are fragments, which need nothing of the server, at any sub-path.
import type { RulesName, Side } from '../terms';

/** A game or a position, as the core writes it into a link. */
type Link = string;

/** For each screen, the parts that may follow its name. Every screen opens with none too. */
interface Routes {
  game: [];
  learn: ['mistakes'];
  study: [];
  you:
    | ['settings']
    | ['player']
    | ['class', id?: string, part?: string]
    | ['join', code?: string]
    | ['teach', secret: string]
    | ['card', code?: string]
    | ['history', opponent?: string, outcome?: string];
  intro: [task: number];
  warmup: [];
  guide: ['tradition'];
  daily: [];
  /** A tab or a date, and perhaps its page. */
  hall: [list: string | number];
  watch: [entry: string | number];
  run: [savedAt: number];
  play: ['new', level?: number, rules?: RulesName] | ['from', Link] | ['game', id: string];
  practise: ['new'] | [streak: number, Link?] | ['game', id: string];
  online: ['new', 'open'?] | [id: string, token?: string | undefined];
  club: [id: string, token?: string];
  projector: [];
  player: [id: string];
  ranking: [rules: RulesName];
  link: ['new'] | [id: string, Link];
  lessons: [name: string, task?: number];
  puzzles: [mode: string, id?: string];
  explore: [Link] | ['drill', RulesName, Side];
  analyse: [Link] | ['game', id: string];
  edit: ['new'];
  collection: [id: string, chapter?: string];
  /** A collection that has been published. */
  shared: [id: string, chapter?: string];
  review: [Link, player?: Side | undefined] | ['game', id: string];
}

export type ScreenName = keyof Routes;

/** The address of a screen. Nothing else spells one out. */
export function to<Screen extends ScreenName>(
  screen: Screen,
  ...parts: Routes[Screen] | []
): string {
  const given = (parts as unknown[]).filter((part) => part !== undefined);
  return `#/${screen === 'game' ? '' : [screen, ...given].join('/')}`;
}

/** From a review's address to the second tries, which begin with the turn of this number. */
export const toRetry = (review: string, turn: number) => `${review}/retry/${turn}`;

/** Addresses that have been given out, each with the place that took it in. */
const MOVED = new Map([
  ['home', 'play/new'],
  ['more', 'play/new'],
  ['lessons', 'learn'],
  ['path', 'learn'],
  ['puzzles', 'learn'],
  ['tradition', 'guide/tradition'],
  ['progress', 'you'],
  ['explore/drill', 'study'],
  ['explore/drill/traditional', 'study'],
  ['explore/drill/house', 'study'],
]);

export function partsOf(address: string): string[] {
  const path = address.replace(/^#\/?|\/$/g, '');
  // History's filters follow it.
  return (MOVED.get(path) ?? path.replace(/^history\b/, 'you/$&')).split('/');
}
