/** Runs in the page. Lists the words and controls that are cut off, covered or out of their box. */
export async function misfits() {
  await document.fonts.ready;
  // The board is measured in one frame, and redrawn for the next.
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  const SCROLLS_ACROSS = '.moves, .forks, .explored, .games-under-way .places, .class-grid';
  const SCROLLS_DOWN = '.moves, .card, .comment, .explored, .best-lines, .turn-note, .class-grid';
  // These have no longest form, and end in an ellipsis.
  const SHORTENED =
    '.best-lines .turns, .tally bdi, .chapter-line bdi, :is(.chapter, .noted) .heading .aside';
  const SMALLEST_BOARD = 150;
  const SMALLEST_SAMPLE = 44;
  const SMALLEST_COORDINATE = 12;
  const { clientWidth: screenWidth, clientHeight: screenHeight } = document.documentElement;
  const hasLargeText = getComputedStyle(document.documentElement).fontSize !== '16px';
  const dialog = [...document.querySelectorAll('dialog')].at(-1);
  const found = new Set();
  const nameOf = (element) => [element.localName, ...element.classList].join('.');

  /** Other screens scroll out from under their bars, but a game must be whole without that. */
  function checkCover(what, box, element) {
    if (dialog && !dialog.contains(element)) return;
    const mayScroll = !element.closest(hasLargeText ? '.introduction .instruction' : '.table');
    const scroller = element.closest(`${SCROLLS_ACROSS}, ${SCROLLS_DOWN}`)?.getBoundingClientRect();
    const x = box.left + box.width / 2;
    for (const y of [box.top + box.height / 4, box.bottom - box.height / 4]) {
      const { left, right, top, bottom } = scroller ?? box;
      if (x < left + 1 || x > right - 1 || y < top + 1 || y > bottom - 1) continue;
      if (y > screenHeight && !mayScroll) found.add(`${what} is below the screen`);
      const cover = document.elementFromPoint(x, y);
      if (!cover || cover.contains(element) || element.parentElement.contains(cover)) continue;
      // A result can be folded away, and a sticky head is meant to lie over its rows.
      if (cover.closest(`.result, thead${mayScroll ? ', .header, .setup .actions' : ''}`)) continue;
      found.add(`${what} is covered by ${nameOf(cover.closest('.header, .prompt') ?? cover)}`);
    }
  }

  function check(what, box, inside, slack) {
    let [across, down] = [true, true];
    for (let outer = inside; outer !== document.documentElement; outer = outer.parentElement) {
      const { display, position } = getComputedStyle(outer);
      across &&= !outer.matches(SCROLLS_ACROSS);
      down &&= !outer.matches(SCROLLS_DOWN);
      const room = outer.getBoundingClientRect();
      const spills =
        (across && (box.left < room.left - 1 || box.right > room.right + 1)) ||
        (down && (box.top < room.top - slack || box.bottom > room.bottom + slack));
      if (spills && display !== 'inline' && display !== 'contents')
        return found.add(`${what} spills out of ${nameOf(outer)}`);
      if (position === 'fixed') break;
    }
    if (across && (box.left < -1 || box.right > screenWidth + 1))
      found.add(`${what} is off screen`);
  }

  function isSeen(element) {
    if (element.closest(`svg, select, textarea, ${SHORTENED}`)) return false;
    for (let outer = element; outer; outer = outer.parentElement)
      if (getComputedStyle(outer).clipPath !== 'none') return false;
    return element.getBoundingClientRect().width > 0;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (!data.trim() || !isSeen(parentElement)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A font's box is a little taller than a tight line.
    const slack = Number.parseFloat(getComputedStyle(parentElement).fontSize) / 4;
    const what = `"${data.slice(0, 30)}"`;
    check(what, range.getBoundingClientRect(), parentElement, slack);
    for (const line of range.getClientRects()) checkCover(what, line, parentElement);
  }
  const CONTROLS = 'button:not(.point), .icon-button, input, select, textarea, .board';
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (!isSeen(control.parentElement) || control.offsetWidth === 0) continue;
    const box = control.getBoundingClientRect();
    check(nameOf(control), box, control.parentElement, 4);
    checkCover(nameOf(control), box, control);
  }
  // A list cuts its own words off, so it is measured against a copy that has all the room it needs.
  for (const select of hasLargeText ? [] : document.querySelectorAll('select')) {
    const [chosen] = select.selectedOptions;
    const copy = select.cloneNode();
    copy.append(new Option(chosen?.text));
    copy.style.cssText = 'position: fixed; width: max-content; max-width: none';
    select.after(copy);
    if (select.offsetWidth < copy.offsetWidth - 1) found.add(`"${chosen.text}" is cut off`);
    copy.remove();
  }

  for (const board of document.querySelectorAll('.board')) {
    // A sample shows a board's colours. It has no position to read, and no point to tap.
    const isSample =
      board.closest('.look, .prize, .beaten-animal') && !board.querySelector('.point');
    if (board.offsetWidth < (isSample ? SMALLEST_SAMPLE : SMALLEST_BOARD))
      found.add(`the board is ${board.offsetWidth} px wide`);
  }
  for (const label of document.querySelectorAll('.guide .coordinates text')) {
    const size = Number.parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    if (size < SMALLEST_COORDINATE) found.add(`coordinates are ${size.toFixed(1)} px`);
  }
  if (document.documentElement.scrollWidth > screenWidth) found.add('the page scrolls sideways');
  return [...found];
}
