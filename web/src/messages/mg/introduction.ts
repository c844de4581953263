export const introduction = {
  title: 'Ny lalao ao anatin’ny 30 segondra',
  pages: {
    approach: 'Ianao no Fotsy. Manatòna andalana vato mainty, dia laninao daholo izy.',
    withdrawal: 'Mihinana koa ny miala amin’ny andalana. Tsy maintsy mihinana raha afaka.',
    chain: 'Afaka mihinana indray amin’ny zotra vaovao ilay vato, na mijanona.',
    start: 'Lanio ny vato mainty dia mandresy ianao. Mihamahay ny solosaina isaky ny resy.',
  },
  progress: (page: number, pages: number) => `${page} amin’ny ${pages}`,
  next: 'Tohizo',
  skip: 'Dingano',
  otherDoor: 'Fanoron-Telo, Dimy, Tsivy ary vela',
};

export const guide = {
  title: 'Fomba filalao',
  play: 'Alefaso ity ohatra ity',
};
