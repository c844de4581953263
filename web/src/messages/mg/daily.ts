const wins = (streak: number) => `Fandresena ${streak} misesy`;

export const daily = {
  wins,
  played: (day: string, streak: number) => `Ny fanambinao tamin’ny ${day}: ${wins(streak)}.`,
  earlier: (day: string) => `Mbola eto ny fanambinao tamin’ny ${day}`,
  replaces: 'Hisolo azy ny fanamby androany.',
  keepEarlier: 'Hiverina amin’io',
  startToday: 'Hanomboka ny androany',
  practise: 'Hanazatra amin’ny lalao',
  practiseGame: (game: number) => `Hanazatra amin’ny lalao ${game}`,
  tomorrow: 'Misy fanamby vaovao amin’ny misasakalina.',
};
