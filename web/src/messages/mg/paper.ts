export const paper = {
  print: 'Atontay',
  shelf: {
    title: 'Zavatra azo atonta',
    board: 'Fafana',
    rules: 'Ny fitsipika',
    puzzles: 'Takelaka ankamantatra',
    certificate: 'Mari-pankasitrahana',
  },
  notes: {
    board: 'Hilalaovana amin’ny vato kely.',
    rules: 'Pejy iray, misy sary.',
    puzzles: 'Misaraka ny valiny.',
    certificate: 'Misy anarana, na fenoina.',
  },
  board: {
    names: { traditional: 'Fanoron-Tsivy', dimy: 'Fanoron-Dimy', telo: 'Fanoron-Telo' },
    setOut: (count: number) =>
      `Asio vato mazava ${count} eo amin’ny marika fotsy, ary vato maizina ${count} eo amin’ny marika mainty. Ny Fotsy no manomboka.`,
  },
  rules: {
    print: 'Atontay ny fitsipika',
    title: 'Fanorona: ny fitsipika',
    start: {
      title: 'Ny fiandohana',
      text: [
        'Samy manana vato 22 ny mpilalao roa, alahatra toy ny eo amin’ny sary. Ny Fotsy no manomboka, dia mifandimby.',
        'Ny dingana dia famindrana vato iray manaraka tsipika ho eo amin’ny teboka banga akaiky. Ny lakabe ihany no manana tsipika mitongilana.',
      ],
    },
    captures: {
      title: 'Fomba roa ihinanana',
      text: [
        'Manindrona: manatòna mahitsy ny vaton’ny fahavalo, dia lany izy.',
        'Misintona: mialà mahitsy amin’ny vaton’ny fahavalo eo akaikinao, dia lany izy.',
        'Lany koa ny vaton’ny fahavalo milahatra tsy tapaka ao aoriany. Raha sady manindrona no misintona ny dingana, mifidiana iray.',
        'Tsy maintsy mihinana ianao raha misy vatonao afaka. Raha tsy misy, dia dingana iray tsy mihinana (paika) no atao.',
      ],
    },
    chooseOne: 'Mifidiana iray.',
    chains: {
      title: 'Ny rojo',
      text: [
        'Afaka manohy ny vato avy nihinana, raha mbola mihinana isaky ny dingana. Tsy mahazo mandeha indroa misesy amin’ny zotra iray izy, na miverina amin’ny teboka efa nisy azy tamin’io fandeha io. Afaka mijanona ianao isaky ny dingana.',
      ],
    },
    end: {
      title: 'Ny fiafarana',
      text: [
        'Mandresy ianao raha lany ny vaton’ny ankilany, na tsy afa-mifindra izy. Sahala raha miseho fanintelony ny toe-bato iray ka olona iray ihany no mandeha, na rehefa lasa ny fandeha 50 avy tsy nisy nihinana.',
      ],
    },
    dimy: 'Mitovy ny fitsipika, fa teboka 5 amin’ny 5 ny fafana, ary vato 12 avy. Fohy kokoa ny lalao.',
    telo: 'Mifandimby mametraka vato 3 avy. Avy eo mifandimby mamindra vato iray manaraka tsipika. Tsy misy mihinana. Mandresy izay mahazo 3 mahitsy, na manakana ny ankilany tsy hifindra.',
  },
  puzzles: {
    title: 'Ankamantatra fanorona',
    answers: 'Valiny',
    theme: 'Lohahevitra',
    anyTheme: 'Lohahevitra rehetra',
    difficulty: 'Hasarotana',
    difficulties: { easy: 'Moramora', middling: 'Antonony', hard: 'Sarotra' },
    howMany: 'Isan’ny ankamantatra',
    set: 'Laharan’ny andiany (ovay raha mila hafa)',
    setNumber: (number: number) => `Andiany ${number}`,
    withAnswers: 'Miaraka amin’ny valiny, amin’ny pejy manokana',
    pupil: 'Anarana:',
    task: 'Anjaran’ny Fotsy. Tadiavo ny fandeha tsara indrindra, dia asio zana-tsipìka na soraty eo amin’ny tsipika. Ohatra, b2-c2A-c3W: avy eo b2 ho eo c2 manindrona (A), avy eo ho eo c3 misintona (W).',
    key: 'Ny zana-tsipìka no fandehan’ny Fotsy, ary ny vato misy marika no laniny. Marina koa ny rojo hafa mamela toe-bato mitovy. Ao anaty fononteny ny mety ho tohiny, ka ny Mainty no manomboka.',
  },
  certificate: {
    title: 'Mari-pankasitrahana',
    awardedTo: 'atolotra an’i',
    usualDeed: 'noho ny nianarany nilalao fanorona',
    date: 'Daty',
    signature: 'Sonia',
    names: 'Anarana iray isaky ny andalana. Avelao ho foana raha hosoratana tanana.',
    deed: (most: number) => `Ny antony (tarehin-tsoratra ${most} fara fahabetsany)`,
    pages: (count: number) => `Pejy ${count} no hatonta.`,
    longName: (line: number, most: number) =>
      `Ny anarana eo amin’ny andalana ${line} dia mihoatra ny tarehin-tsoratra ${most}.`,
    manyNames: (most: number) => `Mihoatra ny ${most} ny anarana. Zarazarao ny fanontana.`,
  },
  club: {
    pairings: 'Fifanandrinana',
    board: 'Fafana',
    result: 'Vokatra',
    final: 'Filaharana farany',
    during: (round: number) => `mandritra ny fihodinana ${round}`,
    after: (round: number) => `aorian’ny fihodinana ${round}`,
    place: 'Toerana',
    won: 'Nandresy',
    drawn: 'Sahala',
    lost: 'Resy',
    forWinners: 'Mari-pankasitrahana ho an’ny telo voalohany',
    forAll: 'Mari-pankasitrahana ho an’izay nilalao rehetra',
    certificatesLater: 'Azo atonta ny mari-pankasitrahana rehefa tapitra ny fifaninanana.',
    placed: (place: number, players: number, isShared: boolean) =>
      `noho ny laharana ${['voalohany', 'faharoa', 'fahatelo'][place - 1]}${isShared ? ' iombonana' : ''} tamin’ny mpilalao ${players} tao amin’ny fifaninanana`,
    tookPart: 'noho ny nandraisany anjara tamin’ny fifaninanana',
  },
};
