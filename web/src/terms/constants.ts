// Made from the C sources by `make bindings`. Do not edit it.

export const LEVELS = 8;
export const CERTAIN = 1000;
export const HOUSE_STEP_LIMIT = 300;
export const MAX_RECORD_BYTES = 16777216;
export const MAX_NAME_CHARACTERS = 24;
export const MAX_NAME_BYTES = 1024;
export const MAX_SHARED_WINS = 1000;
export const MAX_STREAK = 1000000;
export const RATED_GAMES = 40;
export const MAX_LISTED_GAMES = 50;
export const MAX_SYNC_DOCUMENTS = 100;
export const MAX_DOCUMENT_NAME_BYTES = 512;
export const MAX_DOCUMENT_BYTES = 1048576;
export const MAX_PUBLISHED_BYTES = 524288;
export const MAX_PUBLISHED_GAMES = 128;
export const MAX_PUBLISHED_COLLECTIONS = 100;
export const SYNC_BATCH_BYTES = 196608;
export const FIRST_RATING = 1500;
export const ACTIVE_DAYS = 30;
export const ANYONE_AFTER_MS = 30000;
export const MAX_ROUNDS = 20;
export const MAX_CLOCK_SECONDS = 10800;
export const MAX_INCREMENT_SECONDS = 180;

export const RULES = ['house', 'traditional', 'dimy', 'vela-white', 'vela-black', 'telo'] as const;
export type RulesName = (typeof RULES)[number];

/** A vela has an eater, and is a handicap on its plain rules. */
export const TRAITS = {
  house: { plain: 'house', captures: true, eater: undefined },
  traditional: { plain: 'traditional', captures: true, eater: undefined },
  dimy: { plain: 'dimy', captures: true, eater: undefined },
  'vela-white': { plain: 'traditional', captures: true, eater: 'white' },
  'vela-black': { plain: 'traditional', captures: true, eater: 'black' },
  telo: { plain: 'telo', captures: false, eater: undefined },
} as const;

export const SIDES = ['white', 'black'] as const;
export type Side = (typeof SIDES)[number];

export const RESULTS = ['*', '1-0', '0-1', '1/2-1/2'] as const;
export type Result = (typeof RESULTS)[number];

export const STEP_KINDS = ['quiet', 'approach', 'withdrawal'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export const ENDINGS = [
  'none',
  'allTaken',
  'blocked',
  'stepLimit',
  'quiet',
  'repetition',
  'starved',
  'inLine',
  'resigned',
  'agreed',
  'time',
] as const;
export type Ending = (typeof ENDINGS)[number];

export const REFUSALS = [
  'notNow',
  'noStone',
  'enemyStone',
  'otherStone',
  'hemmedIn',
  'mustCapture',
  'tooFar',
  'weakPoint',
  'occupied',
  'pointVisited',
  'directionUsed',
  'chainMustCapture',
  'mustFeed',
  'mustPlace',
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const EVENT_KINDS = [
  'lift',
  'step',
  'cancel',
  'endTurn',
  'turn',
  'undo',
  'redo',
  'resign',
  'offerDraw',
  'acceptDraw',
  'declineDraw',
  'tick',
  'pause',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const PHASES = ['player', 'choice', 'opponent', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export const MARKS = ['wrong', 'onward', 'solved'] as const;
export type Mark = (typeof MARKS)[number];

export const GRADES = ['sound', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

export const REASONS = [
  'none',
  'runOpen',
  'tooFar',
  'tooSoon',
  'missedCapture',
  'forcedCapture',
  'noSafeStep',
  'losesStones',
  'missedGain',
  'losesGame',
  'missedWin',
  'stepLimit',
  'tableWin',
  'tableDraw',
  'countWin',
  'countLoss',
  'winToLoss',
  'lostEnding',
  'missedEnding',
  'cramped',
  'freesEnemy',
  'weakPoint',
  'slowerWin',
  'noWinInTime',
] as const;
export type Reason = (typeof REASONS)[number];

export const GOALS = ['strongPoint', 'take', 'keep', 'win', 'outwit', 'convert', 'hold'] as const;
export type Goal = (typeof GOALS)[number];

export const THEMES = [
  'approach',
  'withdrawal',
  'longChain',
  'stopEarly',
  'sacrifice',
  'quietMove',
  'trap',
  'endgame',
] as const;
export type Theme = (typeof THEMES)[number];
export const MAX_DEVICES = 20;
export const SHORT_CODE_DIGITS = 9;
export const RECOVERY_CODE_LETTERS = 20;
export const CARD_CODE_LETTERS = 10;
export const TEACHER_ID = 'theteacher';
export const PROVED_MASTER_ID = 'themaster9';
export const QUIET_TURNS_FOR_DRAW = 20;
export const MAX_CLASSES = 20;
export const MAX_PUPILS = 150;
export const MAX_MEMBERS = 64;
export const MAX_PUPIL_NAME_CHARACTERS = 80;
export const MAX_SET_WORK = 60;
export const MAX_SET_STEPS = 100;
export const MAX_SET_PUZZLES = 100;

export const STAGES = ['waiting', 'playing', 'ended'] as const;
export type Stage = (typeof STAGES)[number];

export const ABANDONMENTS = ['aborted', 'expired', 'left', 'forfeit', 'declined'] as const;
export type Abandonment = (typeof ABANDONMENTS)[number];

export const ACTIONS = [
  'resign',
  'offer-draw',
  'accept-draw',
  'decline-draw',
  'ask-take-back',
  'accept-take-back',
  'decline-take-back',
  'claim',
  'abort',
  'rematch',
  'vela',
  'decline-rematch',
] as const;
export type Action = (typeof ACTIONS)[number];

export const RATED_RULES = ['traditional', 'dimy'] as const;
export type RatedRules = (typeof RATED_RULES)[number];

export type CauseCode =
  | 'afterClock'
  | 'ambiguous'
  | 'chainMustCapture'
  | 'clock'
  | 'deepVariations'
  | 'directionUsed'
  | 'enemyStone'
  | 'engineRules'
  | 'longLink'
  | 'longNotes'
  | 'longRecord'
  | 'longTag'
  | 'longTurn'
  | 'longWord'
  | 'manyVariations'
  | 'mustCapture'
  | 'mustFeed'
  | 'mustPlace'
  | 'noGame'
  | 'noSide'
  | 'noStone'
  | 'noStones'
  | 'noSuchGame'
  | 'notNow'
  | 'notText'
  | 'notTurn'
  | 'occupied'
  | 'openComment'
  | 'openTag'
  | 'openVariation'
  | 'otherStone'
  | 'otherWay'
  | 'over'
  | 'overBefore'
  | 'pastChain'
  | 'pointVisited'
  | 'rankCharacter'
  | 'rankCount'
  | 'rankLength'
  | 'result'
  | 'rulesName'
  | 'secondResult'
  | 'sgfAfterBranch'
  | 'sgfCapture'
  | 'sgfCommand'
  | 'sgfNoRun'
  | 'sgfNotHeld'
  | 'sgfOpenGame'
  | 'sgfOpenValue'
  | 'sgfOtherGame'
  | 'sgfOtherStone'
  | 'sgfOutOfTurn'
  | 'sgfPlayer'
  | 'sgfPoint'
  | 'sgfProperty'
  | 'sgfResult'
  | 'sgfStart'
  | 'sgfUndo'
  | 'sgfUnmarked'
  | 'sideLetter'
  | 'stoneCount'
  | 'tagForm'
  | 'tagQuotes'
  | 'tagTwice'
  | 'tagValue'
  | 'tooFar'
  | 'tooManyStones'
  | 'tooManyTags'
  | 'turnOrComment'
  | 'twoResults'
  | 'unclearResult'
  | 'unevenHands'
  | 'variant'
  | 'velaRules'
  | 'velaSide'
  | 'weakPoint';
