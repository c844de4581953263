// The small dialogs that a teacher's actions share.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { nameFault, tidyName } from '../../data/names';
import type { Answer } from '../../data/server/ask-server';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { MAX_NAME_BYTES, MAX_PUPIL_NAME_CHARACTERS } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';

/** What is wrong with the name of a pupil or a class, if anything. */
export function faultInName(name: string): string | undefined {
  const fault = nameFault(name, MAX_PUPIL_NAME_CHARACTERS);
  return fault === 'tooLong'
    ? words.teacher.longName(MAX_PUPIL_NAME_CHARACTERS)
    : fault && messages.save.faults[fault];
}

interface Asking<Value> {
  title: string;
  submit: string;
  onDone?: (value: Value) => void;
  onClose: () => void;
}

interface QuestionProps<Value> extends Asking<Value> {
  ask: () => Promise<Answer<Value>>;
  /** Why it cannot be asked yet. It is said once the button has been pressed. */
  objection?: string | false | undefined;
  /** The words for the server's refusals that mean something particular here, by code. */
  refusals?: Record<string, string>;
  isGrave?: boolean;
  /** It stands above the form, and so may hold a form of its own. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

/** A form that sends one request, and stays open with all that was typed if that fails. */
export function Question<Value>(props: QuestionProps<Value>) {
  const { title, submit, ask, objection, isGrave, onDone, onClose } = props;
  const { send, isBusy, fault } = useRequest(props.refusals);
  const [isTried, setTried] = useState(false);
  function onSubmit(event: Event) {
    event.preventDefault();
    setTried(true);
    if (objection) return;
    void send(ask, (value) => {
      onClose();
      onDone?.(value);
    });
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {props.lead}
      <form class="setup class-question sticky-actions" onSubmit={onSubmit}>
        {props.children}
        <div class="actions">
          <FaultLine text={(isTried && objection) || fault} />
          <Button label={messages.cancel} onClick={onClose} />
          <button
            type="submit"
            class={`button ${isGrave ? 'danger' : 'primary'}`}
            aria-busy={isBusy}
          >
            {submit}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface NamingProps<Value> extends Asking<Value> {
  label: string;
  initial: string;
  refusals?: Record<string, string>;
  ask: (name: string) => Promise<Answer<Value>>;
}

export function Naming<Value>({ label, initial, ask, ...asking }: NamingProps<Value>) {
  const [typed, setTyped] = useState(initial);
  const name = tidyName(typed);
  return (
    <Question {...asking} ask={() => ask(name)} objection={faultInName(name)}>
      <label class="stacked">
        {label}
        <input
          value={typed}
          maxLength={MAX_NAME_BYTES}
          autocomplete="off"
          dir="auto"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
    </Question>
  );
}
