export const pictures = {
  title: 'Exporter l’image',
  png: 'Position (PNG)',
  svg: 'Position (SVG)',
  turn: 'Ce coup (GIF)',
  game: 'La partie (GIF)',
  animation: 'Le GIF enregistré, en mouvement',
  making: 'Création du GIF…',
  saved: (name: string, kilobytes: number) => `Téléchargé sous le nom ${name} (${kilobytes} ko).`,
  tooLong: (most: number) => `Cette partie est longue : son GIF s’arrête après ${most} coups.`,
  unreachable: 'Le premier GIF demande une connexion. Réessayez quand vous en aurez une.',
  failed: 'Ce navigateur n’a pas pu créer l’image. Fermez des onglets, puis réessayez.',
};
