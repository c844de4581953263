export const pictures = {
  title: 'Save picture',
  png: 'Position (PNG)',
  svg: 'Position (SVG)',
  turn: 'This turn (GIF)',
  game: 'The game (GIF)',
  animation: 'The saved GIF, playing',
  making: 'Making the GIF…',
  saved: (name: string, kilobytes: number) => `Downloaded as ${name} (${kilobytes} KB).`,
  tooLong: (most: number) => `This game is long, so its GIF stops after ${most} turns.`,
  unreachable: 'The first GIF needs a connection. Try again once you have one.',
  failed: 'This browser could not make the picture. Close some tabs, and try again.',
};
