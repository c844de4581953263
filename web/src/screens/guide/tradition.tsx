// The guide's part on the game as Madagascar plays it.

import { useMemo } from 'preact/hooks';
import { gameWasm, geometryOf } from '../../core/game';
import { to } from '../../data/routes';
import { Board } from '../../game/board/board';
import { NAMED_OPENINGS } from '../../game/board/examples';
import { sceneAfter } from '../../game/board/scene';
import { messages, words } from '../../messages/study';
import type { RulesName } from '../../terms';
import { ButtonLink } from '../../ui/button';

type Section = keyof typeof words.tradition.sections;

interface Pictured {
  rules: RulesName;
  record: string;
  opening?: string;
}

const PICTURES: Record<Section, Pictured[]> = {
  telo: [{ rules: 'telo', record: '[Variant "Fanoron-Telo"] b2 a2 a1 b3 c3' }],
  dimy: [{ rules: 'dimy', record: '[Variant "Fanoron-Dimy"] *' }],
  tsivy: [{ rules: 'traditional', record: '*' }],
  openings: Object.entries(NAMED_OPENINGS).map(([record, opening]) => ({
    rules: 'traditional',
    record,
    opening,
  })),
  vela: [],
  history: [],
};

function Picture({ rules, record, opening }: Pictured) {
  const { start, turns, outcome } = useMemo(() => gameWasm.replay(record, 0), [record]);
  const latest = turns.at(-1) ?? [];
  const stones = latest.at(-1)?.after ?? start;
  const highlighted = outcome.result === '1-0' ? stones.white : [];
  return (
    <figure class={`picture files-${geometryOf(rules).files}`}>
      <Board rules={rules} scene={{ ...sceneAfter(stones, latest), highlighted }} thumbnail />
      {opening && (
        <figcaption>
          <b lang="mg">{opening}</b> {record}
        </figcaption>
      )}
    </figure>
  );
}

export function Tradition() {
  const text = words.tradition;
  return (
    <>
      <p class="lead">{text.lead}</p>
      <ButtonLink label={words.guide.toLessons} href={to('lessons', 'telo-placing')} />
      {(Object.keys(PICTURES) as Section[]).map((name) => (
        <section key={name}>
          <h2>{text.sections[name].title}</h2>
          {text.sections[name].text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <div class="pictures">
            {PICTURES[name].map((pictured) => (
              <Picture key={pictured.record} {...pictured} />
            ))}
          </div>
          {name === 'openings' && <a href={to('explore')}>{messages.screens.explore}</a>}
        </section>
      ))}
      <section>
        <h2>{text.wordsTitle}</h2>
        <dl class="glossary">
          {Object.entries(text.glossary).map(([word, meaning]) => (
            <div key={word}>
              <dt class="strong" lang="mg">
                {word}
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
      <ButtonLink
        label={words.path.play.traditional}
        look="primary"
        href={to('play', 'new', 2, 'traditional')}
      />
    </>
  );
}
