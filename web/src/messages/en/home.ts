export const home = {
  today: 'Today',
  yours: 'Your record',
  settings: 'Settings',
  resume: (state: string) => `Resume · ${state}`,
  stones: (white: number, black: number) => `White ${white}, Black ${black}`,
  streak: 'Each win in a row makes the computer harder.',
  free: 'The traditional game, against eight levels or a friend beside you.',
  daily: 'Fair starts, the same for everyone. One run a day.',
  dailyDone: (wins: string) => `Done for today · ${wins}`,
  progress: 'Your rating, levels and results.',
  history: 'Every finished game, ready to review.',
};
