// The host's lists of names: those that wait, and those in use.

import { useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { toViewer } from '../../data/viewer-address';
import { messages } from '../../messages';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import {
  type Act,
  hostWords,
  KINDS,
  type NameInUse,
  type Overview,
  type UnapprovedName,
} from './api';
import { Classes } from './classes';
import { Row } from './row';
import { TextForm } from './text-form';

const SCREEN_OF = { player: 'player', entry: 'watch', game: 'online', club: 'club' } as const;

const kindOf = (subject: string) => subject.split('/')[0] as keyof typeof SCREEN_OF | 'collection';

function linkToSubject(subject: string): string {
  const [kind, id = ''] = [kindOf(subject), subject.split('/')[1]];
  return kind === 'collection' ? toViewer({ collection: id }) : `./${to(SCREEN_OF[kind], id)}`;
}

/** What hiding it hides: `game/ID` is a whole game, and `game/ID/white` is one name. */
const scopeOf = (subject: string) => (subject.split('/').length > 2 ? 'name' : kindOf(subject));

const without = (names: UnapprovedName[], others: UnapprovedName[]) =>
  names.filter(({ number }) => !others.some((other) => other.number === number));

export function Approvals({ overview, act }: { overview: Overview; act: Act }) {
  const { holds, declined } = overview;
  const refused = without(overview.refused, declined);
  const takenAway = without(overview.takenAway, declined);
  // Approving a number excuses a name, which must not happen among all the others.
  const waiting = without(overview.waiting, [...refused, ...takenAway]);
  const text = hostWords();
  const button = (action: 'approve' | 'decline', subject: string, label = text[action]) => (
    <Button label={label} onClick={() => void act({ action, subject })} />
  );
  const rows = (names: UnapprovedName[], isWaiting: boolean) => (
    <ul class="host-rows">
      {names.map(({ number, name }) => (
        <Row key={number} name={name} note={`#${number}`}>
          {button('approve', String(number))}
          {isWaiting && button('decline', String(number))}
        </Row>
      ))}
    </ul>
  );
  // Only those that have been seen: more may have come since.
  async function approveListed() {
    for (const { number } of waiting)
      if (!(await act({ action: 'approve', subject: String(number) }))) return;
  }
  return (
    <section>
      <h2>{text.approvals}</h2>
      <Check
        label={text.hold}
        checked={holds}
        onChange={(on) => void act({ action: 'hold', subject: on ? 'on' : 'off' })}
      />
      <p class="aside">{text.holdNote}</p>
      {holds && overview.waiting.length === 0 && <p class="aside">{text.noneWaiting}</p>}
      {waiting.length > 0 && rows(waiting, true)}
      {waiting.length > 1 && <Button label={text.approveAll} onClick={approveListed} />}
      {takenAway.length > 0 && (
        <details open={without(overview.waiting, takenAway).length < overview.waiting.length}>
          <summary>{text.takenAway(takenAway.length)}</summary>
          {rows(takenAway, true)}
        </details>
      )}
      {refused.length > 0 && (
        <details open>
          <summary>{text.refused(refused.length)}</summary>
          <p class="aside">{text.refusedNote}</p>
          {rows(refused, true)}
        </details>
      )}
      {declined.length > 0 && (
        <details>
          <summary>{text.declined(declined.length)}</summary>
          {rows(declined, false)}
        </details>
      )}
    </section>
  );
}

function InUse({ used, act, onRename }: { used: NameInUse; act: Act; onRename: () => void }) {
  const { subject, name, hidden, hiddenWith, unrated, author } = used;
  const [, id] = subject.split('/');
  const scope = scopeOf(subject);
  const text = hostWords();
  const button = (action: 'hide' | 'show', target: string) => (
    <Button
      label={text[action][scopeOf(target)]}
      onClick={() => void act({ action, subject: target })}
    />
  );
  const note = hiddenWith ? (
    text.hiddenWith(hiddenWith)
  ) : hidden && scope !== 'name' && scope !== 'player' ? (
    text.hidden
  ) : (
    <>
      <a href={linkToSubject(subject)}>{subject}</a>
      {hidden && ` · ${text.nameHidden}`}
      {unrated && ` · ${text.unrated}`}
    </>
  );
  return (
    <Row name={[name, author].filter(Boolean).join(' · ')} note={note}>
      {scope !== 'collection' && <Button label={text.rename} onClick={onRename} />}
      {hiddenWith ? button('show', hiddenWith) : button(hidden ? 'show' : 'hide', subject)}
      {unrated !== undefined && (
        <Button
          label={unrated ? text.rate : text.unrate}
          onClick={() => void act({ action: unrated ? 'rate' : 'unrate', subject })}
        />
      )}
      {/* A club has a row of its own, but a game has only its players'. */}
      {!hiddenWith && kindOf(subject) === 'game' && button('hide', `game/${id}`)}
    </Row>
  );
}

interface Props {
  overview: Overview;
  act: Act;
  fault: string | undefined;
  onFind: (text: string) => void;
}

export function NamesInUse({ overview, act, fault, onFind }: Props) {
  const [renaming, setRenaming] = useState<NameInUse>();
  const text = hostWords();
  const close = () => setRenaming(undefined);
  async function rename(subject: string, name: string) {
    if (await act({ action: 'rename', subject, name })) close();
    return false;
  }
  async function find(wanted: string) {
    onFind(wanted);
    return false;
  }
  return (
    <section>
      <h2>{text.inUse}</h2>
      <p class="aside">{text.hideNote}</p>
      <TextForm label={text.find} submit={text.search} onSubmit={find} />
      {KINDS.map((kind) => (
        <details key={kind} open={kind === 'players' || kind === 'entries'}>
          <summary>
            {text.kinds[kind]} ({overview[kind].length})
          </summary>
          <ul class="host-rows">
            {overview[kind].map((used) => (
              <InUse key={used.subject} used={used} act={act} onRename={() => setRenaming(used)} />
            ))}
          </ul>
        </details>
      ))}
      <Classes classes={overview.classes} act={act} />
      {renaming && (
        <Dialog title={text.rename} onClose={close}>
          <TextForm
            label={text.newName}
            submit={text.rename}
            initial={renaming.name}
            onSubmit={(name) => rename(renaming.subject, name)}
          />
          {fault && <p class="fault">{fault}</p>}
          <Button label={messages.cancel} onClick={close} />
        </Dialog>
      )}
    </section>
  );
}
