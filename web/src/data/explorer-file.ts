// The explorer's files, which are fetched only when it is opened, and then kept for offline use.

import { useEffect, useState } from 'preact/hooks';
import { keepOffline } from '../base/offline-copy';
import { studyWasm } from '../core/study';
import type { Line } from '../terms';
import { to } from './routes';

export const EXPLORED_RULES = ['traditional', 'house'] as const;
export type ExploredRules = (typeof EXPLORED_RULES)[number];

export const isExplored = (rules: unknown): rules is ExploredRules =>
  EXPLORED_RULES.some((known) => known === rules);

/** To this line if the explorer has its rules, and otherwise to its start. */
export const linkToExplorer = (line: Line) =>
  isExplored(line.rules) ? to('explore', studyWasm.writeLink(line, '*')) : to('explore');

const fetched = new Map<ExploredRules, Uint8Array>();

async function fetchFile(rules: ExploredRules): Promise<void> {
  const response = await fetch(EXPLORER_FILES[rules]);
  if (!response.ok) throw new Error(response.statusText);
  fetched.set(rules, new Uint8Array(await response.arrayBuffer()));
  keepOffline('explorer');
}

export function useExplorerFile(rules: ExploredRules) {
  const [settled, setSettled] = useState<{ rules: ExploredRules }>();
  function load() {
    setSettled(undefined);
    if (!fetched.has(rules))
      void fetchFile(rules)
        .catch(() => {})
        .then(() => setSettled({ rules }));
  }
  useEffect(() => {
    load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, [rules]);
  const file = fetched.get(rules);
  return { file, failed: !file && settled?.rules === rules, retry: load };
}
