// What a pupil does on the page.
import { pressAndReload, visit } from './family.js';

export async function typeCard(player, { code }) {
  await visit(player, '#/you/card');
  await player.page.getByLabel('Code on your card').fill(code);
  await player.press(player.button('Sign in'));
}

/** It waits out any reloads, until the class has answered. */
export async function useCard(player, card, shownName = card.name) {
  await typeCard(player, card);
  await player.page.getByRole('heading', { name: shownName, exact: true }).waitFor();
  await player.page.locator('.pupil-class :is(.set-work, .empty)').first().waitFor();
}

export async function askToLeave(player) {
  await visit(player, '#/you/class');
  await player.press(player.button('Leave'));
  return player.page.getByRole('dialog').getByRole('button', { name: 'Leave' });
}

export async function leave(player) {
  await pressAndReload(player, await askToLeave(player));
  await player.page.getByLabel('Code on your card').waitFor();
}
