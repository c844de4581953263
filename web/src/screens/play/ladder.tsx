// The eight animals, weakest first. None is locked.

import { useLadder } from '../../data/documents/results';
import { Face } from '../../game/faces/face';
import { LookSample, lookEarnedBy, nameOfLook } from '../../game/looks/looks';
import { levelName } from '../../game/widgets/level-name';
import { words } from '../../messages/study';
import { ALL_LEVELS, type RulesName, TRAITS } from '../../terms';
import { StudyIcon } from '../../ui/study-icons';

export const aboutLevel = (level: number, rules: RulesName) =>
  TRAITS[rules].captures ? words.setup.levelNotes[level - 1] : words.telo.level(level);

export function Ladder({ rules, onPick }: { rules: RulesName; onPick: (level: number) => void }) {
  const { beaten, next } = useLadder();
  const rung = (level: number) => {
    const state = beaten.includes(level) ? 'beaten' : level === next ? 'next' : undefined;
    const title = words.levels.title(level);
    return (
      <li key={level} class={state}>
        <button
          type="button"
          aria-label={state ? `${title} · ${words.play[state]}` : title}
          title={aboutLevel(level, rules)}
          onClick={() => onPick(level)}
        >
          <span class="portrait">
            <Face level={level} mood={state === 'next' ? 'pleased' : (state ?? 'calm')} />
            <span class="rank">{state === 'beaten' ? <StudyIcon name="tick" /> : level}</span>
          </span>
          <b>{levelName(level)}</b>
        </button>
      </li>
    );
  };
  return <ol class="ladder">{ALL_LEVELS.map(rung)}</ol>;
}

/** Says who is next and what that earns, unless a win on these terms would mark nobody as beaten. */
export function NextRung({ rules, isUsualStart }: { rules: RulesName; isUsualStart: boolean }) {
  const { next } = useLadder();
  const { captures, eater } = TRAITS[rules];
  const text = words.play;
  if (!captures || eater || !isUsualStart) return <p class="aside next-rung">{text.unmarked}</p>;
  if (!next) return <p class="aside next-rung">{text.allBeaten}</p>;
  const prize = lookEarnedBy(next);
  return (
    <div class="aside next-rung">
      {prize && (
        <div class="prize">
          <LookSample look={prize} />
        </div>
      )}
      <p>
        <b>{text.nextIs(levelName(next))}</b> {aboutLevel(next, rules)}{' '}
        {prize && <span>{text.earns(nameOfLook(prize))}</span>}
      </p>
    </div>
  );
}
