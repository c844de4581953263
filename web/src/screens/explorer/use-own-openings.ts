import { useEffect, useState } from 'preact/hooks';
import type { StudyWasm } from '../../core/exports';
import { finishedGames } from '../../data/documents/games';
import type { RulesName } from '../../terms/constants';
import { type OwnOpenings, openingsOf } from './own-openings';

/** There are none until the history has been replayed. */
export function useOwnOpenings(studyWasm: StudyWasm, rules: RulesName): OwnOpenings | undefined {
  const [openings, setOpenings] = useState<OwnOpenings>();
  useEffect(() => {
    void openingsOf(studyWasm, rules, finishedGames()).then(setOpenings);
  }, [rules]);
  return openings;
}
