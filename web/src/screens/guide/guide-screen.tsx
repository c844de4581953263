import { gameWasm } from '../../core/game';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import type { ExampleName } from '../../game/board/examples';
import { usePose } from '../../game/board/pose';
import { PrintButton } from '../../game/print/printing';
import { RulesSheet } from '../../game/print/rules-sheet';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { messages, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { ColumnHeads } from '../../ui/column-heads';
import { Tabs } from '../../ui/tabs';
import { Diagram } from './diagram';
import { Tradition } from './tradition';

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

function HowToPlay() {
  const text = words.guide;
  const { upright } = usePose();
  return (
    <>
      <p class="lead">{text.lead}</p>
      <div class="actions start">
        <ButtonLink label={text.toIntroduction} href={to('intro')} />
        <ButtonLink label={text.toLessons} href={to('learn')} />
        <PrintButton label={words.paper.rules.print}>
          <RulesSheet />
        </PrintButton>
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
    </>
  );
}

export function GuideScreen() {
  const isTradition = useRoute()[1] === 'tradition';
  return (
    <main class="page guide">
      <div class="actions spread">
        <h1 tabIndex={-1}>{messages.screens.guide}</h1>
        <LanguageChoice />
      </div>
      <Tabs
        label={messages.screens.guide}
        names={['guide', 'tradition']}
        shown={isTradition ? 'tradition' : 'guide'}
        labelOf={(name) => words[name].title}
        hrefOf={(name) => (name === 'guide' ? to('guide') : to('guide', name))}
      />
      {isTradition ? <Tradition /> : <HowToPlay />}
    </main>
  );
}
