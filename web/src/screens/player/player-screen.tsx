import { useObserved } from '../../base/observable';
import { isProvedMaster } from '../../data/online/proved-master';
import { fetchPlayer, type PlayerPage } from '../../data/online/ratings-api';
import { account } from '../../data/player/account';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { HAS_SERVER, isWord } from '../../data/server/online-api';
import { BotMark, RatingFigure } from '../../game/player/player-badge';
import { messages, words } from '../../messages/study';
import { RATED_RULES, type RatedRules } from '../../terms';
import { Page } from '../../ui/page';
import { useAnswer } from '../hall/use-answer';
import { MasterPanel } from '../proved/master-panel';
import { HeadToHead } from './head-to-head';
import { RatingGraph } from './rating-graph';
import { RecentGames } from './recent-games';
import { Unanswered } from './unanswered';

/** The rule sets in which the player has a rating, or else the usual one. */
export function rulesPlayedBy({ ratings }: PlayerPage): RatedRules[] {
  const played = RATED_RULES.filter((rules) => ratings[rules].games > 0);
  return played.length > 0 ? played : [RATED_RULES[0]];
}

function RatingCard({ player, rules }: { player: PlayerPage; rules: RatedRules }) {
  const rating = player.ratings[rules];
  const text = words.ratings;
  return (
    <section class="tile rating-card">
      <div class="row">
        <div>
          <h2>{words.rules[rules]}</h2>
          <a class="aside" href={to('ranking', rules)}>
            {messages.screens.ranking}
          </a>
        </div>
        <b>
          <RatingFigure {...rating} />
        </b>
      </div>
      {rating.games === 0 && <p class="aside">{text.noGames}</p>}
      <RatingGraph points={player.graphs[rules]} />
      {rating.provisional && <p class="aside">{text.settling}</p>}
    </section>
  );
}

function Player({ player }: { player: PlayerPage }) {
  const isOwn = useObserved(account)?.id === player.id;
  if (isProvedMaster(player))
    return (
      <>
        <MasterPanel own={player.you} />
        {player.recent.length > 0 && <RecentGames games={player.recent} />}
      </>
    );
  const text = words.ratings;
  const notes = [isOwn && text.isYou, player.bot && text.isBot, player.unrated && text.unrated];
  return (
    <>
      {notes.some(Boolean) && <p class="aside">{notes.filter(Boolean).join(' ')}</p>}
      <div class="player-parts">
        {!isOwn && <HeadToHead player={player} />}
        {!player.unrated &&
          rulesPlayedBy(player).map((rules) => (
            <RatingCard key={rules} player={player} rules={rules} />
          ))}
      </div>
      <RecentGames games={player.recent} />
    </>
  );
}

function AskedPlayer({ id }: { id: string }) {
  const asked = useAnswer(() => fetchPlayer(id), id);
  const player = asked.answer?.kind === 'done' ? asked.answer.value : undefined;
  return (
    <main class="page player-page">
      <h1 tabIndex={-1}>
        <bdi>{player?.name ?? messages.screens.player}</bdi>{' '}
        {player?.bot && <BotMark player={player} />}
      </h1>
      {player ? <Player player={player} /> : <Unanswered {...asked} />}
    </main>
  );
}

/** With no id in the address, it is the owner's own page. */
export function PlayerScreen() {
  const [, named] = useRoute();
  const own = useObserved(account);
  const id = named ?? own?.id ?? '';
  if (HAS_SERVER && isWord(id)) return <AskedPlayer key={id} id={id} />;
  return (
    <Page
      title={messages.screens.player}
      lead={words.ratings[HAS_SERVER ? 'missing' : 'needsServer']}
    >
      {null}
    </Page>
  );
}
