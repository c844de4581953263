export const teacher = {
  teach: 'Hampianatra kilasy',
  classes: 'Ny kilasinao',
  classesLead: 'Omeo karatra ny mpianatra, omeo asa, ary jereo izay nahavita.',
  needsServer: 'Mila mpizara ny kilasy, nefa tsy manana ity pejy ity.',
  needsName: 'Misafidiana anarana aloha. An’io mpilalao io ny kilasinao.',
  onlyTeacher:
    'Ny mpampianatra ihany no mamorona kilasy eto. Raha ianao izany, sokafy ny rohin’ny mpampianatra asehon’ny terminal.',
  notKnown: 'Tsy fantatr’ity tranonkala ity ho anao intsony ity fitaovana ity. Midira indray.',
  noClasses: 'Mbola tsy manana kilasy ianao.',
  newClass: 'Kilasy vaovao',
  className: 'Anaran’ny kilasy',
  makeClass: 'Forony ny kilasy',
  manyClasses: (most: number) => `Kilasy ${most} no farany betsaka. Mamafà iray aloha.`,
  longName: (most: number) => `Tsy mihoatra ny litera ${most} ny anarana.`,
  gone: 'Voafafa ity kilasy ity, na tsy anao.',
  unreachable: 'Tsy mamaly ny mpizara. Havaozina ity pejy ity rehefa mamaly izy.',
  headcount: (count: number, here: number) =>
    count === 0 ? 'Mbola tsy misy mpianatra' : `Mpianatra ${count} · ${here} no eto`,
  parts: { work: 'Asa', pupils: 'Mpianatra', print: 'Hanonta' },
  rename: 'Ovay anarana',
  renameClass: 'Ovay ny anaran’ny kilasy',
  deleteClass: 'Fafao ny kilasy',
  deleteTitle: (name: string) => `Hofafana ve ny ${name}?`,
  deleteLead:
    'Ho voafafa ny mpianatra, ny asany ao amin’ny mpizara ary ny fifaninanana. Tsy handeha intsony ny karatra.',
  tickFirst: 'Mariho aloha ny efajoro.',
  deleteIt: 'Fafao',

  here: 'Eto izao',
  neverSeen: 'Mbola tsy niditra',
  lastSeen: (date: string) => `Hita farany ny ${date}`,
  cardsLead:
    'Miditra amin’ny karatra ny mpianatra. Tsindrio ny anarana raha hijery na hanolo ny karany.',
  noAddress:
    'Tsy tratran’ny mpianatra ity solosaina ity izao, ka misy kaody ny karatra fa tsy misy adiresy na kaody QR. Atontay amin’ny Wi-Fi an’ny kilasy raha ilaina ireo.',
  printCards: 'Atontay ny karatra',
  printUnused: (count: number) => `Atontay ny ${count} mbola tsy nampiasaina`,
  printCard: 'Atontay ny karatra',
  cardElsewhere:
    'Mbola mandeha ity karatra ity, fa tsy ato amin’ity mpitety ity ny kaodiny. Soloy izy raha hatonta eto.',
  cardsElsewhere: (count: number) =>
    `Tsy ato amin’ity mpitety ity ny kaodin’ny mpianatra ${count}. Eo amin’izay namoronana azy ihany no azo atonta ny karatra.`,
  replace: 'Soloy ny karatra',
  replaceMissing: 'Soloy ireo karatra',
  replaceTitle: (name: string) => `Karatra vaovao ho an’i ${name}?`,
  replaceLead:
    'Tsy handeha intsony ny karatra taloha, ary havoaka izay nampiasa azy. Tsy very ny asan’ny mpianatra.',
  replaceIt: 'Soloy',
  remove: 'Esory',
  removeTitle: (name: string) => `Hesorina amin’ny kilasy ve i ${name}?`,
  removeLead: 'Ho voafafa ny asan’ny mpianatra ao amin’ny mpizara, ary tsy azo averina izany.',
  card: {
    scanOrOpen: 'Alaivo sary, na sokafy',
    openShown: 'Sokafy ny adiresy asehon’ny mpampianatra,',
    andType: 'ary soraty ny kaodinao:',
    notice:
      'Hitan’ny mpampianatra raha eto ianao, ny vitanao tamin’ny asa nomena, ary ny karazana hadisoanao. Aza ampindramina ity karatra ity.',
  },

  grid: 'Izay vitan’ny tsirairay',
  pupil: 'Mpianatra',
  done: 'Vita',
  notBegun: 'Tsy natomboka',
  doneBy: (count: number, all: number) => `${count}/${all} nahavita`,
  noWork: 'Mbola tsy misy asa nomena. Hanana tsanganana eto ny asa tsirairay.',
  commonest: 'Hadisoana matetika',
  classMistake: 'Ny hadisoana matetika indrindra ao an-dakilasy',
  evidence: (times: number, count: number) => `Hadisoana ${times}, nataon’ny mpianatra ${count}`,
  noMistakes: 'Hiseho eto ny hadisoana matetika indrindra rehefa voadinika ny lalaon’ny mpianatra.',
  setLesson: 'Omeo ny lesona',
  setPuzzles: (count: number) => `Omeo ankamantatra ${count}`,
  setOn: (date: string) => `Nomena ny ${date}`,
  stillToDo: (count: number) => `Mpianatra ${count} no mbola tsy nahavita`,
  allDone: 'Nahavita daholo ny rehetra.',
  withdrawWork: 'Esory ity asa ity',
  withdrawLead: 'Hiala amin’ny tabilao sy ny lisitry ny mpianatra izy. Tsy very ny nianarany.',
  csv: {
    save: 'Alaivo ho CSV',
    // Spreadsheets in Madagascar are mostly set to French.
    separator: ';',
    finished: 'Asa vita',
    done: (title: string) => `Vita: ${title}`,
    of: (title: string) => `Amin’ny: ${title}`,
  },

  setWork: 'Hanome asa',
  setIt: 'Omeo',
  whatKind: 'Karazana inona?',
  kinds: { path: 'Lesona', puzzles: 'Ankamantatra', animal: 'Biby', collection: 'Fanangonana' },
  kindNotes: {
    path: 'Dingana amin’ny lalana. Isaina izay efa vitan’ny mpianatra.',
    puzzles: 'Ny ankamantatra voavaha manomboka izao ihany no isaina.',
    animal: 'Isaina ny fandresena tsy nisy torohevitra na famerenana, na dia taloha aza.',
    collection:
      'Havoaka amin’ny rohy izy, araka ny maha izy azy izao. Afaka manokatra azy izay manana ny rohy.',
  },
  wholeStage: 'Ireto rehetra ireto',
  noSteps: 'Mariho ny dingana iray farafahakeliny.',
  theme: 'Lohahevitra',
  howMany: 'Firy?',
  whichCollection: 'Fanangonana iza?',
  noCollections: 'Mbola tsy manana fanangonana misy toko ianao.',
  makeCollection: 'Hamorona fanangonana',
  muchWork: (most: number) => `Asa ${most} no farany betsaka. Esory aloha ny iray.`,

  handIn: 'Handray rakitra',
  files: {
    lead: 'Safidio ny rakitra notehirizin’ny mpianatra tany an-trano. Hampiana ao amin’ny tabilao ny vitany.',
    choose: 'Safidio ny rakitra',
    reading: 'Mamaky…',
    taken: (name: string, done: number, all: number) =>
      `Voaray ho an’i ${name}: asa ${done} amin’ny ${all} no vita.`,
    foreign:
      'Tsy asa notehirizin’ny mpianatra ity. Mifarana amin’ny .json ny anaran’izany rakitra izany.',
    refused: (cause: string) => `Tsy voaray: ${cause}.`,
    stranger: (name: string, className: string) =>
      `Tsy voaray: an’i ${name}, ${className}, izay tsy ato amin’ity kilasy ity.`,
    unsigned: 'Tsy milaza ny tompony ity rakitra ity. Tsy azo esorina intsony izy rehefa voaisa.',
    whose: 'An’iza ity?',
    countFor: (name: string) => `Isao ho an’i ${name}`,
  },

  startTournament: 'Hanomboka fifaninanana',
  openTournament: 'Sokafy ny fifaninanana farany',
  tournamentLead: 'Voamarika izay eto. Milalao amin’ny fafana hazo izay tsy tafiditra.',
  closesLast: 'Hofaranana ny fifaninanana teo aloha, raha mbola mitohy.',
  wholeClass: 'Ny kilasy manontolo',
  needsTwo: 'Mariho ny mpianatra roa farafahakeliny.',
  manyPlayers: (most: number) => `Mpilalao ${most} no farany betsaka amin’ny fifaninanana.`,
  startWith: (count: number) => `Atomboy amin’ny ${count}`,
};

export const classList = {
  title: 'Hanampy mpianatra',
  lead: 'Adikao avy amin’ny tabilao na tahirin-kevitra ny lisitra, ary apetaho eto. Na safidio ny rakitra: .xlsx, .csv na .txt.',
  leadAgain:
    'Soraty ny anarana vaovao, na avereno ny lisitra manontolo. Tsy misy ampidirina indroa.',
  names: 'Mpianatra iray isaky ny andalana',
  private: 'Ny anarana ihany no tehirizina, ary tsy aseho ampahibemaso mihitsy.',
  chooseFile: 'Safidio ny rakitra',
  read: 'Vakio ny lisitra',
  back: 'Hiverina',
  goOn: 'Tohizo',
  faults: {
    tooLarge: (mebibytes: number) =>
      `Mihoatra ny ${mebibytes} MiB ny ao amin’ity rakitra ity, na be loatra ny efitra. Adikao ny anarana, ary apetaho eto.`,
    tooLong: (most: number) =>
      `Mihoatra ny andalana ${most} ity lisitra ity. Ny anaran’ity kilasy ity ihany no apetaho.`,
    unreadable: 'Tsy voavaky ny rakitra. Safidio indray.',
    notList:
      'Ny rakitra .xlsx, .csv ary .txt tsy simba ihany no voavaky, fa tsy ny .ods, .xls, Word na PDF. Sokafy ny anao, adikao ny tabilao manontolo, ary apetaho eto.',
    noReader: 'Tsy azo ny mpamaky rakitra Excel. Andramo indray, na apetaho ny anarana.',
    openQuote: (line: number) =>
      `Misy farango (") diso toerana ny andalana ${line}. Esory izy, ary andramo indray.`,
    noNames: 'Tsy nahitana anarana. Mpianatra iray isaky ny andalana no soraty.',
  },
  whichSheet: 'Takelaka iza no misy ity kilasy ity?',
  whichColumns: 'Tsanganana iza no misy ny anarana?',
  columnsLead: 'Izay misy ny anaran’ny mpianatra ihany no mariho.',
  columnNumber: (number: number) => `Tsanganana ${number}`,
  column: (heading: string, samples: string) => `${heading}: ${samples}`,
  severalColumns: 'Ny tsanganana voamarika dia misy',
  joined: 'Ampahan’anarana iray',
  apart: 'Mpianatra samy hafa',
  otherColumns: 'Hisafidy tsanganana hafa',
  check: 'Hamarino ny anarana',
  checkLead: 'Ahitsio ny anarana diso, ary esory ny marika amin’izay tsy mpianatra.',
  tally: (added: number, known: number, leftOut: number) =>
    [`${added} hampiana`, known && `${known} efa ao an-dakilasy`, leftOut && `${leftOut} navela`]
      .filter(Boolean)
      .join(' · '),
  absent: (names: string) => `Tsy ato amin’ity lisitra ity, fa mijanona ao an-dakilasy: ${names}`,
  take: (name: string) => `Ampio i ${name}`,
  nameOn: (line: number) => `Anarana amin’ny andalana ${line}`,
  atLine: (line: number, remark: string) => `Andalana ${line}: ${remark}`,
  remarks: {
    caption: 'Toa lohateny na fitambarany ity.',
    noName: 'Tsy nahitana anarana teo amin’ny toerany.',
    known: 'Efa ao an-dakilasy. Mariho raha mpianatra hafa izy.',
    namesake: 'Mpianatra roa no mitovy anarana. Homena laharana ny faharoa, raha tsy ovanao.',
    mayBeTitle: 'Mpianatra ve ity, sa lohateny?',
    mayBeSeveral: 'Mpianatra iray ve ity? Raha tsia, miverena ary soraty isaky ny andalana.',
    unlikeOthers: 'Tsy mitovy amin’ny hafa ity andalana ity. Mpianatra ve?',
    oddSigns: 'Misy marika tsy fahita amin’ny anarana.',
  },
  tooMany: (most: number) => `Mpianatra ${most} no farany betsaka ao an-dakilasy.`,
  add: (count: number) => `Ampio ireo ${count}`,
};
