import { words } from '../../messages/study';
import type { ExploredTurn, Results } from '../../terms';
import { ColumnHeads } from '../../ui/column-heads';
import { countOf } from './cards';
import { NO_GAMES, type OwnTurns } from './own-openings';

interface Row {
  turn: string;
  /** There is none for a turn of one's own that the file does not have. */
  known?: ExploredTurn;
  masters: Results;
  own: Results;
}

/** The most played first. */
export function rowsOf(turns: ExploredTurn[], own: OwnTurns = new Map()): Row[] {
  const others = [...own].filter(([after]) => !turns.some((known) => known.after === after));
  return [
    ...turns.map((known) => ({
      turn: known.turn,
      known,
      masters: known.games,
      own: own.get(known.after)?.games ?? NO_GAMES,
    })),
    ...others.map(([, { turn, games }]) => ({ turn, masters: NO_GAMES, own: games })),
  ].sort((a, b) => countOf(b.masters) - countOf(a.masters) || countOf(b.own) - countOf(a.own));
}

function Value({ proved, score }: ExploredTurn) {
  const text = words.explorer;
  return (
    <>
      <b class={proved && 'proved'}>
        {proved
          ? { white: '1–0', black: '0–1', draw: '½–½' }[proved]
          : words.analysis.stones(score)}
      </b>
      <span class="aside">{proved ? text.proved : text.estimated}</span>
    </>
  );
}

/** The count, and a bar of White's wins, the draws and Black's wins. */
function Games({ games }: { games: Results }) {
  if (countOf(games) === 0) return <span class="aside">0</span>;
  const told = words.explorer.results(games);
  return (
    <>
      {countOf(games)}
      <span class="results" role="img" aria-label={told} title={told}>
        {(['white', 'draw', 'black'] as const).map((outcome) => (
          <i key={outcome} class={outcome} style={{ flexGrow: games[outcome] }} />
        ))}
      </span>
    </>
  );
}

export function TurnTable({ rows, onPlay }: { rows: Row[]; onPlay: (turn: string) => void }) {
  const text = words.explorer;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="explored" aria-label={text.turns} tabIndex={0}>
      {rows.length === 0 ? (
        <p class="aside">{text.unknown}</p>
      ) : (
        <table>
          <ColumnHeads names={text.columns} />
          <tbody>
            {rows.map(({ turn, known, masters, own }) => (
              <tr key={turn}>
                <th scope="row">
                  <button type="button" onClick={() => onPlay(turn)}>
                    {turn}{' '}
                    {known?.name && (
                      <span class="name" lang="mg">
                        {known.name}
                      </span>
                    )}
                  </button>
                </th>
                <td>{known && <Value {...known} />}</td>
                <td>
                  <Games games={masters} />
                </td>
                <td>
                  <Games games={own} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
