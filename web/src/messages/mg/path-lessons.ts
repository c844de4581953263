export const pathLessons = {
  'telo-placing': {
    title: 'Telo mahitsy',
    tasks: [
      [
        'Mametraka vato telo ny andaniny avy, ary mandresy izay mahitsy. Tsindrio ny teboka mandresy.',
        'Mitsivalana, mitsangana na mitongilana: samy mandresy avokoa.',
      ],
      [
        'Efa roa mahitsy ny an’ny Mainty. Apetraho ny vatonao roa farany, ka aza resy.',
        'Voasakana izy roa. Alohan’ny handeha, jereo foana ny roan’ny ankilany.',
      ],
    ],
  },
  'telo-stepping': {
    title: 'Mamindra ho mahitsy',
    tasks: [
      [
        'Rehefa voapetraka daholo, mifindra manaraka tsipika ho amin’ny teboka foana akaiky ny vato. Ataovy mahitsy ny anao.',
        'Tsipika efatra no mandalo eo afovoany. Izay mitana azy no be fomba andresena.',
      ],
      [
        'Mandrese lalao manontolo amin’ny mpifanandrina tsy diso. Misy teboka iray tsara indrindra anombohana.',
        'Afaka mandresy foana ny Fotsy raha eo afovoany. Sahala ny zoro, ary resy ny sisiny.',
      ],
    ],
  },
  dimy: {
    title: 'Mihinana',
    tasks: [
      [
        'Ny mihinana vato no andresena amin’ny Dimy. Manatòna mahitsy ny mainty roa, dia lany izy roa.',
        'Manindrona izany. Tsy maintsy mihinana raha misy hohanina.',
      ],
      [
        'Mihinana koa ny mihataka mahitsy. Mihinàna 2 fara fahakeliny.',
        'Misintona izany. Mandresy ianao rehefa lany ny vato rehetra.',
      ],
    ],
  },
  directions: {
    title: 'Rojo miverin-jotra',
    tasks: [
      [
        'Mahazo mihinana indray ny vato vao nihinana, fa tsy amin’ny zotra vao nalehany. Hano izy 3.',
        'Indroa ianao nanaraka zotra iray, nivily teo anelanelany. Raran’ny fitsipika an-trano izany.',
      ],
      [
        'Mahazo miolaka ny rojo, fa tsy miverina amin’ny teboka efa nalehany. Hano izy 4.',
        'Ny zotra farany ihany no mihidy, ka mety ho lava kokoa ny rojo.',
      ],
    ],
  },
  tsivy: {
    title: 'Ny fafana lehibe',
    tasks: [
      [
        'Tsy mitovy amin’ny lalao andiany ny laharana afovoany, ary dimy ny fandeha voalohany. Mandehana amin’izay mihinana 2.',
        'Samy manana anarana: vakiloha avy amin’ny e2, havanana avy amin’ny f2, ary havia avy amin’ny d2.',
      ],
      [
        'Tsy isaina ny vato eto: ny mandany azy no mandresy. Mihinàna 6 indray mandeha.',
        'Tsy ampy ny mitarika. Sahala raha miverina intelo ny toe-bato, na fandeha 50 avy tsy misy mihinana.',
      ],
    ],
  },
  'vela-eating': {
    title: 'Vela: ny mihinana',
    tasks: [
      [
        'Resy ianao teo, ka ianao no mihinana. Manatòna ny laharana, dia jereo izay laninao.',
        'Ny vato akaiky indrindra ihany no hanina, tsy misy rojo. Resy ny mpihinana raha tsy misy hohaniny.',
      ],
      [
        'Vato 6 ny an’ny Mainty, ary mahazo mihinana izy rehefa 5. Mihinàna ka aza amelana hohaniny.',
        'Ny fihinanana farany no mampidi-doza. Manomboka eto, ny fitsipika mahazatra no arahina.',
      ],
    ],
  },
  'vela-giving': {
    title: 'Vela: ny manome',
    tasks: [
      [
        'Nandresy ianao, ka tsy mihinana fa tsy maintsy manome. Andramo ny a2 mankany a3, avy eo izay manome.',
        'Manome vato iray isaky ny mandeha ianao, fa ianao no mifidy azy sy izay alehan’ny mpihinana.',
      ],
      [
        'Vato 6 ny anao, ary mahazo mihinana ianao rehefa 5. Omeo ny mety, dia mandrese avy eo.',
        'Izany no haitraitran’ny mpanome: fandrika ny fanomezana farany.',
      ],
    ],
  },
  'two-one': {
    title: 'Roa amin’ny iray',
    tasks: [
      [
        'Miaro tsy misy diso ny Mainty. Hano ny vatony farany, na dia ahafoizana iray aza.',
        'Ny fihinanana an-tery dia mety hitarika ny vato farany ho eo an-tsipikanao.',
      ],
      [
        'Atoseho ho any an-tsisiny ilay vato, ary esory ny lalany azo antoka.',
        'Tsy mahazo tsy mandeha, ka very ny vato tsy manan-dalana azo antoka.',
      ],
    ],
  },
  'three-one': {
    title: 'Telo amin’ny iray',
    tasks: [
      [
        'Manana vato azo afoy ianao. Mandrese, ary aza avela hihinana roa ny Mainty.',
        'Ny vato azo afoy dia ahazoana mametraka ny Mainty eo amin’izay tianao.',
      ],
      [
        'Mifanila ny vatonao roa, ary akaiky ny Mainty. Mandrese.',
        'Rehefa mitarika be toy izao, ny laharana sy ny rojo no atahorana.',
      ],
    ],
  },
  'three-two': {
    title: 'Telo amin’ny roa',
    tasks: [
      [
        'Fandeha iray ihany no mitana ny fandresena. Tadiavo, dia farano ny lalao.',
        'Raha mihoatra iray ianao, mahasoa ny mifanakalo raha famaranana azo resena no sisa.',
      ],
      [
        'Mitadiava fifanakalozana mamela roa amin’ny iray, dia mandrese.',
        'Alohan’ny hifanakalo, jereo izay hisy ny vato sisa.',
      ],
    ],
  },
  holding: {
    title: 'Mitana sahala',
    tasks: [
      [
        'Latsaka iray ianao, nefa sahala ny lalao. Tano izany mandritra ny fandeha 3.',
        'Lalana iray azo antoka isaky ny fandeha no ilain’ny miaro.',
      ],
      [
        'Tery ny vatonao. Tano ny sahala mandritra ny fandeha 4.',
        'Tohizo izany, dia ho sahala noho ny famerimberenana na ny fandeha 50 avy tsy misy mihinana ny lalao.',
      ],
    ],
  },
};
