// What a teacher does on the page.

/** Gives each card as it is printed: `{name, address, code}`. */
export async function printCards(teacher) {
  await teacher.press(teacher.button('Print the cards'));
  const cards = teacher.page.locator('.printed .pupil-card');
  await cards.first().waitFor({ state: 'attached' });
  return cards.evaluateAll((all) =>
    all.map((card) => ({
      name: card.querySelector('b').textContent,
      address: card.querySelector('.card-address').textContent,
      code: card.querySelector('.card-code').textContent,
    })),
  );
}

/** The text of each cell, by row. */
export const gridOf = ({ page }) =>
  page
    .locator('.class-grid tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));

/** `texts` are by the files' names. */
export const chooseFiles = ({ page }, label, texts) =>
  page.getByLabel(label, { exact: true }).setInputFiles(
    Object.entries(texts).map(([name, text]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(text),
    })),
  );
