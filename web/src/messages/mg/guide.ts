import { guide as early } from './introduction';

export const guide = {
  ...early,
  play: 'Alefaso ity ohatra ity',
  toIntroduction: 'Hilalao ny fampidirana',
  lead: 'Lalaom-pirenena malagasy ny fanorona. Roa minitra dia hay ny fitsipiny. Ny mahita ny tsipiny no ela, ary izay no tena fahaizana.',
  toLessons: 'Mianara eo amin’ny fafana',
  hardStart:
    'Sarotra ho an’ny Fotsy ny fiaingana. Raha samy milalao tsara, dia mihoatra vato dimy eo ho eo ny Mainty aorian’ny fanombohana, ka resy aloha ny ankamaroan’ny vao mianatra. Tsy milalao tsara anefa ny solosaina, ary azo ianarana ny fahadisoany.',
  toCourse: 'Ny fandresenao dimy voalohany',
  stonesAtLeft:
    'Mihodina hameno ity efijery ity ny fafana, ka ankavia no iaingan’ny vatonao. Azo ovaina ao amin’ny pejy Ianao izany.',
  stonesAtBottom:
    'Ambany no iaingan’ny vatonao. Ao amin’ny pejy Ianao no ahodinana ny fafana hameno efijery mitsangana.',
  levels: { streak: 'Andiany', depth: 'Dingana tsinjony', careless: 'Fandeha kitoatoa' },
  sections: {
    board: {
      title: 'Ny fafana',
      text: [
        'Samy manana vato 22 ny roa tonta. Ianao no Fotsy, sady mandeha voalohany. Ny dingana dia famindrana vato iray manaraka tsipika ho eo amin’ny teboka banga akaiky.',
        'Ny lakabe, ireo lavaka lehibe, dia manana tsipika mitongilana sy zotra hatramin’ny 8. Ny teboka malemy kosa, 4 raha be.',
        'Mandresy ianao raha lany ny vaton’ny solosaina, na tsy afa-mifindra izy.',
      ],
    },
    captures: {
      title: 'Manindrona sy misintona',
      text: [
        'Manindrona ianao raha manatona mahitsy ny vaton’ny fahavalo, ary misintona raha miala mahitsy aminy. Samy mahalany azy ireo, mbamin’ny andalana tsy tapaka ao aoriany.',
        'Tsy maintsy mihinana ianao raha misy vatonao afaka. Raha sady manindrona no misintona ny dingana, dia mifidy ianao. Raha tsy misy hohanina, dia manao paika.',
      ],
    },
    chains: {
      title: 'Ny rojo sy ny fijanonana',
      text: [
        'Afaka manohy ny vato avy nihinana, raha mbola mihinana isaky ny dingana: rojo izany. Ao anatin’ny fandeha iray, tsy mahazo mamerina zotra na teboka efa nolalovany izy.',
        'Afaka mijanona ianao isaky ny dingana. Alohan’ny hanohizana, jereo izay hisy ny vatonao sy izay hisokatra. Mijanòna eo amin’ny lakabe raha azo atao: zotra 8, fa tsy 4, no andosirana na amelezana.',
      ],
    },
    openings: {
      title: 'Ny fanombohana telo',
      text: [
        'Ny afovoany ihany no banga, ka 3 ny fanombohana. Samy mihinana vato 2 ary tsy mitohy. Na iza na iza fidinao, 3 raha be no lanin’ny dingana iray mamaly azy.',
        'Fifanakalozana haingana ny fanombohana. Ny hielanelanan’ny vatonao aorian’izay no zava-dehibe, mihoatra ny fandeha voalohany na ny habetsahan’ny lany.',
      ],
    },
    seeing: {
      title: 'Ny andalana sy ny banga',
      text: [
        'Lasibatra iray ny vato mifanila amin’ny tsipika iray. Lany tsirairay kosa ny vato misy banga manelanelana.',
        'Ambeno ny teboka amin’ny tendron’ny andalanao. Raha banga izy, dia eo no tonga ny manindrona; raha misy vaton’ny fahavalo, dia eo no miainga ny misintona. Toa mihemotra fotsiny ny misintona.',
        'Mamela banga sy mameno banga ny dingana tsirairay. Jereo ny tsipika mandalo amin’ny teboka ialanao sy ny teboka idiranao.',
      ],
    },
    forcing: {
      title: 'Manery hihinana',
      text: [
        'Tsy maintsy mihinana koa ny solosaina. Mahafoiza vato iray, dia ianao no mifidy izay hipetrahan’ny vatony.',
      ],
    },
    computer: {
      title: 'Ny fisainan’ny solosaina',
      text: [
        'Mitsinjo dingana vitsivitsy izy ary manisa vato, sady somary tia lakabe. Isaina avokoa ny dingana ao amin’ny rojo, ka mandany ny fitsinjovany ny rojony: jamba indrindra izy rehefa manomboka rojo lava.',
        'Tsy manapaka rojo mihitsy izy. Asio vato tokana hohaniny farany, dia hanaraka ny jono ho eo amin’ny tsipikanao izy.',
        'Indraindray izy manao fandeha kitoatoa. Manomboka amin’ny andiany 4, tsy mitombo intsony ny tsinjony, fa io kitoatoa io ihany no miova.',
      ],
    },
    streak: {
      title: 'Ny andiany sy ny dingana faha-300',
      text: [
        'Ny fandresenao misesy no andiany. Manapaka azy ny sahala, toy ny faharesena ihany. Tsy misy famerenana na soso-kevitra, ary mitohy ihany ilay lalao na havaozina aza ny pejy.',
        'Mifarana amin’ny dingana faha-300 ny lalao; isaina ny an’ny roa tonta sy ny dingan’ny rojo rehetra. Ny be vato no mandresy. Raha mitarika ianao amin’ny farany, mipariaha ary miandrasa.',
      ],
    },
    controls: {
      title: 'Rantsantanana sy kitendry',
      text: [
        'Tsindrio ny vato avy eo ny teboka, na tariho ho eo izy. Avelao eo amin’io teboka io ny rantsantanana na ny totozy, dia hita izay hohanin’ilay dingana.',
        'Misy marika kely ny teboka tratran’ny vato iray ihany: tsindrio indray mandeha dia vita ilay dingana. Tsindrio ny fafana raha hanafaingana ny dingan’ny mpifanandrina.',
        'Amin’ny kitendry: Tab mankany amin’ny fafana, zana-tsipìka mifindra, Enter mifidy, Esc manafoana. Tab indray raha hanoratra dingana, oh. e2 e3.',
      ],
    },
  },
  captions: {
    start: 'Ny fiandohana. Ny afovoany, e3, ihany no banga.',
    approach: 'Mihinana 3 ny manindrona. Voaro ny vato ao ankoatry ny banga.',
    withdrawal: 'Mihinana ireo vato 2 ilaozany ny misintona.',
    choice: 'Dingana iray, fomba roa: 3 raha manindrona, 2 raha misintona.',
    chain: 'Mihinana 4 ny rojo misy dingana 3, amin’ny zotra telo.',
    stopEarly: 'Voaro raha mijanona eo f4. Mihinana 1 fanampiny ny e3, saingy lany izy 3.',
    leftOpening: 'Avy eo d2. Manana dingana mihinana 5 ny Mainty, sy rojo hatramin’ny vato 6.',
    straightOpening: 'Avy eo e2. Manana dingana mihinana 2 ny Mainty, sy rojo hatramin’ny vato 4.',
    rightOpening: 'Avy eo f2. Manana dingana mihinana 5 ny Mainty, sy rojo hatramin’ny vato 6.',
    row: 'Raha milahatra, lanin’ny dingana iray izy 4.',
    staggered: 'Raha mielanelana, 1 ihany no lany.',
    sacrifice: 'Avelan’ny Fotsy hohanina ny g1. Voatery mihinana ny Mainty, dia lany izy 3.',
    bait: 'Jono ny vato eo e5. Mihinana azy ny solosaina, tonga eo c3, dia lany izy 3.',
  },
};
