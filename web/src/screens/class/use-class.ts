import { useEffect, useRef, useState } from 'preact/hooks';
import { classCards, keepCards } from '../../data/documents/class-cards';
import {
  actOnClass,
  type ClassAction,
  fetchClass,
  type TeachersClass,
} from '../../data/school/class-api';
import type { Answer } from '../../data/server/ask-server';
import { useVisible } from '../../ui/use-visible';
import { useRequestNames } from './use-request-names';

const POLL_MS = 4000;

/** What each part of a class's page is given. */
export interface Teaching {
  taught: TeachersClass;
  act(action: ClassAction): Promise<Answer<TeachersClass>>;
  refresh(): Promise<void>;
}

/** A class as its teacher sees it, kept up to date while the page is in sight. */
export function useClass(id: string) {
  const [taught, setTaught] = useState<TeachersClass>();
  const [trouble, setTrouble] = useState<'gone' | 'unreachable'>();
  const named = useRequestNames();
  // An answer that was asked for before an action was answered may not show that action.
  const changes = useRef(0);
  const visible = useVisible();

  async function refresh() {
    const before = changes.current;
    const answer = await fetchClass(id);
    if (changes.current !== before) return;
    if (answer.kind === 'later') return setTrouble('unreachable');
    if (answer.kind === 'refused' || answer.value.role !== 'teacher') return setTrouble('gone');
    if (!classCards.value.has(id)) keepCards(id, []);
    setTaught(answer.value);
    setTrouble(undefined);
  }

  async function act(action: ClassAction) {
    const answer = await named(action, (request) => actOnClass(id, { ...action, request }));
    if (answer.kind !== 'done') return answer;
    changes.current++;
    if (action.action === 'delete') classCards.remove(id);
    else keepCards(id, answer.value.cards ?? []);
    setTaught(answer.value);
    setTrouble(undefined);
    return answer;
  }

  useEffect(() => {
    if (!visible) return;
    let timer: number | undefined;
    let isWanted = true;
    async function poll() {
      await refresh();
      if (isWanted) timer = setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [visible]);

  const teaching: Teaching | undefined = taught && { taught, act, refresh };
  return { teaching, trouble };
}
