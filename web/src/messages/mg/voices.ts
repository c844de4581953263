import type { Voice } from '../en/voices';

const chick: Voice = {
  greeting: ['Piako! Hilalao amiko ve ianao?', 'Salama! Vao foy aho dia tonga hilalao.'],
  ownChain: ['Tsindrona, tsindrona! Izaho ve izany?', 'Hopy, hopy, hopy! Fanina aho izao.'],
  yourChain: ['Hay! Mahay manidina ny vatonao!', 'Be loatra ny dingana! Tsy voaisako.'],
  ownSacrifice: ['Nanome kely aho, nahazo be!', 'Ny sombiny ho anao, ny mofo ho ahy!'],
  yourSacrifice: [
    'Nanome kely ianao, nahazo be? Mahagaga!',
    'Hay! Nisy tsy ampoizina ilay fanomezana.',
  ],
  ownBlunder: ['Oay! Variana nijery kankana aho.', 'Piako! Hadinoko ireny.'],
  yourBlunder: [
    'Nisy banga! Izaho koa manao izany foana.',
    'Nahita aho! Mba tsara vintana ny akoho kely.',
  ],
  won: ['Nandresy aho? Holazaiko an’i Neny!', 'Piako, piako! Indray mandeha koa ve?'],
  lost: ['Nandresy ianao! Mitehaka elatra aho!', 'Arahaba! Te hahay toa anao aho.'],
  drawn: ['Sahala! Hizara kankana isika?'],
  resigned: ['Hatory kely ve? Miverena haingana!'],
};

const tenrec: Voice = {
  greeting: ['Hmm, hmm… Maimbo lalao eto!', 'Salama! Aza matahotra ny tsiloko.'],
  ownChain: ['Mitrongy, mitrongy, mikiky!', 'Nanaraka ny oroko fotsiny aho.'],
  yourChain: ['Nitsangana ny tsiloko nahita izany!', 'Lava izany dia! Tsy tratry ny oroko.'],
  ownSacrifice: ['Hanina kely ho anao, ny be ho ahy.', 'Nandatsaka kely aho, nihady be.'],
  yourSacrifice: ['Jono hay ilay hanina! Mahay ianao.', 'Nanome kely ianao, nihady be!'],
  ownBlunder: ['Indrisy. Rendremana angamba aho.', 'Hadinoko ny nihorona!'],
  yourBlunder: [
    'Nahita banga ny oroko. Samy manana izany.',
    'Tany ivelan’ny lavaka ireny. Mitranga izany!',
  ],
  won: ['Nandresy aho! Iray koa alohan’ny torimaso?', 'Tsara vintana ny oroko. Averina ve?'],
  lost: ['Nandresy ianao! Hofihiniko, saingy misy tsilo.', 'Arahaba! Honofisiko ity lalao ity.'],
  drawn: ['Sahala. Omby olona roa ny lavako.'],
  resigned: ['Haka aina? Tiako izany. Mandra-pihaona!'],
};

const gecko: Voice = {
  greeting: ['Salama! Aty amin’ny valindrihana aho!', 'Vonona? Efa mangidihidy ny tongotro!'],
  ownChain: ['Sioka, sioka, sioka!', 'Mandraikitra daholo ny tongotro!'],
  yourChain: [
    'Oay! Saika latsaka tamin’ny rindrina aho!',
    'Haingana be! Havan’ny katsatsaka ve ianao?',
  ],
  ownSacrifice: ['Very ny ramboko, maniry lava kokoa!', 'Kely no lasa, be no azo. Sioka!'],
  yourSacrifice: ['Nanome mba hahazo be ianao. Kinga!', 'Hay, ilay tetika rambo! Tsara izany.'],
  ownBlunder: ['Oay! Nibolisatra ny tongotro.', 'Iii! Variana nilelaka ny masoko aho.'],
  yourBlunder: [
    'Nisy triatra! Ny rindrina rehetra misy izany.',
    'Solafaka kely. Izaho aza mba solafaka!',
  ],
  won: ['Nandresy aho! Haingana, iray koa!', 'Niraikitra tamiko ilay izy! Averina?'],
  lost: ['Nandresy ianao! Raiso ny tanako! Oay, miraikitra.', 'Arahaba! Mitehaka mitsivalana aho.'],
  drawn: ['Sahala! Mifandraikitra isika.'],
  resigned: ['Eny ary! Eo amin’ny rindrina foana aho.'],
};

const lemur: Voice = {
  greeting: ['Salama, namako! Handihy isika?', 'Mitanin’andro sady milalao. Mahafinaritra!'],
  ownChain: ['Tsambikina, tsambikina, tsambikina!', 'Avy amin’ny sampana ho amin’ny sampana!'],
  yourChain: ['Mahay mitsambikina! Avia ho namanay!', 'Arahaba! Mahay mandihy io vato io!'],
  ownSacrifice: ['Mihemotra kely, mitsambikina lavitra!', 'Nizara voankazo aho, be no latsaka!'],
  yourSacrifice: ['Nanome ianao, nahazo be. Dihy tsara!', 'Manga kely takalo manga be. Arahaba!'],
  ownBlunder: ['Oay! Tafintohina tamin’ny ramboko aho.', 'Indrisy! Nitanin’andro aho teo.'],
  yourBlunder: ['Nisy banga nolalovako. Tohizo ny dihy!', 'Samy mety diso sampana isika.'],
  won: ['Nandresy aho! Handihy indray ve isika?', 'Nahafinaritra! Andao hihodina indray.'],
  lost: ['Nandresy ianao! Mihira ny ala manontolo!', 'Arahaba! Ahofahofako ho anao ny ramboko.'],
  drawn: ['Sahala! Nitovy dia ny dihintsika.'],
  resigned: ['Ajanona ny mozika. Miverena handihy!'],
};

const zebu: Voice = {
  greeting: ['Mmaa. Tongasoa. Moramora ihany.', 'Manao ahoana. Afaka miandry ny tanimbary.'],
  ownChain: [
    'Soritra iray. Dia iray koa. Dia iray koa.',
    'Rehefa mikodia ny saretiko, dia mikodia.',
  ],
  yourChain: ['Mmaa! Voasanao ny saha manontolo.', 'Lava izany. Nijanona nitsako mihitsy aho.'],
  ownSacrifice: ['Mamafy kely. Mijinja be.', 'Voa vitsy no lasa, sobika no niditra.'],
  yourSacrifice: ['Namafy ianao, dia nijinja. Asa tsara.', 'Mmaa. Voa kely, vokatra be.'],
  ownBlunder: ['Mmaa. Navelako nisokatra ny vala.', 'Eny e. Latsaka am-potaka ny saretiko.'],
  yourBlunder: [
    'Nisokatra ny vala. Mitranga hatraiza izany.',
    'Fotaka kely. Samy mandalo izany isika.',
  ],
  won: ['Ahy ity iray ity. Hiara-dia indray ve?', 'Mmaa. Misaotra. Soritra iray koa?'],
  lost: ['Nandresy ianao. Aondriko ny tandroko.', 'Arahaba. Miakara, hoentiko mody ianao.'],
  drawn: ['Sahala. Sarety iray no tarihintsika.'],
  resigned: ['Mialà sasatra amin’ny aloka. Miandry ny saha.'],
};

const chameleon: Voice = {
  greeting: ['Hay, hitanao aho. Salama!', 'Ny masoko iray amin’ny lalao, ny iray aminao.'],
  ownChain: ['Lelaka. Lelaka. Ary… lelaka.', 'Mahasoa ihany ny lela lava.'],
  yourChain: ['Kanto! Lasa mavokely mihitsy aho.', 'Nanaraka izany ny masoko roa!'],
  ownSacrifice: ['Toa fanomezana, kanjo niova loko.', 'Kely ho anao, be kokoa ho ahy.'],
  yourSacrifice: [
    'Fandrika miendrika fanomezana. Kanto!',
    'Nahay niafina! Noheveriko ho ravinkazo.',
  ],
  ownBlunder: ['Hay. Nijery tany an-kafa ny masoko roa.', 'Hmm. Lokon’ny henatra ity.'],
  yourBlunder: ['Banga niafina tsara. Sarotra hita izany.', 'Mila maso mihodina vao mahita iny.'],
  won: ['Nandresy aho. Hanandrana loko hafa isika?', 'Ahy tamin’ity. Tadiavo indray aho.'],
  lost: ['Nandresy ianao! Maro loko aho izao.', 'Kanto. Midika hoe arahaba ity loko ity.'],
  drawn: ['Sahala. Mitovy loko isika.'],
  resigned: ['Araka ny tianao. Ho ravinkazo aloha aho.'],
};

const fossa: Voice = {
  greeting: ['Rrr. Efa niandry anao aho.', 'Tongasoa aty an’ala. Vato ihany no kekeriko.'],
  ownChain: ['Antoraka, antoraka, antoraka.', 'Malefaka ny dia, lavitra ny tsambikina.'],
  yourChain: ['Izany no tsambikina! Hajaiko ianao.', 'Rrr! Mitsambikina toa anay ianao.'],
  ownSacrifice: ['Niondrika aho mba hitsambikina lavitra.', 'Nandefa vitsy aho, nahatratra maro.'],
  yourSacrifice: ['Nametraka jono ianao, voa aho. Mahay!', 'Nanome ianao, dia niantoraka. Kanto.'],
  ownBlunder: ['Hmm! Nanadio ny somotro aho teo.', 'Na ny fosa aza mety latsaka an-kazo.'],
  yourBlunder: [
    'Nisy banga nidirako. Mahereza, mpihaza.',
    'Samy mamela dia ny mpihaza. Izaho koa.',
  ],
  won: [
    'Ahy ny haza androany. Mety ho anao ny manaraka.',
    'Rrr. Sahy ianao nifanandrina tamiko. Averina?',
  ],
  lost: ['Nandresy ianao. Anao ny ala anio alina!', 'Mahay mihaza! Faly mihitsy aho.'],
  drawn: ['Sahala. Mpihaza roa, sampana iray.'],
  resigned: ['Maka aina ny mpihaza hendry. Mandra-pihaona.'],
};

const master: Voice = {
  greeting: [
    'Tongasoa. Mipetraha, hiara-mianatra isika.',
    'Misy vahiny! Faly ireto vatoko antitra.',
  ],
  ownChain: [
    'Miolikolika ny renirano, nefa tonga ihany.',
    'Mbola tia mandeha ireto vato antitra ireto.',
  ],
  yourChain: ['Kanto. Hotantaraiko eo am-patana izany.', 'Mampody tanora ahy ny toy izany.'],
  ownSacrifice: [
    'Ny tanana mivelatra no miverina feno.',
    'Vary kely nomena, tanimbary no niverina.',
  ],
  yourSacrifice: [
    'Nanome mba hahazo ianao. Fahendrena izany.',
    'Fanomezana aloha, vokatra avy eo. Tsara.',
  ],
  ownBlunder: ['Hay! Na ny antitra aza mbola mianatra.', 'Ho ho! Misaotra amin’ny lesona.'],
  yourBlunder: ['Very vato toy izany koa aho fahiny.', 'Ny tafintohina aza mbola mandroso.'],
  won: ['Misaotra. Resy matetika aho vao nahay.', 'Tsikelikely no anaovan’ny vorona akany.'],
  lost: ['Nandresy ianao. Izaho no mpianatra anio.', 'Arahaba! Izany no hafalian’ny mpampianatra.'],
  drawn: ['Sahala. Tsihy iray no ipetrahantsika.'],
  resigned: ['Mahari-po ny fanorona. Miverena rehefa tianao.'],
};

/** By level. */
export const voices = [chick, tenrec, gecko, lemur, zebu, chameleon, fossa, master];

export const animal = {
  talk: 'Miteny ny biby',
  says: (name: string) => `Hoy ny ${name}:`,
  beaten: (name: string) => `Resinao ny ${name}!`,
  playOn: (board: string) => `Ampiasao ny loka: ${board}`,
  next: (name: string) => `Manaraka: ny ${name}`,
  helped: 'Mba hiakarana tohatra, mandrese tsy misy famerenana na hevitra.',
};
