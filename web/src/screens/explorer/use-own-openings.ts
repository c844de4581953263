import { useEffect, useState } from 'preact/hooks';
import { finishedGames } from '../../data/documents/games';
import type { RulesName } from '../../terms';
import { type OwnOpenings, openingsOf } from './own-openings';

/** There are none until the history has been replayed. */
export function useOwnOpenings(rules: RulesName): OwnOpenings | undefined {
  const [openings, setOpenings] = useState<OwnOpenings>();
  useEffect(() => {
    void openingsOf(rules, finishedGames()).then(setOpenings);
  }, [rules]);
  return openings;
}
