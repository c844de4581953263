// The guide's part on the game as Madagascar plays it. It loads with the study.

import { useMemo } from 'preact/hooks';
import { geometryOf } from '../../core/game';
import { lineWith, usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { to } from '../../data/routes';
import { Board } from '../../game/board/board';
import { sceneAfter } from '../../game/board/scene';
import { messages, words } from '../../messages/study';
import type { RulesName } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';

type Section = keyof typeof words.tradition.sections;

const FIRST_TURNS = ['e2-e3A', 'f2-e3A', 'd2-e3A', 'd3-e3A', 'd3-e3W'];

/** Each picture is a rule set, and the turns that have been played from its start. */
const PICTURES: Record<Section, [RulesName, ...string[]][]> = {
  telo: [['telo', 'b2', 'a2', 'a1', 'b3', 'c3']],
  dimy: [['dimy']],
  tsivy: [['traditional']],
  openings: FIRST_TURNS.map((turn) => ['traditional', turn]),
  vela: [],
  history: [],
};

function Picture({ of }: { of: [RulesName, ...string[]] }) {
  const [rules, ...turns] = of;
  const view = useMemo(() => studyWasm.view(lineWith(usualStart(rules), ...turns)), [of]);
  const { board, latest, opening, outcome } = view;
  const highlighted = outcome.result === '1-0' ? board.white : [];
  return (
    <figure class={`picture files-${geometryOf(rules).files}`}>
      <Board rules={rules} scene={{ ...sceneAfter(board, latest), highlighted }} thumbnail />
      {opening && (
        <figcaption>
          <b lang="mg">{opening}</b> {turns}
        </figcaption>
      )}
    </figure>
  );
}

export function TraditionScreen() {
  const text = words.tradition;
  return (
    <Page name="guide" title={messages.screens.tradition}>
      <p class="lead">
        {text.lead} <a href={to('guide')}>{messages.guide.title}</a>
      </p>
      <ButtonLink label={words.guide.toLessons} href={to('path')} />
      {(Object.keys(PICTURES) as Section[]).map((name) => (
        <section key={name}>
          <h2>{text.sections[name].title}</h2>
          {text.sections[name].text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <div class="pictures">
            {PICTURES[name].map((of) => (
              <Picture key={of.join()} of={of} />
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
    </Page>
  );
}
