import type * as english from '../en/projector';

export const projector: typeof english.projector = {
  open: 'Asehoy amin’ny projecteur',
  hostPage: 'Hitantana ny anarana',
  title: 'Andao hilalao',
  joinWifi: 'Midira amin’ny Wi-Fi misy ity solosaina ity.',
  mobileData: 'Vonoy ny données mobiles. Tsy ilaina ny internet.',
  scan: 'Vakio ny kaody, na soraty ao amin’ny navigateur ity:',
  signIn: 'Midira amin’ny karatrao.',
  fullScreen: 'Efijery feno',
  otherAddress: 'Raha tsy tafiditra ny mpianatra, andramo tambajotra hafa',
  kinds: {
    hotspot: 'Hotspot',
    wifi: 'Wi-Fi',
    cable: 'Tariby',
    other: 'Hafa',
    virtual: 'VPN na virtoaly',
  },
  outOfReach:
    'Mety tsy ho tratry ny mpianatra io adiresy io. Alefaso ny hotspot Wi-Fi amin’ity solosaina ity, na midira amin’ny Wi-Fi-n’ny sekoly.',
  looking: 'Mitady ny adiresin’ny mpizara…',
  noNetwork:
    'Tsy mifandray amin’ny tambajotra ity solosaina ity. Alefaso ny hotspot Wi-Fi, na midira amin’ny Wi-Fi-n’ny sekoly. Hiseho eto ny adiresy avy eo.',
  notListening:
    'Tsy afaka miditra amin’ity kopian’ny lalao ity ny mpianatra. Mba hanokafana azy ho an’ny kilasy, alefaso: fanorona serve --classroom',
};

export const teacherLink: typeof english.teacherLink = {
  title: 'Pejin’ny mpampianatra',
  name: 'Mpampianatra',
  opening: 'Manokatra ny kilasinao…',
  faults: {
    stale:
      'Efa tranainy na tsy feno ity rohy ity. Misy vaovao isaky ny alefa ny kilasy: sokafy ilay rohy hita ao amin’ny varavarankeliny izao.',
    mustWait: 'Be loatra ny rohy diso nandramana teto. Miandrasa iray minitra, dia andramo indray.',
    unreachable: 'Tsy mamaly ny kilasy. Jereo raha mbola misokatra ny varavarankeliny.',
    noClassroom: 'Tsy kilasy ity mpizara ity. Ajanony, dia alefaso: fanorona serve --classroom',
    tooMany:
      'Tsy mahazaka mpilalao fanampiny ity navigateur ity. Esory ny iray ao amin’ny Ianao, Mpilalao, dia sokafy indray ny rohy.',
    notStored:
      'Tsy afaka mitahiry ny mpilalaonao ity navigateur ity: feno na voasakana ny fitehirizany.',
  },
};
