import type { proved as english } from '../en/proved';

export const proved: typeof english = {
  dare: 'Tsy mety resy izy. Hahavita sahala ve ianao?',
  why: 'Tsy mety resy izy, satria manaraka porofo mamaly ny fandeha rehetra azonao atao: ny sahala no vokatra tsara indrindra azo.',
  held: 'Ny sahala no vokatra tsara indrindra azo aminy.',
  hasLost: 'Manaraka porofo izy, nefa efa resy teto.',
  absent: 'Tsy azo ilalaovana eto amin’ity tranonkala ity izy amin’izao.',
  itsScore: 'Ny isany eto amin’ity tranonkala ity',
  score: ({ won, drawn, lost }) => `Nandresy ${won} · sahala ${drawn} · resy ${lost}`,
  terms: (turns) =>
    `Tsy misy famerenana. Manaiky sahala izy rehefa lasa ny fandeha ${turns} tsy nisy nihinana, afa-tsy raha voaporofo fa handresy izy.`,
  yourDraws: (count) => `Lalao ${count} no nahavitanao sahala taminy.`,
  mark: 'Robon’ity tranonkala ity',
};
