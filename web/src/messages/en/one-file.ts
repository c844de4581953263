// The whole game in one file.

export const oneFile = {
  about:
    'The whole game in one small file, which plays with no internet. Keep it on a phone or a memory stick, and give it to anyone.',
  onlyWay: 'This page needs its network every time you open it. The file needs none.',
  download: 'Download the game',
  startsEmpty:
    'To bring your progress, export it from your History here, and import it in the file.',
  passTitle: 'Pass it on',
  passAbout:
    'This file is the whole game, and needs no internet. A copy holds none of your games or progress.',
  pass: 'Send a copy',
  saved: 'Look for the copy in your downloads. Send it by Bluetooth, a message or a memory stick.',
  progressTitle: 'Your progress',
  keeping: {
    kept: 'This browser keeps your progress, unless the window is private. It is not in the file.',
    doubtful: 'This browser may forget your progress when it closes. Export it before you leave.',
    refused:
      'This browser keeps nothing for this file. Export your progress before you close or reload it, and import it next time.',
  },
  moving:
    'If progress from the site, an older file or another device is missing, export it there and import it here.',
  needsBrowser: 'To play, open this file in a browser such as Chrome or Firefox.',
  damaged: 'This file is cut short or damaged. Copy it again.',
  noLinks: 'This file has no links to send. Games by link are played on the site.',
};
