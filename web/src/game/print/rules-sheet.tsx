// The traditional rules, on one page.
import { gameWasm } from '../../core/game';
import { words } from '../../messages/study';
import { EXAMPLES, type ExampleName, playExample } from '../board/examples';
import { InkBoard, startingStones } from './ink-board';
import { Sheet } from './printing';

function Example({ name }: { name: ExampleName }) {
  const { start, turns } = playExample(gameWasm, name);
  const ways = () => gameWasm.survey('traditional', EXAMPLES[name].position).turns;
  const steps = name === 'choice' ? ways().flatMap(({ steps }) => steps) : turns[0];
  return (
    <figure>
      <InkBoard rules="traditional" stones={start} steps={steps} />
      <figcaption>
        {words.guide.captions[name]} {name === 'choice' && words.paper.rules.chooseOne}
      </figcaption>
    </figure>
  );
}

const Rule = ({ title, text }: { title: string; text: string[] }) => (
  <div>
    <h2>{title}</h2>
    {text.map((paragraph) => (
      <p key={paragraph}>{paragraph}</p>
    ))}
  </div>
);

export function RulesSheet() {
  const text = words.paper.rules;
  const { names } = words.paper.board;
  return (
    <Sheet class="rules-sheet">
      <h1>{text.title}</h1>
      <div class="beside">
        <Rule {...text.start} />
        <figure>
          <InkBoard rules="traditional" stones={startingStones('traditional')} />
        </figure>
      </div>
      <Rule {...text.captures} />
      <div class="abreast">
        <Example name="approach" />
        <Example name="withdrawal" />
        <Example name="choice" />
      </div>
      <div class="beside">
        <div>
          <Rule {...text.chains} />
          <Rule {...text.end} />
        </div>
        <Example name="chain" />
      </div>
      <div class="abreast smaller-games">
        <Rule title={names.dimy} text={[text.dimy]} />
        <Rule title={names.telo} text={[text.telo]} />
      </div>
    </Sheet>
  );
}
