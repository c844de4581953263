// A class list, as a spreadsheet or a person saves it, gives the same pupils, or asks, or says why not.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { importSource } from '../support/source.js';

const source = await importSource(
  'data/school/class-list.ts',
  'data/school/class-list-file.ts',
  'data/school/class-list-match.ts',
  'data/school/class-list-workbook.ts',
  'core/calls.ts',
  'core/study.ts',
);
source.setStudy(
  await source.startWasm(new WebAssembly.Module(readFileSync('build/wasm/study.wasm'))),
);
const { entriesOf, likelyTables, matchWithClass, readListFile, tableOf } = source;

const sample = (name) => readFileSync(`tests/data/class-lists/${name}`);
const sheetsOf = (bytes) => readListFile(new Blob([bytes]), async () => source);
const tablesOf = async (bytes) => likelyTables((await sheetsOf(bytes)).map(tableOf));
const namesIn = (table, layout = table.layout) =>
  entriesOf(table, layout)
    .filter(({ omission }) => !omission)
    .map(({ name }) => name);

async function assertGives(bytes, names) {
  const tables = await tablesOf(bytes);
  assert.deepEqual(
    tables.map((table) => [table.isSure, namesIn(table)]),
    [[true, names]],
  );
  const doubted = entriesOf(tables[0], tables[0].layout).filter(({ doubt }) => doubt);
  assert.deepEqual(doubted, []);
}

const REGISTER = [
  'RAKOTO Jean',
  'RASOA Hélène',
  'RANDRIANAMPOINIMERINA Hery Nomenjanahary',
  'RAKOTO Jean',
  "N'DIAYE Marie-Ange",
];
const CSV = String(sample('register.csv'));
const ROWS = CSV.trim()
  .split('\n')
  .map((line) => line.split(','));
const written = (change, separator = ',') =>
  ROWS.map((row, index) => change(row, index).join(separator)).join('\n');
const same = (row) => row;
const lines = (write) => REGISTER.map((name, index) => write(name, index + 1)).join('\n');
const HEADINGS = `${ROWS[0]}\n`;

const SAVED_AS = {
  commas: CSV,
  'French Excel': Buffer.from(
    written(same, ';').replaceAll('.', ',').replaceAll('\n', '\r\n'),
    'latin1',
  ),
  'Excel’s Unicode text': Buffer.from(`\ufeff${written(same, '\t')}`, 'utf16le'),
  'a byte order mark, and a line that names the separator': `\ufeffsep=;\n${written(same, ';')}`,
  'an old Mac’s line ends, and accents apart': CSV.replaceAll('\n', '\r').normalize('NFD'),
  'quotes after spaces': written((row) => row.map((cell) => `"${cell}"`), ', '),
  'columns in reverse': written((row) => [...row].reverse()),
  'titles, a total and a signature': `EPP Ambohipo\nÉlèves,5\n\n${CSV},Total,,,,63.5\n,Le directeur\n`,
  'headings again on a second page': CSV.replace('4,RAKOTO', `${HEADINGS}4,RAKOTO`),
  'numbered rows that were never filled': `${CSV}6,,,,,\n7,,,,,\n,,,,,\n`,
  'a parent’s name too': written((row, at) => [at ? `Rabe ${row[2]}` : 'Nom du père', ...row]),
  'Malagasy headings': CSV.replace('Nom,Prénoms', 'Anarana,Fanampin’anarana'),
  'one column of whole names': `N°;NOM ET PRÉNOM(S);Sexe\n${lines((name, n) => `${n};${name};M`)}`,
  'a whole name beside its parts': written(([, a, b], at) => [
    at ? `${a} ${b}` : 'Name',
    at ? b : 'First name',
  ]),
  'no headings': lines((name, n) => `${n},${name},F,2015-03-0${n}`),
  'a table in Markdown': `| Pupil | Age |\n|---|---|\n${lines((name) => `| ${name} | 10 |`)}`,
  'columns lined up with spaces': lines((name, n) => `${n}   ${name.padEnd(44)}M   12/03/2015`),
  'bare lines': lines(same),
  'lines with gaps and odd spaces': lines((name) => ` \u200e${name.replace(' ', '\u00a0')} \n`),
  'numbered lines under a title': `Ambohipo atsimo\n${lines((name, n) => `${n}${['.', ')', ' -'][n % 3]} ${name}`)}`,
  'bullets under a title': `Lisitry ny mpianatra\n${lines((name) => `• ${name},`)}`,
  'quoted names with commas': `Name\n${lines((name) => `"${name.replace(' ', ', ')}"`)}`,
  'a French register’s headings': CSV.replace('Nom,Prénoms', 'Nom de naissance,Prénom usuel'),
  'given names that are numbered': written((row, at) => [...row, at ? 'Luc' : 'Prénom 2']).replace(
    'Prénoms',
    'Prénom 1',
  ),
  'boys and girls, headed and counted': `${CSV.replace('\n', '\n,LAHY\n').replace('4,R', ',VAVY\n4,R')},G,2\n,F,3\n,Isa : 5`,
  'lines copied from a PDF': lines((name, n) => `0${n} ${name} F 1${n}/03/2015 à Itaosy`),
  'the sex in brackets': lines((name, n) => `${n}- ${name} (G)`),
  'one line': `CM2 : ${REGISTER.slice(0, -1).join(', ')} et ${REGISTER.at(-1)}.`,
  'an Excel workbook': sample('register.xlsx'),
};

for (const [way, bytes] of Object.entries(SAVED_AS))
  test(`the same class, namesakes and all: ${way}`, () => assertGives(bytes, REGISTER));

test('an English list puts the given name first, whatever the order of its columns', async () => {
  await assertGives('last_name,FirstName\nRakoto,Jean', ['Jean Rakoto']);
  await assertGives('Surname,Middle name,Name\nRakoto,Paul,Jean\nBe,,Soa', [
    'Jean Paul Rakoto',
    'Soa Be',
  ]);
});

test('columns that could be read two ways are asked about', async () => {
  const joined = ['Rakoto Jean', 'Rasoa Be'];
  for (const [text, guess] of [
    ['Rakoto,Jean\nRasoa,Be', joined],
    ['Name\nRakoto, Jean\nRasoa, Be', joined],
    ['N°;Nom;N°;Nom\n1;Soa;3;Koto\n2;Be;;', ['Soa', 'Be', 'Koto']],
    ['Rakoto, Jean', ['Rakoto Jean']],
    ['N°;Nom et prénoms;;Sexe\n1;Rakoto;Jean;G\n2;Rasoa;Be;F', joined],
    ['Nom;Prénom de baptême\nRakoto;Jean\nRasoa;Be', joined],
    ['N°;Nom;Prénom;N°;Nom;Prénom\n1;Rakoto;Jean;2;Rasoa;Be', joined],
    ['Soa, Be, Koto', ['Soa', 'Be', 'Koto']],
    ['Nom,Village\n,Ambohipo\n,Ankatso', ['Ambohipo', 'Ankatso']],
  ]) {
    const [table] = await tablesOf(text);
    assert.deepEqual([table.isSure, namesIn(table)], [false, guess], text);
  }
  const [table] = await tablesOf('Soa,Ambohipo\nKoto,Ankatso');
  assert.deepEqual(namesIn(table, { columns: [0], apart: false }), ['Soa', 'Koto']);
});

test('a line that is left out or doubted keeps its number, and has the reason', async () => {
  const entries = async (text) => {
    const [table] = await tablesOf(text);
    return entriesOf(table, table.layout).map((entry) => Object.values(entry).join(' '));
  };
  assert.deepEqual(await entries('Ambohipo\n\nSoa\nKoto, Be\nClasse de CM2\n007\nHÃ©ry\nSoa 2'), [
    '1 Ambohipo mayBeTitle',
    '3 Soa',
    '4 Koto, Be oddSigns',
    '5 Classe de CM2 caption',
    '6 007 noName',
    '7 HÃ©ry oddSigns',
    '8 Soa 2',
  ]);
  assert.deepEqual(await entries('N°,Nom,Sexe\n1,Soa,F\n2,,M\n3,Be,M\n,Mme Rasoa,'), [
    '2 Soa',
    '3 2 M noName',
    '4 Be',
    '5 Mme Rasoa unlikeOthers',
  ]);
  assert.deepEqual(await entries('1. MAITRE Paul\n2. Soa - Be - Koto\n3. Isa'), [
    '1 MAITRE Paul mayBeTitle',
    '2 Soa - Be - Koto mayBeSeveral',
    '3 Isa',
  ]);
});

test('a workbook with two classes offers both', async () => {
  const tables = await tablesOf(sample('two-classes.xlsx'));
  assert.deepEqual(
    tables.map((table) => [table.name, namesIn(table)]),
    [
      ['CM2 A', REGISTER],
      ['CM2 B', ['Rabe Soa', 'Rabe Koto']],
    ],
  );
});

test('what is no list is refused with its cause', async () => {
  for (const [bytes, fault] of [
    [readFileSync('web/public/icon-192.png'), 'notList'],
    ['%PDF-1.7\nSoa', 'notList'],
    ['{\\rtf1\\ansi Soa}', 'notList'],
    ['<html><table><tr><td>Soa', 'notList'],
    [zipSync({ 'word/document.xml': Buffer.from('<document/>') }), 'notList'],
    [sample('register.xlsx').subarray(0, 2000), 'notList'],
    [zipSync({ 'xl/workbook.xml': new Uint8Array(5 << 20) }), 'tooLarge'],
    [zipSync({ 'xl/sheet.xml': Buffer.from('<c r="B1048576"><v>1</v></c>') }), 'tooLarge'],
    [new Uint8Array(5 << 20), 'tooLarge'],
    ['Soa\n'.repeat(1001), 'tooLong'],
    ['\n'.repeat(1 << 20), 'tooLong'],
  ])
    assert.deepEqual(await sheetsOf(bytes), { fault });
  assert.deepEqual(await sheetsOf('Soa\n"Koto\nBe'), { fault: 'openQuote', line: 2 });
  const offline = () => Promise.reject(new Error('offline'));
  assert.deepEqual(await readListFile(new Blob([sample('register.xlsx')]), offline), {
    fault: 'noReader',
  });
  for (const empty of ['', '\n \n', HEADINGS]) assert.deepEqual(await tablesOf(empty), []);
});

test('a list that is given again matches each pupil once', () => {
  const { known, absent } = matchWithClass(
    ['Soa', 'HELENE Rasoa', 'Soa', 'Paul Jean', 'Jean Paul', 'Soa', 'Koto'],
    ['Rasoa Hélène', 'Soa', 'Soa (2)', 'Jean Paul', 'Be'],
  );
  assert.deepEqual([[...known].sort(), absent], [[0, 1, 2, 4], ['Be']]);
});
