// Ratings against people, a player's page, and the ranking.
import { plural } from './format';

const games = (count: number) => `${count} rated ${plural(count, 'game', 'games')}`;

export const ratings = {
  bot: 'Bot',
  provisional: 'provisional',
  games,
  againstPeople: 'Rating against people',
  noGames: 'No rated game yet.',
  settling: 'A question mark means that the rating is still a rough guess. Playing settles it.',
  unrated: 'The host has stopped rating this player’s games.',
  isBot: 'This is a computer program. A game against it does not change a person’s rating.',
  isYou: 'This is your page. Anyone can see it.',
  missing: 'There is no such player. They may have left this site.',
  needsServer: 'Ratings against people need a server, and this copy of the game has none.',
  graph: (first: number, last: number, count: number) =>
    `From ${first} to ${last} in ${games(count)}.`,
  afterGame: (game: number) => `After game ${game}`,
  asTable: 'Show as a table',
  columns: ['Game', 'Date', 'Rating'],
  yourScore: 'Your score against this player',
  neverMet: 'You have not played each other yet.',
  challenge: 'Challenge',
  rated: 'Rated game',
  block: 'Block',
  unblock: 'Unblock',
  blocked: 'You have blocked this player. You will not be paired, and they cannot challenge you.',
  recent: 'Recent games',
  noRecent: 'There is no game to show yet.',
  gone: 'A former player',
  friendly: 'not rated',
  seeGame: (name: string) => `See the game against ${name}`,
  pageOf: (name: string) => `See the page of ${name}`,
  yourPage: 'Your page',
  rankingLead: (days: number) =>
    `People with a settled rating, who have played a rated game in the last ${days} days.`,
  nobodyRanked: 'Nobody is ranked yet. A rating settles after a dozen or so close games.',
  notRanked: 'You are not in this ranking at present.',
  shownOf: (shown: number, total: number) => `The first ${shown} of ${total}.`,
  you: 'you',
};
