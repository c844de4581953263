import { gameWasm } from '../../core/game';
import { to } from '../../data/routes';
import { usePose } from '../../game/board/pose';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { messages, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { ColumnHeads } from '../../ui/column-heads';
import { Diagram } from './diagram';
import type { ExampleName } from './examples';

type SectionName = keyof typeof words.guide.sections;

const SECTIONS: [SectionName, ExampleName[]][] = [
  ['board', ['start']],
  ['captures', ['approach', 'withdrawal', 'choice']],
  ['chains', ['chain', 'stopEarly']],
  ['openings', ['leftOpening', 'straightOpening', 'rightOpening']],
  ['seeing', ['row', 'staggered']],
  ['forcing', ['sacrifice']],
  ['computer', ['bait']],
  ['streak', []],
  ['controls', []],
];

function LevelTable() {
  const text = words.guide.levels;
  return (
    <table class="levels">
      <ColumnHeads names={[text.streak, text.depth, text.careless]} />
      <tbody>
        {[0, 1, 2, 3, 4, 10, 20].map((streak) => {
          const { depth, careless } = gameWasm.opponentStrength(streak);
          return (
            <tr key={streak}>
              <th scope="row">{streak}</th>
              <td>{depth}</td>
              <td>{messages.percent(careless)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function GuideScreen() {
  const text = words.guide;
  const { upright } = usePose();
  return (
    <main class="page guide">
      <div class="actions spread">
        <h1 tabIndex={-1}>{text.title}</h1>
        <LanguageChoice />
      </div>
      <p class="lead">{text.lead}</p>
      <div class="actions start">
        <ButtonLink label={text.toLessons} href={to('lessons')} />
        <ButtonLink label={messages.screens.tradition} href={to('tradition')} />
      </div>
      {SECTIONS.map(([name, examples]) => (
        <section key={name}>
          <h2>{text.sections[name].title}</h2>
          {text.sections[name].text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {name === 'openings' && (
            <p>
              {text.hardStart} <a href={to('lessons', 'first-win')}>{text.toCourse}</a>
            </p>
          )}
          {name === 'controls' && <p>{upright ? text.stonesAtLeft : text.stonesAtBottom}</p>}
          <div class="diagrams">
            {examples.map((example) => (
              <Diagram key={example} name={example} caption={text.captions[example]} />
            ))}
            {name === 'computer' && <LevelTable />}
          </div>
        </section>
      ))}
      <ButtonLink label={messages.play} look="primary" href={to('game')} />
    </main>
  );
}
