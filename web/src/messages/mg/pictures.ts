export const pictures = {
  title: 'Tehirizo sary',
  png: 'Toe-bato (PNG)',
  svg: 'Toe-bato (SVG)',
  turn: 'Ity fandeha ity (GIF)',
  game: 'Ny lalao (GIF)',
  animation: 'Ny GIF voatahiry, mihetsika',
  making: 'Manamboatra ny GIF…',
  saved: (name: string, kilobytes: number) =>
    `Voasintona amin’ny anarana ${name} (${kilobytes} KB).`,
  tooLong: (most: number) => `Lava ity lalao ity, ka mijanona aorian’ny fandeha ${most} ny GIF.`,
  unreachable: 'Mila tambajotra ny GIF voalohany. Andramo indray rehefa misy.',
  failed: 'Tsy vitan’ity navigatera ity ny sary. Akatony ny pejy sasany, dia andramo indray.',
};
