import { useEffect, useState } from 'preact/hooks';
import type { StudyWasm } from '../../core/exports';
import { loadGames } from '../../data/documents/past-games';
import type { RulesName } from '../../terms/constants';
import { type OwnOpenings, openingsOf } from './own-openings';

/** There are none until the history has been read. A blocked one has no games. */
export function useOwnOpenings(studyWasm: StudyWasm, rules: RulesName): OwnOpenings | undefined {
  const [openings, setOpenings] = useState<OwnOpenings>();
  useEffect(() => {
    void loadGames()
      .catch(() => [])
      .then((games) => openingsOf(studyWasm, rules, games))
      .then(setOpenings);
  }, [rules]);
  return openings;
}
