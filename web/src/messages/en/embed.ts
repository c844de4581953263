// The code that puts a game or a collection into another site.
export const embed = {
  title: 'Put in a web page',
  carries:
    'Paste this code into your page. It carries the turns, the names and the comments as they are now.',
  carriesNoNames:
    'Paste this code into your page. It carries the turns and the comments as they are now.',
  follows:
    'Paste this code into your page. It shows what you last published, until you withdraw that.',
  code: 'The code to paste',
  copy: 'Copy the code',
  copyByHand: 'This browser will not copy it. Select the code above.',
  preview: 'See how it looks',
  frameTitle: 'A Fanorona board',
  tooLong:
    'This is too long to fit in the code. Publish it as a collection, if this site allows that, or split it into shorter parts.',
};
