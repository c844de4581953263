// One seeded run of games, rematches, clubs and moderation, with every public answer read after each step.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostedServer, save } from '../support/hall.js';
import { call, gameAt, granted, order, seeded, startClub } from '../support/online.js';
import { makeRun } from '../support/program.js';

/** A site that is used at random, beside a model of who may be seen where. */
class RandomSite {
  everyName = [];
  people = [];
  entries = [];
  games = [];
  clubs = [];
  holds = false;

  constructor(server, seed) {
    this.server = server;
    this.random = seeded(seed);
  }

  pick = (list) => list[this.random(list.length)];
  order = (...words) => granted(order(this.server, ...words));
  newName = () => this.everyName[this.everyName.push(`Name${this.everyName.length}x`) - 1];
  isHidden = (game) => game.hidden || game.club?.hidden;

  newPerson() {
    const person = { name: this.newName(), held: this.holds };
    this.people.push(person);
    return person;
  }

  async saveRun() {
    const person = this.newPerson();
    const record = makeRun(this.people.length.toString(16), 1);
    this.entries.push({ id: (await granted(save(this.server, record, person.name))).id, person });
  }

  async startGame() {
    const [white, black] = [this.newPerson(), this.newPerson()];
    const terms = { name: white.name, side: 'white', listed: true };
    const { id, token } = await granted(call(this.server, 'games', terms));
    white.token = token;
    black.token = (
      await granted(call(this.server, `games/${id}/join`, { name: black.name }))
    ).token;
    this.games.push({ id, white, black });
  }

  async endGame() {
    const game = this.pick(this.games.filter((one) => !one.ended && !this.isHidden(one)));
    if (!game) return;
    const { white, black } = game;
    const { act } = gameAt(this.server, game.id, { white: white.token, black: black.token });
    await granted(act('white', 'resign'));
    game.ended = true;
    if (game.club || this.random(3) === 0) return;
    await granted(act('white', 'rematch'));
    const { next } = await granted(act('black', 'rematch'));
    this.games.push({ id: next, white: black, black: white });
  }

  async startClub() {
    const organiser = this.newPerson();
    const members = Array.from({ length: 2 + this.random(3) }, () => this.newPerson());
    const names = members.map(({ name }) => name);
    const client = await startClub(this.server, names, { name: organiser.name });
    for (const [i, member] of members.entries()) member.token = client.tokens[i];
    this.clubs.push({ id: client.id, client, organiser, members, lastRound: [] });
  }

  async pair() {
    const club = this.pick(
      this.clubs.filter((one) => !one.hidden && one.lastRound.every(({ ended }) => ended)),
    );
    if (!club) return;
    const boards = (await granted(club.client.act({ action: 'pair' }))).rounds.at(-1);
    club.lastRound = boards
      .filter(({ game }) => game)
      .map(({ game, white, black }) => {
        return { id: game, club, white: club.members[white], black: club.members[black] };
      });
    this.games.push(...club.lastRound);
  }

  /** Each is a subject for a name, its owner, and whether all around it is hidden. */
  places = () => [
    ...this.games.flatMap((game) =>
      ['white', 'black'].map((side) => [
        `game/${game.id}/${side}`,
        game[side],
        this.isHidden(game),
      ]),
    ),
    ...this.clubs.flatMap((club) =>
      club.members.map((member, i) => [`club/${club.id}/${i}`, member, club.hidden]),
    ),
  ];

  async rename() {
    const [subject, person] = this.pick([
      ...this.places(),
      ...this.entries.map(({ id, person }) => [`entry/${id}`, person]),
      ...this.clubs.map(({ id, organiser }) => [`club/${id}`, organiser]),
    ]);
    Object.assign(person, { name: this.newName(), held: false, hidden: false, refused: false });
    await this.order('rename', subject, person.name);
  }

  async toggleName() {
    const [subject, person, isSurrounded] = this.pick(this.places());
    if (person.hidden && isSurrounded) return;
    person.hidden = !person.hidden;
    await this.order(person.hidden ? 'hide' : 'show', subject);
  }

  async toggleWhole() {
    const [kind, things] = this.pick(
      Object.entries({ entry: this.entries, game: this.games, club: this.clubs }),
    );
    const thing = this.pick(things);
    if (thing.hidden && thing.club?.hidden) return;
    thing.hidden = !thing.hidden;
    await this.order(thing.hidden ? 'hide' : 'show', `${kind}/${thing.id}`);
  }

  async toggleWord() {
    const person = this.pick(this.people);
    person.refused = !person.refused;
    await this.order(person.refused ? 'refuse' : 'allow', person.name);
  }

  async toggleHolding() {
    this.holds = !this.holds;
    await this.order('hold', this.holds ? 'on' : 'off');
  }

  async judge() {
    const name = this.pick((await this.order('hold', this.holds ? 'on' : 'off')).waiting);
    const person = this.people.find((one) => one.name === name?.name);
    if (!person) return;
    const approves = this.random(3) > 0;
    await this.order(approves ? 'approve' : 'decline', `#${name.number}`);
    if (!approves) return;
    if (person.refused) await this.order('allow', person.name);
    Object.assign(person, { held: false, refused: false });
  }

  /** Each public answer, with the people whose names belong in it, or null if it must be missing. */
  expected() {
    const playersOf = (games) =>
      games.filter((game) => !this.isHidden(game)).flatMap(({ white, black }) => [white, black]);
    const answers = [
      ['hall', this.entries.filter(({ hidden }) => !hidden).map(({ person }) => person)],
      ['games', playersOf(this.games.filter(({ club, ended }) => !club && !ended))],
      [`games?ids=${this.games.slice(-50).map(({ id }) => id)}`, playersOf(this.games.slice(-50))],
      ...this.entries.map(({ id, person, hidden }) => [`hall/${id}`, hidden ? null : [person]]),
      ...this.games.map((game) => [
        `games/${game.id}`,
        this.isHidden(game) ? null : playersOf([game]),
      ]),
    ];
    for (const club of this.clubs) {
      const recorded = playersOf(this.games.filter((game) => game.club === club && game.ended));
      for (const [part, people] of [
        ['', [club.organiser, ...club.members]],
        ['/standings', club.members],
        ['/record', recorded.length ? [club.organiser, ...recorded] : []],
      ])
        answers.push([`clubs/${club.id}${part}`, club.hidden ? null : people]);
    }
    return answers;
  }

  async check(step) {
    const hiddenGames = this.games.filter((game) => game.club && game.hidden);
    const checkOne = async ([path, people]) => {
      const response = await fetch(`${this.server.url}api/${path}`);
      const text = await response.text();
      const visible = (people ?? []).filter((one) => !one.held && !one.hidden && !one.refused);
      assert.deepEqual(
        [response.status, new Set(text.match(/Name\d+x/gi))],
        [people ? 200 : 404, new Set(visible.map(({ name }) => name))],
        `${path}, after ${step}: ${text}`,
      );
      for (const { id } of hiddenGames) assert.ok(!text.includes(id), `${path}, after ${step}`);
    };
    await Promise.all(this.expected().map(checkOne));
  }
}

test('at random, every hidden name is in no answer, and every other is where it belongs', async (t) => {
  const ACTIONS = `saveRun startGame endGame endGame endGame startClub pair pair rename rename
    toggleName toggleName toggleWhole toggleWhole toggleWord toggleHolding judge judge`.split(
    /\s+/,
  );
  for (const seed of [1, 2, 3]) {
    const site = new RandomSite(await hostedServer(t, { quiet: true }), seed);
    for (let step = 0; step < 70; step++) {
      const action = ['saveRun', 'startGame', 'startClub'][step] ?? site.pick(ACTIONS);
      await site[action]();
      await site.check(`${action}, step ${step} of seed ${seed}`);
    }
  }
});
