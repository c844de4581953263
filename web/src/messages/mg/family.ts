export const family = {
  guest: 'Vahiny',
  name: 'Anarana',
  choose: 'Misafidiana anarana',
  chooseLead: 'Indray mandeha ihany no misafidy. Anao foana ny lalao sy ny fandrosoanao eto.',
  yourName: 'Ny anaranao',
  rename: 'Ovay ny anarana',
  renameLead: 'Anao foana ny lalao sy ny fandrosoanao, na iza na iza anaranao.',
  useName: 'Ampiasao io anarana io',
  isPublic:
    'Hitan’ny rehetra eto amin’ity tranonkala ity io anarana io, mbamin’ny lalaony an-tserasera, ny naotiny ary ny fandresena notehiriziny. Ampy ny anaram-bositra. Tsy mila mailaka na teny miafina.',
  staysHere: 'Mijanona eto amin’ity fitaovana ity ny anarana.',
};
