import { useObserved } from '../../base/observable';
import { fetchRanking } from '../../data/online/ratings-api';
import { account } from '../../data/player/account';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { ACTIVE_DAYS, type Api, RATED_RULES, type RatedRules } from '../../terms';
import { Page } from '../../ui/page';
import { StudyIcon } from '../../ui/study-icons';
import { Tabs } from '../../ui/tabs';
import { useAnswer } from '../hall/use-answer';
import { Unanswered } from './unanswered';

function Place({ place, isOwn }: { place: Api['RankedPlayer']; isOwn: boolean }) {
  const { id, rank, name, rating, games } = place;
  const text = words.ratings;
  return (
    <li class={isOwn ? 'row tile entry own' : 'row tile entry'}>
      <a href={to('player', id)}>
        <span class={`rank rank-${rank}`}>{rank}</span>
        <span class="who">
          <b>
            <bdi>{name}</bdi>
          </b>
          <span class="aside">
            {text.games(games)}
            {isOwn && ` · ${text.you}`}
          </span>
        </span>
        <b class="rating-figure">{rating}</b>
      </a>
    </li>
  );
}

function Ranking({ rules }: { rules: RatedRules }) {
  const ownId = useObserved(account)?.id;
  const asked = useAnswer(() => fetchRanking(rules), `${rules} ${ownId}`);
  if (asked.answer?.kind !== 'done') return <Unanswered {...asked} />;
  const { players, player: own, total } = asked.answer.value;
  const text = words.ratings;
  if (total === 0)
    return (
      <div class="empty">
        <StudyIcon name="chart" />
        <p>{text.nobodyRanked}</p>
      </div>
    );
  const isOwnBelow = own && !players.some(({ id }) => id === own.id);
  return (
    <>
      {ownId && !own && <p class="aside">{text.notRanked}</p>}
      <ol class="column entries">
        {[...players, ...(isOwnBelow ? [own] : [])].map((place) => (
          <Place key={place.id} place={place} isOwn={place.id === ownId} />
        ))}
      </ol>
      {total > players.length && <p class="aside">{text.shownOf(players.length, total)}</p>}
    </>
  );
}

export function RankingScreen() {
  const [, named] = useRoute();
  const shown = RATED_RULES.find((rules) => rules === named) ?? RATED_RULES[0];
  const title = messages.screens.ranking;
  const text = words.ratings;
  return (
    <Page
      name="ranking"
      title={title}
      lead={HAS_SERVER ? text.rankingLead(ACTIVE_DAYS) : text.needsServer}
    >
      {HAS_SERVER && (
        <>
          <Tabs
            label={title}
            names={RATED_RULES}
            shown={shown}
            labelOf={(name) => words.rules[name]}
            hrefOf={(name) => to('ranking', name)}
          />
          <Ranking rules={shown} />
        </>
      )}
    </Page>
  );
}
