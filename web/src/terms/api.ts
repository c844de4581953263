// Made from docs/openapi.yaml by `make bindings`. Do not edit it.

export interface Api {
  Error: {
    error: {
      message: string;
      code:
        | 'address_limit'
        | 'busy'
        | 'closed_date'
        | 'conflict'
        | 'full'
        | 'hidden'
        | 'illegal_turn'
        | 'invalid_name'
        | 'invalid_record'
        | 'invalid_run'
        | 'invalid_terms'
        | 'malformed'
        | 'method_not_allowed'
        | 'must_wait'
        | 'name_taken'
        | 'no_token'
        | 'not_allowed'
        | 'not_found'
        | 'not_invited'
        | 'refused_word'
        | 'still_open'
        | 'stopping'
        | 'store_unavailable'
        | 'timeout'
        | 'too_large'
        | 'too_many_guesses'
        | 'too_many_saves'
        | 'too_many_seeks'
        | 'too_many_wins'
        | 'wrong_token'
        | 'shut_out'
        | 'wrong_code';
    };
  };
  Site: {
    teacher: string | null;
    addresses:
      | { address: string; kind: 'hotspot' | 'wifi' | 'cable' | 'other' | 'virtual' }[]
      | null;
  };
  Device: { id: number; label: string; joined: string; own: boolean; madeRecovery: boolean };
  Devices: {
    id: string;
    name: string;
    devices: Api['Device'][];
    hasRecovery: boolean;
    class?: string;
  };
  HeldPage: { id: string; held: { [key: string]: Record<string, never>[] }; next: string | null };
  Entry: {
    id: number;
    rank: number;
    name: string;
    streak: number;
    date: string;
    daily?: string;
    record?: string;
    held?: true;
    hidden?: true;
    player?: string;
    bot?: true;
  };
  Hall: { entries: Api['Entry'][]; total: number; closes?: string; seasons?: number };
  Side: 'white' | 'black';
  SideOrNobody: 'white' | 'black' | null;
  Result: '*' | '1-0' | '0-1' | '1/2-1/2';
  Rules: 'traditional' | 'house' | 'dimy' | 'telo' | 'vela-white' | 'vela-black';
  Clock: { seconds: number; increment: number } | null;
  Terms: { rules: Api['Rules']; clock?: { seconds: number; increment?: number } | null };
  Newcomer: { name?: string; token?: string };
  Seat: { id: string; token: string | null; side: Api['Side'] };
  SeatedSide: { id: string; side: Api['Side'] };
  Games: { games: Api['GameSummary'][] };
  OwnGames: {
    id: string;
    games: ({ side: Api['Side'] } & Api['GameSummary'])[];
    challenges: Api['GameSummary'][];
    clubs: { id: string; name: string; member: number }[];
  };
  GameAction:
    | 'resign'
    | 'abort'
    | 'claim'
    | 'offer-draw'
    | 'accept-draw'
    | 'decline-draw'
    | 'ask-take-back'
    | 'accept-take-back'
    | 'decline-take-back'
    | 'rematch'
    | 'vela'
    | 'decline-rematch'
    | 'decline';
  GameSummary: {
    id: string;
    revision: number;
    rules: Api['Rules'];
    clock: Api['Clock'];
    white: string | null;
    black: string | null;
    stage: 'waiting' | 'playing' | 'ended';
    played: number;
    position: string;
    toMove: Api['Side'];
    result: Api['Result'];
    reason:
      | 'allTaken'
      | 'blocked'
      | 'stepLimit'
      | 'quiet'
      | 'repetition'
      | 'starved'
      | 'inLine'
      | 'resigned'
      | 'agreed'
      | 'time'
      | 'aborted'
      | 'expired'
      | 'left'
      | 'forfeit'
      | 'declined'
      | null;
    next: string | null;
    club: string | null;
    class?: string;
    connected: { white: boolean; black: boolean };
    rated: boolean;
    players: { white: Api['PlayerCardOrGuest']; black: Api['PlayerCardOrGuest'] };
    invited: Api['PlayerCardOrGuest'];
  };
  Game: {
    ended: string | null;
    ratingChanges: Api['RatingChanges'];
    turns: string[];
    takeBacks: number;
    clocks: { white: number; black: number } | null;
    running: boolean;
    delay: number;
    claimIn: number | null;
    firstTurnIn: number | null;
    offers: {
      draw: Api['SideOrNobody'];
      takeBack: Api['SideOrNobody'];
      rematch: Api['SideOrNobody'];
      vela: Api['SideOrNobody'];
    };
    cancelled: { draw: Api['SideOrNobody']; takeBack: Api['SideOrNobody'] };
    actions: { white: Api['GameAction'][]; black: Api['GameAction'][] };
    score: { white: number; black: number };
  } & Api['GameSummary'];
  Here: { seeking: number; playing: number };
  Seek: { id: string; game: string | null; side: Api['SideOrNobody']; here: Api['Here'] };
  Seeks: {
    here: Api['Here'];
    waiting: {
      rules: Api['Rules'];
      clock: Api['Clock'];
      rated: boolean;
      people: number;
      bots: number;
    }[];
  };
  Key: { id: string; token: string };
  Membership: { id: string; token: string | null; member: number };
  ClubPart: { id: string; organises: boolean; member: number | null };
  Club: {
    id: string;
    revision: number;
    name: string;
    rules: Api['Rules'];
    clock: Api['Clock'];
    finished: boolean;
    class?: string;
    system: 'allPlayAll' | 'swiss';
    plannedRounds: number;
    members: {
      name: string;
      present: boolean;
      hasDevice: boolean;
      player: Api['PlayerCardOrGuest'];
    }[];
    rounds: Api['Pairing'][][];
    standings: Api['Standing'][];
    games: Api['GameSummary'][];
  };
  Pairing: {
    white: number;
    black: number | null;
    result: Api['Result'];
    entered: boolean;
    game: string | null;
    forfeit?: true;
    hidden?: true;
  };
  Standing: {
    member: number;
    rank: number;
    points: number;
    tieBreak: number;
    won: number;
    drawn: number;
    lost: number;
    byes: number;
  };
  Classes: {
    classes: { id: string; name: string; role: 'teacher' | 'pupil' }[];
    mayTeach: boolean;
  };
  Class: {
    id: string;
    name: string;
    role: 'teacher' | 'pupil';
    work: Api['Work'][];
    tournament: string | null;
    pupils?: Api['Pupil'][];
    you?: Api['Pupil'];
    cards?: Api['Card'][];
  };
  Pupil: {
    id: string;
    name: string;
    namesake: number;
    card: number;
    present: boolean;
    seen: number | null;
    report: Api['Report'];
  };
  Card: { id: string; name: string; code: string; card: number };
  Task:
    | { kind: 'path'; steps: string[] }
    | { kind: 'puzzles'; theme: string; count: number }
    | { kind: 'animal'; level: number }
    | { kind: 'collection'; collection: string; title: string };
  Work: { id: string; set: number } & Api['Task'];
  Report: {
    work: { [key: string]: { done: number; of: number } };
    mistakes: { [key: string]: number };
  };
  Publication: { id: string; title: string; author: string; updated: number };
  PublishedCollection: {
    id: string;
    title: string;
    author: string;
    updated: number;
    record: string;
  };
  SyncRequest: {
    cursor?: string | null;
    documents: { name: string; base?: number; text: string }[];
  };
  SyncAnswer: {
    id: string;
    cursor: string | null;
    reset: boolean;
    more: boolean;
    stored: { name: string; revision: number }[];
    documents: { name: string; revision: number; text: string }[];
    refused: { name: string; code: 'quota' | 'site_full' | 'too_large' }[];
    used: number;
    quota: number;
  };
  PlayerCard: {
    id: string;
    name: string;
    bot: boolean;
    rating: number | null;
    provisional: boolean;
  };
  PlayerCardOrGuest: {
    id: string;
    name: string;
    bot: boolean;
    rating: number | null;
    provisional: boolean;
  } | null;
  RatingChange: { before: number; after: number; provisional: boolean } | null;
  RatingChanges: { white: Api['RatingChange']; black: Api['RatingChange'] } | null;
  Rating: { rating: number; deviation: number; games: number; provisional: boolean };
  RatingGraph: { games: number; rating: number; provisional: boolean; date: string }[];
  RecentGame: {
    game: string | null;
    rules: Api['Rules'];
    side: Api['Side'];
    result: Api['Result'];
    reason: string;
    date: string;
    rated: boolean;
    opponentName: string | null;
    opponent: Api['PlayerCardOrGuest'];
    change: Api['RatingChange'];
  };
  ProvedMaster: {
    offer: {
      id: string;
      name: string;
      rules: Api['Rules'];
      won: number;
      drawn: number;
      lost: number;
    } | null;
  };
  PlayerPage: {
    id: string;
    name: string;
    bot: boolean;
    unrated: boolean;
    ratings: { traditional: Api['Rating']; dimy: Api['Rating'] };
    graphs: { traditional: Api['RatingGraph']; dimy: Api['RatingGraph'] };
    recent: Api['RecentGame'][];
    you: { won: number; drawn: number; lost: number; blocked: boolean } | null;
  };
  RankedPlayer: { rank: number; id: string; name: string; rating: number; games: number };
  Ranking: {
    rules: Api['Rules'];
    total: number;
    players: Api['RankedPlayer'][];
    player: { rank: number; id: string; name: string; rating: number; games: number } | null;
  };
  Overview: {
    season: number;
    holds: boolean;
    words: string[];
    waiting: { number: number; name: string }[];
    declined: { number: number; name: string }[];
    refused: { number: number; name: string }[];
    takenAway: { number: number; name: string }[];
    entries: {
      subject: string;
      name: string;
      hidden: boolean;
      hiddenWith?: string;
      unrated?: boolean;
      author?: string;
    }[];
    players: {
      subject: string;
      name: string;
      hidden: boolean;
      hiddenWith?: string;
      unrated?: boolean;
      author?: string;
    }[];
    games: {
      subject: string;
      name: string;
      hidden: boolean;
      hiddenWith?: string;
      unrated?: boolean;
      author?: string;
    }[];
    clubs: {
      subject: string;
      name: string;
      hidden: boolean;
      hiddenWith?: string;
      unrated?: boolean;
      author?: string;
    }[];
    classes: { subject: string; name: string; teacher: string; pupils: number }[];
    collections: {
      subject: string;
      name: string;
      hidden: boolean;
      hiddenWith?: string;
      unrated?: boolean;
      author?: string;
    }[];
  };
}
