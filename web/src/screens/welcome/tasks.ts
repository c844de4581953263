export interface Task {
  name: 'approach' | 'withdrawal' | 'choice' | 'chain' | 'stop';
  start: string;
  /** The turn that is asked for. */
  answer: string;
  /** White's reply to any other turn. */
  trap?: string;
}

/** Under house rules, with Black for the player as in the warm-up. A test holds each to its words. */
export const TASKS: [Task, ...Task[]] = [
  { name: 'approach', start: '9/9/2B1WWW2/9/9 b', answer: 'c3-d3A' },
  { name: 'withdrawal', start: '9/5B3/4W4/3W5/2W6 b', answer: 'f4-g5W' },
  { name: 'choice', start: '9/9/3WWWB1W/9/9 b', answer: 'g3-h3W' },
  { name: 'chain', start: '6W2/4W4/9/3B1WW2/9 b', answer: 'd2-e2A-e3A-f4A' },
  { name: 'stop', start: '9/9/5W3/2B1WW3/3W5 b', answer: 'c2-d2A', trap: 'f3-e3A' },
];
