import { course } from './course';

export const path = {
  title: 'Ny lalanao',
  count: (done: number, steps: number) => `${done} amin’ny ${steps} no vita`,
  step: (number: number, steps: number) => `Dingana ${number}/${steps}`,
  next: 'Manaraka',
  goOn: 'Tohizo',
  onward: (title: string) => `Lesona manaraka: ${title}`,
  back: 'Hiverina amin’ny lalana',
  allDone: 'Vitanao ny lalana manontolo.',
  again: 'Azo averina ny dingana rehetra.',
  unknown: 'Tsy misy io lesona io.',
  stages: {
    captures: { title: 'Mihinana vato', lead: 'Fomba roa ihinanana, iray minitra avy.' },
    chains: { title: 'Rojo sy laharana', lead: 'Mihinana betsaka, very vitsy.' },
    tricks: { title: 'Hafetsena', lead: 'Mamandrika, ary mitana izay azo.' },
    course: { title: course.title, lead: 'Voan’ireto fandrika ireto ny solosaina.' },
    telo: { title: 'Fanoron-Telo', lead: 'Vato telo avy no iantombohan’ny lalao malagasy.' },
    dimy: { title: 'Fanoron-Dimy', lead: 'Fihinanana sy rojo, amin’ny fafana kely.' },
    tsivy: { title: 'Fanoron-Tsivy', lead: 'Ny lalao feno, sy ny vela aorian’ny faharesena.' },
    endings: { title: 'Famaranana', lead: 'Tsy diso mihitsy ny Mainty eto.' },
  },
  play: {
    house: 'Hilalao iray',
    telo: 'Hilalao Telo',
    dimy: 'Hilalao Dimy',
    traditional: 'Hilalao Tsivy',
  },
};
