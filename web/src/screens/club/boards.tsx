import { useMemo } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import { gameWasm } from '../../core/game';
import { to } from '../../data/routes';
import {
  type ClubState,
  isWooden,
  nameIn,
  type Pairing,
  type Summary,
} from '../../data/server/online-api';
import { Board } from '../../game/board/board';
import { SCORES } from '../../game/widgets/score';
import { words } from '../../messages/study';
import type { Act } from './member';
import { MemberName } from './member-name';

function SmallBoard({ game: { rules, position } }: { game: Summary }) {
  const survey = useMemo(() => attempt(() => gameWasm.survey(rules, position)), [position]);
  if (survey instanceof WasmError) return null;
  return <Board rules={rules} scene={{ stones: survey.board }} thumbnail />;
}

interface Props {
  club: ClubState;
  round: number;
  /** Only the organiser has it. */
  enter: Act | undefined;
}

function Table({
  club,
  round,
  enter,
  pairing,
  board,
}: Props & { pairing: Pairing; board: number }) {
  const text = words.club;
  const [white, black] = [nameIn(club, pairing.white), nameIn(club, pairing.black)];
  if (pairing.black === null) return <li class="tile bye">{text.rest[club.system](white)}</li>;
  const game = club.games.find(({ id }) => id === pairing.game);
  const contents = (
    <>
      <span class="aside">
        {text.board(board)}
        {isWooden(pairing) && ` · ${text.woodenBoard}`}
        {pairing.forfeit && ` · ${words.online.byForfeit}`}
      </span>
      <span class="pair">
        <span class="white">
          <MemberName club={club} member={pairing.white} />
        </span>{' '}
        <b>{SCORES[pairing.result][0]}</b>{' '}
        <span class="black">
          <MemberName club={club} member={pairing.black} />
        </span>{' '}
        <b>{SCORES[pairing.result][1]}</b>
      </span>
      {game && <SmallBoard game={game} />}
    </>
  );
  return (
    <li class="tile">
      {pairing.game ? <a href={to('online', pairing.game)}>{contents}</a> : <div>{contents}</div>}
      {enter && (pairing.result === '*' || pairing.entered || pairing.forfeit) && (
        <select
          aria-label={text.resultOf(board)}
          value={pairing.result}
          onChange={({ currentTarget }) => {
            void enter({ action: 'result', round, board, result: currentTarget.value });
            // It shows only what the server has stored.
            currentTarget.value = pairing.result;
          }}
        >
          <option value="*" disabled>
            {text.enterResult}
          </option>
          <option value="1-0">{text.wins(white)}</option>
          <option value="1/2-1/2">{words.results['1/2-1/2']}</option>
          <option value="0-1">{text.wins(black)}</option>
        </select>
      )}
    </li>
  );
}

/** `round` counts from 1. */
export const Boards = (props: Props) => (
  <ol class="club-tables">
    {props.club.rounds[props.round - 1]?.map((pairing, index) => (
      <Table key={index} {...props} pairing={pairing} board={index + 1} />
    ))}
  </ol>
);
