import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { geometryOf } from '../../core/game';
import { keyOf, usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { type Draft, drafts } from '../../data/documents/editor-draft';
import { boardFor, lineShown } from '../../data/documents/study-board';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { hashOf } from '../../data/store/document';
import { Stage } from '../../game/board/board';
import { GameLayout } from '../../game/play/game-layout';
import { PlayFromHere } from '../../game/widgets/play-from-here';
import { PLAIN_RULES } from '../../game/widgets/rules-choices';
import { RulesHeading } from '../../game/widgets/rules-heading';
import { SideChoices } from '../../game/widgets/side-choices';
import { messages, words } from '../../messages/study';
import { type Point, RULES, type RulesName, SIDES, type Side, type View } from '../../terms';
import { Button } from '../../ui/button';
import { compose, desk, keepAndShow } from './desk';

const draftOf = ({ line, board, side }: View): Draft => ({
  rules: line.rules,
  white: board.white,
  black: board.black,
  side,
});

function withStone(draft: Draft, point: Point, side?: Side): Draft {
  const of = (colour: Side) => [
    ...draft[colour].filter((other) => other !== point),
    ...(colour === side ? [point] : []),
  ];
  return { ...draft, white: of('white'), black: of('black') };
}

const faultOf = ({ cause: { code } }: WasmError) =>
  code === 'noStones' || code === 'unevenHands' ? words.editor[code] : words.editor.tooMany;

/** It begins from the analysis board's position, or at `#/edit/new` from the usual start. */
export function EditorScreen() {
  const isNew = useRoute()[1] === 'new';
  const usual = (rules: RulesName) => draftOf(studyWasm.view(usualStart(rules)));
  const [{ flipped, following, origin, begun }] = useState(() => {
    const board = isNew ? boardFor() : desk.value;
    const line = lineShown(board);
    const view = attempt(() => studyWasm.view(line));
    const begun = view instanceof WasmError ? usual('traditional') : draftOf(view);
    return { ...board, origin: hashOf(keyOf(line)), begun };
  });
  const { draft = begun, aside } = useObserved(drafts).get(origin) ?? {};
  const setDraft = (changed: Draft, putAside = aside) =>
    drafts.change(origin, () => ({ draft: changed, aside: putAside }));
  function leave(screen: 'analyse' | 'study') {
    drafts.remove(origin);
    location.hash = to(screen);
  }
  const [colour, setColour] = useState<Side>('white');
  const { rules, side } = draft;
  const text = words.editor;
  const checked = attempt(() => compose(draft));
  const sideAt = (point: Point) => SIDES.find((each) => draft[each].includes(point));

  function mirror() {
    const { points, files } = geometryOf(rules);
    const opposite = (file: number, rank: number) =>
      points.find((other) => other.rank === rank && other.file === files - 1 - file)?.name ?? '';
    const images = (stones: Point[]) =>
      points
        .filter(({ file, rank }) => stones.includes(opposite(file, rank)))
        .map(({ name }) => name);
    setDraft({ ...draft, white: images(draft.white), black: images(draft.black) });
  }
  function changeRules(changed: RulesName) {
    const fits = (other: Draft) => geometryOf(other.rules).files === geometryOf(changed).files;
    if (fits(draft)) setDraft({ ...draft, rules: changed });
    else setDraft({ ...(aside && fits(aside) ? aside : usual(changed)), rules: changed }, draft);
  }
  function finish() {
    if (checked instanceof WasmError) return;
    keepAndShow({ ...boardFor(checked.line), flipped, following });
    leave('analyse');
  }
  return (
    <GameLayout
      name="study editor"
      head={
        <RulesHeading
          title={messages.screens.edit}
          options={[...new Set([...PLAIN_RULES, ...RULES])]}
          value={rules}
          onChange={changeRules}
        />
      }
      board={
        <Stage
          rules={rules}
          flipped={flipped}
          scene={{ stones: { white: draft.white, black: draft.black, clock: 0 } }}
          input={{
            movable: [...draft.white, ...draft.black],
            names: { ...words.stoneNames, canStep: text.movable },
            onTouch: (point) =>
              setDraft(withStone(draft, point, sideAt(point) === colour ? undefined : colour)),
            onLift: () => {},
            onDrop: (from, to) => setDraft(withStone(withStone(draft, from), to, sideAt(from))),
          }}
        />
      }
      panel={
        <>
          <div class="pair">
            <SideChoices label={text.place} value={colour} onChange={setColour} />
            <SideChoices
              label={text.toMove}
              value={side}
              onChange={(each) => setDraft({ ...draft, side: each })}
            />
          </div>
          <div class="actions">
            <Button
              label={text.clear}
              onClick={() => setDraft({ ...draft, white: [], black: [] })}
            />
            <Button label={text.usual} onClick={() => setDraft(usual(rules))} />
            <Button label={text.mirror} onClick={mirror} />
          </div>
        </>
      }
      status={checked instanceof WasmError ? faultOf(checked) : text.how}
      refused={checked instanceof WasmError}
      actions={
        <>
          <Button label={messages.cancel} onClick={() => leave(isNew ? 'study' : 'analyse')} />
          {!(checked instanceof WasmError) && <PlayFromHere view={checked} asIcon />}
          <button
            type="button"
            class="button primary"
            disabled={checked instanceof WasmError}
            onClick={finish}
          >
            {words.analyse}
          </button>
        </>
      }
    />
  );
}
