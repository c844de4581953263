export const home = {
  today: 'Anio',
  yours: 'Ny vitanao',
  settings: 'Fandrindrana',
  resume: (state: string) => `Tohizo · ${state}`,
  stones: (white: number, black: number) => `Fotsy ${white}, Mainty ${black}`,
  streak: 'Mihamahay ny solosaina isaky ny resinao.',
  free: 'Ny lalao nentin-drazana, amin’ny ambaratonga valo na namana eo anilanao.',
  daily: 'Fiaingana ara-drariny, mitovy ho an’ny rehetra. Indray mandeha isan’andro.',
  dailyDone: (wins: string) => `Vita ny anio · ${wins}`,
  progress: 'Ny naotinao, ny ambaratonga ary ny vokatra.',
  history: 'Ny lalao vita rehetra, azo anaovana jery todika.',
};
