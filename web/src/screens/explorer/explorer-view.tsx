import { useMemo, useState } from 'preact/hooks';
import { keyOf, lineUntil, lineWith, usualStart } from '../../core/lines';
import type { Tools } from '../../core/tools';
import { EXPLORED_RULES, isExplored, linkToExplorer } from '../../data/explorer-file';
import { linkToAnalysis } from '../../data/links';
import { to } from '../../data/routes';
import { MoveList } from '../../game/play/move-list';
import { StudyPrompt } from '../../game/play/study-prompt';
import { StudyStage } from '../../game/play/study-stage';
import { TypedStep } from '../../game/play/typed-step';
import { useOpenTurn } from '../../game/play/use-open-turn';
import { usePlayback } from '../../game/play/use-playback';
import { useStudyController } from '../../game/play/use-study-controller';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { Line } from '../../terms/types';
import { Icon, IconButton } from '../../ui/icon';
import { useStepKeys } from '../../ui/keys';
import { StudyButton } from '../../ui/study-icons';
import { rowsOf, TurnTable } from './turn-table';
import { useOwnOpenings } from './use-own-openings';

interface Props extends Tools {
  file: Uint8Array;
  line: Line;
}

/** The line is in the address, so that a reload or a link shows the same position. */
export function ExplorerView({ gameWasm, studyWasm, file, line }: Props) {
  const [flipped, setFlipped] = useState(false);
  const go = (to: Line) => location.replace(linkToExplorer(studyWasm, to));
  const [between, explored] = useMemo(
    () => [studyWasm.view(line), studyWasm.explore(file, line)] as const,
    [keyOf(line)],
  );
  const { view, send } = useOpenTurn(studyWasm, between, (after) => go(after.line));
  const { scene, lagging } = usePlayback(view);
  const controller = useStudyController({ studyWasm, view, send, scene, enabled: !lagging });
  const rows = rowsOf(
    explored.turns,
    useOwnOpenings(studyWasm, line.rules)?.get(explored.position),
  );
  const places = {
    first: line.turns.length > 0 && lineUntil(line, 0),
    previous: line.turns.length > 0 && lineUntil(line, -1),
    next: rows[0] && lineWith(line, rows[0].turn),
    last: undefined,
  };
  const step = (to: keyof typeof places) => places[to] && go(places[to]);
  useStepKeys(step);
  return (
    <main class="table paneled study explorer" data-position={between.position}>
      <div class="editor-head">
        <h1 tabIndex={-1}>{messages.screens.explore}</h1>
        <select
          aria-label={words.rulesLabel}
          value={line.rules}
          onChange={({ currentTarget: { value } }) => isExplored(value) && go(usualStart(value))}
        >
          {EXPLORED_RULES.map((rules) => (
            <option key={rules} value={rules}>
              {words.rules[rules]}
            </option>
          ))}
        </select>
      </div>
      <StudyStage
        gameWasm={gameWasm}
        rules={line.rules}
        flipped={flipped}
        scene={controller.scene}
        input={controller.input}
      />
      <div class="panel">
        <TurnTable key={keyOf(line)} rows={rows} onPlay={(turn) => go(lineWith(line, turn))} />
        <MoveList
          view={between}
          turns={line.turns}
          at={line.turns.length}
          onGo={(length) => go(lineUntil(line, length))}
        />
      </div>
      <StudyPrompt
        view={view}
        controller={controller}
        news={view.phase === 'over' && words.results[view.outcome.result]}
        inChain={<StudyButton icon="undo" label={words.free.undo} onClick={() => send('undo')} />}
      >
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
        <a
          class="icon-button"
          href={linkToAnalysis(studyWasm, line)}
          aria-label={words.analyse}
          title={words.analyse}
        >
          <Icon name="analyse" />
        </a>
        <a class="button primary" href={to('explore', 'drill', line.rules)}>
          {words.drill.title}
        </a>
      </StudyPrompt>
      <TypedStep controller={controller} />
    </main>
  );
}
