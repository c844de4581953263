import { useEffect, useMemo, useState } from 'preact/hooks';
import { keyOf, lineUntil, lineWith, usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { finishedGames } from '../../data/documents/games';
import { EXPLORED_RULES, linkToExplorer } from '../../data/explorer-file';
import { linkToAnalysis } from '../../data/links';
import { to } from '../../data/routes';
import { StudyGame } from '../../game/play/study-game';
import { useOpenTurn } from '../../game/play/use-study-play';
import { RulesHeading } from '../../game/widgets/rules-heading';
import { messages, words } from '../../messages/study';
import type { Line, RulesName } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { IconButton, IconLink } from '../../ui/icon';
import { useStepKeys } from '../../ui/keys';
import { StudyButton } from '../../ui/study-icons';
import { type OwnOpenings, openingsOf } from './own-openings';
import { rowsOf, TurnTable } from './turn-table';

/** There are none until the history has been replayed. */
function useOwnOpenings(rules: RulesName): OwnOpenings | undefined {
  const [openings, setOpenings] = useState<OwnOpenings>();
  useEffect(() => {
    void openingsOf(rules, finishedGames()).then(setOpenings);
  }, [rules]);
  return openings;
}

interface Props {
  file: Uint8Array;
  line: Line;
}

/** The line is in the address, so that a reload or a link shows the same position. */
export function ExplorerView({ file, line }: Props) {
  const [flipped, setFlipped] = useState(false);
  const go = (to: Line) => location.replace(linkToExplorer(to));
  const [between, explored] = useMemo(
    () => [studyWasm.view(line), studyWasm.explore(file, line)] as const,
    [keyOf(line)],
  );
  const play = useOpenTurn(between, go);
  const rows = rowsOf(explored.turns, useOwnOpenings(line.rules)?.get(explored.position));
  const places = {
    first: line.turns.length > 0 && lineUntil(line, 0),
    previous: line.turns.length > 0 && lineUntil(line, -1),
    next: rows[0] && lineWith(line, rows[0].turn),
    last: undefined,
  };
  const step = (to: keyof typeof places) => places[to] && go(places[to]);
  useStepKeys(step);
  return (
    <StudyGame
      name="explorer"
      position={between.position}
      play={play}
      flipped={flipped}
      head={
        <RulesHeading
          title={messages.screens.explore}
          options={EXPLORED_RULES}
          value={line.rules}
          onChange={(rules) => go(usualStart(rules))}
        />
      }
      panel={
        <TurnTable key={keyOf(line)} rows={rows} onPlay={(turn) => go(lineWith(line, turn))} />
      }
      moves={{ view: between, turns: line.turns, onGo: (length) => go(lineUntil(line, length)) }}
      news={between.phase === 'over' && words.results[between.outcome.result]}
      actions={
        <>
          {(['first', 'previous'] as const).map((to) => (
            <IconButton
              key={to}
              icon={to}
              label={words.analysis[to]}
              unavailable={!places[to]}
              onClick={() => step(to)}
            />
          ))}
          <StudyButton icon="flip" label={words.flip} onClick={() => setFlipped(!flipped)} />
          <IconLink icon="analyse" label={words.analyse} href={linkToAnalysis(line)} />
          <ButtonLink
            label={words.drill.title}
            look="primary"
            href={to('explore', 'drill', line.rules, between.side)}
          />
        </>
      }
    />
  );
}
