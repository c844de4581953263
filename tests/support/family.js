// What the people who share a browser do on the page.

/** Goes there without a reload. */
export const visit = ({ page }, address) => page.evaluate((hash) => location.assign(hash), address);

/** Presses what reloads the page, and waits until that has started again. */
export async function pressAndReload(player, button) {
  await Promise.all([player.page.waitForEvent('load'), player.press(button)]);
  await player.section('You').waitFor();
}

async function fillName(player, opener, name) {
  await visit(player, '#/you/player');
  await player.press(player.button(opener));
  await player.page.getByLabel('Name', { exact: true }).fill(name);
}

export async function chooseName(player, name, opener = 'Choose a name') {
  await fillName(player, opener, name);
  await player.press(player.button('Use this name'));
}

export const beginAdding = (player, name) => fillName(player, 'Add a player', name);

export async function addPlayer(player, name) {
  await beginAdding(player, name);
  await pressAndReload(player, player.button('Add'));
}

/** Its two taps. */
export async function switchTo(player, name) {
  await player.press(player.section('You'));
  await pressAndReload(player, player.button(name));
}

export const everything = ({ page }) => page.evaluate(() => ({ ...localStorage }));

/** The stored names and accounts of all who share the browser. */
export const identities = async (player) =>
  Object.entries(await everything(player))
    .filter(([key]) => key.endsWith('fanorona.player'))
    .map(([, text]) => JSON.parse(text))
    .sort((a, b) => a.name.localeCompare(b.name));

/** From now on every write to localStorage fails, until the page calls makeRoom(). */
export const refuseWrites = ({ page }) =>
  page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => Object.assign(Storage.prototype, { setItem });
    Storage.prototype.setItem = () => {
      throw new Error('storage is full');
    };
  });
