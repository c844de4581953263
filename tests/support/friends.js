// People at separate devices, who share a server. With NGINX set, they reach it through that.
import { hallServer } from './hall.js';
import { behindNginx } from './nginx.js';
import { seeded } from './online.js';
import { gameWasm } from './player.js';

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };

/** It stands in for the phone's share sheet. */
export const withShareSheet = (context) =>
  context.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });

/** Presses a button that shares, and gives the link that it sent. */
export async function linkSentBy(player, name, within = player.page) {
  await player.press(within.getByRole('button', { name, exact: true }));
  return (await player.page.evaluate(() => window.shared)).split('\n').at(-1);
}

export async function meetingPlace(t, site, options) {
  const server = await hallServer(t, options);
  const url = process.env.NGINX ? await behindNginx(t, server) : server.url;
  const open = (address, profile) =>
    site.open(t, {
      url: new URL(address, url).href,
      ignoreHTTPSErrors: true,
      setUp: withShareSheet,
      ...PHONE,
      ...profile,
    });
  return { server, url, open };
}

export async function giveName(player, name, button, label = 'Your name') {
  await player.page.getByLabel(label).fill(name);
  await player.press(player.button(button));
}

/** The turns of a short game of Dimy that White wins on the board. */
export function shortGame() {
  const random = seeded(1);
  for (;;) {
    const turns = [];
    for (let position = ''; turns.length < 7; position = turns.at(-1).position) {
      const legal = gameWasm.survey('dimy', position).turns;
      turns.push(legal[random(legal.length)]);
      const { white, black } = turns.at(-1).steps.at(-1).after;
      if (black.length === 0) return turns;
      if (white.length === 0) break;
    }
  }
}
