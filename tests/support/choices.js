// Starting a game from Play, and the line of choices that its forms share.

export const choicesLine = (player) => player.button(/^How you play/);

/** Opens the line, checks these options, lets `more` fill in the rest, and closes it. */
export async function choose(player, options, more) {
  await player.press(choicesLine(player));
  for (const option of options) await player.page.getByLabel(option, { exact: true }).check();
  await more?.();
  await player.press(player.button('Done'));
}

/** In the open dialog. */
export async function giveNames({ page }, white, black) {
  if (!(await page.getByLabel('White’s name').isVisible())) await page.locator('summary').click();
  await page.getByLabel('White’s name').fill(white);
  await page.getByLabel('Black’s name').fill(black);
}

/** `opponent` is an animal's name, or `A friend here`. */
export async function playAgainst(player, opponent, ...options) {
  if (options.length > 0) await choose(player, options);
  await player.press(player.button(new RegExp(`^${opponent}`)));
}
