// People at separate devices, who share a server. With NGINX set, they reach it through that.
import assert from 'node:assert/strict';
import { hallServer, SECRET } from './hall.js';
import { behindNginx } from './nginx.js';
import { call, granted, seeded, startGame } from './online.js';
import { gameWasm } from './player.js';

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };

/** Options for a server that has a host, who can then give it an `order`. */
export const HOSTED = { env: { FANORONA_HOST_SECRET: SECRET } };
export const order = (server, action, subject) =>
  granted(call(server, 'host', { action, subject }, SECRET));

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

export async function fromMenu(player, ...labels) {
  for (const label of ['Menu', ...labels]) await player.press(player.button(label));
}

/** Soa and Rabe, each on a device that the seat has been moved to. */
export async function seated(t, site, terms, options) {
  const place = await meetingPlace(t, site, options);
  const game = await startGame(place.server, terms);
  const [soa, rabe] = await Promise.all(
    Object.values(game.tokens).map((token) => place.open(`#/online/${game.id}/${token}`)),
  );
  await Promise.all([soa.phase('player'), rabe.phase('opponent')]);
  assert.equal(soa.page.url(), `${place.url}#/online/${game.id}`);
  return { ...place, game, soa, rabe };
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
