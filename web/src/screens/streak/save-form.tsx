import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import {
  rankOnDevice,
  type SavedRun,
  savedRuns,
  saveOnDevice,
} from '../../data/documents/device-hall';
import { profile, updateProfile } from '../../data/documents/profile';
import { type NameFault, nameFault, tidyName } from '../../data/names';
import { sendWaitingRuns } from '../../data/online/hall-outbox';
import { playerName } from '../../data/player/account';
import { to } from '../../data/routes';
import type { StreakGame } from '../../game/run/streak-game';
import { messages } from '../../messages';
import { MAX_NAME_BYTES } from '../../terms';
import { downloadRun } from '../../ui/download';
import { FaultLine } from '../../ui/fault-line';
import { editAddress, useSharingWords } from '../hall/sharing';

/** The card and the question over it each have a form, and both show what was typed. */
const typedName = new Observable<string | undefined>(undefined);

function Saved({ run, stored, justNow }: { run: SavedRun; stored: boolean; justNow: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const sharing = useSharingWords(run);
  // The form that had the focus is gone.
  useLayoutEffect(() => void (justNow && element.current?.focus()), [justNow]);
  const words = messages.save;
  return (
    <div ref={element} class="column save" tabIndex={-1}>
      <p role="status">
        {stored
          ? (sharing ?? words.onDevice(rankOnDevice(run)))
          : `${words.notStored} ${run.shared ? sharing : ''}`}
      </p>
      <p class="links">
        <a href={to('hall', run.daily ?? 'day')}>{words.seeHall}</a>
        <a href={editAddress(run)}>{messages.screens.run}</a>
        <button type="button" class="link" onClick={() => downloadRun(run)}>
          {messages.download}
        </button>
      </p>
    </div>
  );
}

/** Saves the present run under a name, and then says what became of it. */
export function SaveForm({ game }: { game: StreakGame }) {
  const { streak, question } = game.standing();
  const known = useObserved(savedRuns).get(question.seed);
  const typed = useObserved(typedName) ?? profile.value.name;
  const fixed = useObserved(playerName) || known?.name;
  const [fault, setFault] = useState<NameFault>();
  const [stored, setStored] = useState<boolean>();
  const id = useId();
  if (known && known.streak >= streak)
    return <Saved run={known} stored={stored !== false} justNow={stored !== undefined} />;

  function onSubmit(event: Event) {
    event.preventDefault();
    const name = fixed ?? tidyName(typed);
    setFault(nameFault(name));
    if (nameFault(name)) return;
    updateProfile({ name });
    setStored(saveOnDevice(game.toSave(name)));
    void sendWaitingRuns();
  }

  const words = messages.save;
  return (
    <form class="column save" onSubmit={onSubmit}>
      <label class="aside" for={id}>
        {known ? words.lengthen : words.label}
      </label>
      <div class="field">
        <input
          id={id}
          value={fixed ?? typed}
          readOnly={fixed !== undefined}
          maxLength={MAX_NAME_BYTES}
          autocomplete="nickname"
          dir="auto"
          aria-invalid={fault !== undefined}
          onInput={({ currentTarget }) => typedName.set(currentTarget.value)}
        />
        <button type="submit" class="button">
          {words.save}
        </button>
      </div>
      <FaultLine text={fault && words.faults[fault]} />
    </form>
  );
}
