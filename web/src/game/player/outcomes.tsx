import { OUTCOMES } from '../../data/documents/results';
import { words } from '../../messages/study';

export const Outcomes = ({ score }: { score: Record<(typeof OUTCOMES)[number], number> }) => (
  <ul class="head-to-head">
    {OUTCOMES.map((outcome) => (
      <li key={outcome}>
        <b>{score[outcome]}</b> <span class="aside">{words.progress.outcomes[outcome]}</span>
      </li>
    ))}
  </ul>
);
