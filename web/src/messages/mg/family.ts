export const family = {
  guest: 'Vahiny',
  name: 'Anarana',
  choose: 'Misafidiana anarana',
  chooseLead: 'Anao foana ny lalao sy ny fandrosoanao eto.',
  yourName: 'Ny anaranao',
  rename: 'Ovay ny anarana',
  renameLead: 'Anao foana ny lalao sy ny fandrosoanao, na iza na iza anaranao.',
  useName: 'Ampiasao',
  isPublic:
    'Hitan’ny rehetra eto amin’ity tranonkala ity io anarana io, mbamin’ny lalaony an-tserasera, ny naotiny ary ny ao amin’ny Lapan-daza. Ampy ny anaram-bositra.',
  staysHere: 'Mijanona eto amin’ity fitaovana ity ny anarana.',
  anewLead:
    'Tsy fantatry ny tranonkala ho an’ny mpilalaonao intsony ity fitaovana ity. Raha manohy ianao dia hisy mpilalao vaovao, manana naoty vaovao. Mijanona ny lalao sy ny fandrosoanao.',
  guestOnSite:
    'Misafidiana anarana mba hahazoana naoty, sy hilalaovana amin’io anarana io amin’ny fitaovanao rehetra. Tsy mila mailaka na teny miafina.',
  guestHere:
    'Misafidiana anarana hanavahana ny lalaonao amin’ny an’ny hafa eto amin’ity fitaovana ity.',
  onSite: 'Io anarana io no ahitan’ny hafa anao eto amin’ity tranonkala ity.',
  onlyHere: 'Eto amin’ity fitaovana ity ihany ianao no mpilalao.',
  joinSite: 'Ho mpilalao amin’ity tranonkala ity',
  unsent: 'Mbola tsy fantatry ny tranonkala io anarana io. Halefa izy raha vao azo ifandraisana.',
  refused: (name: string) => `Tsy neken’ity tranonkala ity ny anarana “${name}”. Misafidiana hafa.`,
  withheld: (number: string) =>
    `${number} no ahitan’ny hafa anao, satria tsy nankatoavin’ny mpitantana ny anaranao.`,
  namedByHost: 'Ny mpitantana no nanome ny anaranao, ka izy ihany no afaka manova azy.',
  whoPlays: 'Iza no milalao',
  sharing: 'Mizara ity fitaovana ity',
  sharingLead: 'Samy manana ny andiany, ny fandrosoany ary ny lalaony.',
  add: 'Hanampy mpilalao',
  addIt: 'Ampio',
  addLead:
    'Manomboka vaovao izy, ary tsy miova ny anao. Raha hifandimby, tsindrio ny Ianao, dia ny anarana.',
  tooMany: (most: number) =>
    `Mpilalao ${most} no farany betsaka amin’ny fitaovana iray. Esory ny iray vao manampy hafa.`,
  cannotSwitch:
    'Tsy azo ovana ny mpilalao raha mbola feno na voasakana ny fitehirizan’ity fitaovana ity. Tsy misy very.',
  remove: 'Esory amin’ity fitaovana ity aho',
  removeTitle: (name: string) => `Esorina amin’ity fitaovana ity ve i ${name}?`,
  removeLead:
    'Ho voafafa eto ny andiany, ny fandrosoana ary ny lalaon’io mpilalao io, ary tsy azo averina.',
  noOtherCopy: 'Tsy ampitovin’ity fitaovana ity ireo. Ho very ireo raha tsy avoaka.',
  allSynced: 'Efa nampitoviana avokoa ireo, ka mitahiry kopia ny tranonkala.',
  notAllSynced: 'Mety mbola misy tsy nampitoviana. Ho very ireny raha tsy avoaka.',
  gamesGoOn: 'Manana lalao an-tserasera mbola mandeha ianao, ka mety ho resy raha miala.',
  staysOnSite:
    'Mijanona ao amin’ny tranonkala ny anarana sy ny naoty. Raha hiverina, na hamafa azy any aoriana, dia mila fitaovana hafa na ny kaody famerenana ianao.',
  exportFirst: 'Avoahy aloha ny rehetra',
  removeIt: 'Esory',
};
