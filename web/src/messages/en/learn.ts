// The path on Learn.
import { course } from './course';

export const path = {
  title: 'Your path',
  count: (done: number, steps: number) => `${done} of ${steps} done`,
  step: (number: number, steps: number) => `Step ${number} of ${steps}`,
  next: 'Next',
  goOn: 'Go on',
  onward: (title: string) => `Next lesson: ${title}`,
  back: 'Back to Learn',
  allDone: 'You have walked the whole path.',
  again: 'Any step can be taken again.',
  unknown: 'There is no such lesson.',
  stages: {
    captures: { title: 'Taking stones', lead: 'Two ways to capture, in a minute each.' },
    chains: { title: 'Chains and rows', lead: 'Take many, and lose few.' },
    tricks: { title: 'Cunning', lead: 'Set a trap, and keep what you win.' },
    course: { title: course.title, lead: 'The streak opponent falls for these traps.' },
    telo: { title: 'Fanoron-Telo', lead: 'Madagascar’s own games begin with three stones each.' },
    dimy: { title: 'Fanoron-Dimy', lead: 'Captures and chains, on a small board.' },
    tsivy: { title: 'Fanoron-Tsivy', lead: 'The full game, and the vela that follows a defeat.' },
    endings: { title: 'Endings', lead: 'Here Black never makes a mistake.' },
  },
  play: { house: 'Play a game', telo: 'Play Telo', dimy: 'Play Dimy', traditional: 'Play Tsivy' },
};
