import { useEffect, useState } from 'preact/hooks';
import type { StudyWasm } from '../../core/exports';
import { loadGames, resultsOf } from './past-games';
import type { GameResult } from './results';

/** Those of the history, the latest first, once it has been read. A blocked one has none. */
export function useResults(studyWasm: StudyWasm): GameResult[] | undefined {
  const [results, setResults] = useState<GameResult[]>();
  useEffect(() => {
    void loadGames()
      .catch(() => [])
      .then((games) => resultsOf(studyWasm, games))
      .then(setResults);
  }, [studyWasm]);
  return results;
}
