import { LEVELS, type Side } from '../../terms';
import { sides } from './coach';

export const telo = {
  place: (side: Side) => `Mametraka vato ny ${sides[side]}. Tsindrio ny teboka foana.`,
  step: (side: Side) => `Mamindra vato ny ${sides[side]}, mba hahazo telo mahitsy.`,
  placeHere: 'apetraho eto',
  level: (level: number) =>
    level === 1
      ? 'Mahita ny azy, fa tsy mahita ny anao.'
      : level < LEVELS
        ? `Mitsinjo fandeha ${level} mialoha.`
        : 'Tsy diso mihitsy. Ny Fotsy manomboka eo afovoany ihany no maharesy azy.',
};

export const match = {
  nameOf: (side: Side) => `Anaran’ny ${sides[side]}`,
  player: (number: number) => `Mpilalao ${number}`,
  wins: (name: string) => `Mandresy i ${name}`,
  handicap: 'Vela',
  eats: (eater?: Side) => (eater ? `${sides[eater]} mihinana` : 'Tsy misy'),
  vela: (number: number) => `Vela faha-${number}`,
  owed: 'Tsy isaina ny vela, ary averina mandra-pandresin’ny mpihinana.',
  paid: (velas: number) => `Voaloa ny trosa, tamin’ny vela ${velas}.`,
  fromHere: 'Hilalao avy eto',
  isOver: 'Efa tapitra ny lalao amin’io toe-bato io.',
};

export const tradition = {
  title: 'Ny lalao nentin-drazana',
  lead: 'Telo ny fafana any Madagasikara, nomena anarana araka ny tsipiny telo, dimy ary sivy. Mitovy amin’ny lalao andiany ny fihinanana.',
  sections: {
    telo: {
      title: 'Fanoron-Telo',
      text: [
        'Mifandimby mametraka vato telo ny roa tonta, dia mamindra azy manaraka ny tsipika. Tsy misy mihinana. Mandresy izay mahazo telo mahitsy, na dia mbola mametraka aza.',
      ],
    },
    dimy: {
      title: 'Fanoron-Dimy',
      text: [
        'Ny lalao feno amin’ny fafana 5 amin’ny 5, vato 12 avy. Fohy kokoa izy, ary tsara ianarana ny fihinanana.',
      ],
    },
    tsivy: {
      title: 'Fanoron-Tsivy',
      text: [
        'Ity no lalao nentin-drazana. Zavatra telo no mampiavaka azy amin’ny fitsipika an-trano. Hafa ny filaharana eo afovoany. Mahazo mamerina zotra ny rojo, fa tsy indroa misesy. Ary tsy isaina ny vato: tsy maintsy laniana na tampenana.',
        'Mba hifarana ny lalao, sahala eto rehefa miseho fanintelony ny toe-bato iray, na aorian’ny fandeha 100 tsy misy mihinana.',
      ],
    },
    openings: {
      title: 'Ny fanombohana dimy',
      text: [
        'Samy manana ny anarany ny fandeha voalohany. Voaporofo fa sahala ny havanana sy ny kobaka fohy. Tsy misy amin’izy dimy azon’ny Fotsy antoka handresena.',
      ],
    },
    vela: {
      title: 'Ny vela',
      text: [
        'Aorian’ny faharesena ny vela: ny resy no mpihinana sady mandeha voalohany. Vato iray isaky ny fandeha no haniny, tsy misy rojo, ary resy izy raha tsy misy hohanina. Tsy mihinana ny ankilany, ary tsy maintsy mamela hohanina raha azony atao.',
        'Rehefa vato 5 sisa ny an’ny ankilany, dia miverina ny fitsipika mahazatra. Averina ny vela mandra-pandresin’ny mpihinana. Tsy manampy ny isa izy.',
      ],
    },
    history: {
      title: 'Araka ny voarakitra',
      text: [
        'Tamin’ny 1886, nanoratra momba ny lalao tao amin’ny Antananarivo Annual ny misionera W. Montgomery. Saika isan-trano no nahitany fafana, ary vatokely, vakim-bilany na tsaramaso no vato. Voalazany ny vela, izay anomezan’ny mpandresy vato 17 tsirairay.',
        'Tamin’ny 2008, namoaka porofo tamin’ny solosaina i Maarten Schadd sy namany efatra tany Maastricht fa sahala ny lalao tsy misy diso. Noporofoin’ity rindranasa ity indray izany.',
      ],
    },
  },
  wordsTitle: 'Ny tenin’ny lalao',
  glossary: {
    vato: 'ilay afindra',
    'fotsy, mainty': 'ny loko roa',
    lakabe: 'teboka misy tsipika mitongilana',
    manindrona: 'mihinana manatona',
    misintona: 'mihinana mihataka',
    paika: 'dingana tsy mihinana',
    riatra: 'ny lalao tsotra',
    vela: 'ny lalao aorian’ny faharesena',
    sahala: 'tsy misy mpandresy',
  },
};
