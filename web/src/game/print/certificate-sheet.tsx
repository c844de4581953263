import { today } from '../../base/day';
import { dayInWords, messages, words } from '../../messages/study';
import { InkBoard, startingStones } from './ink-board';
import { Sheet } from './printing';

/** A longer name is set smaller, so that it keeps to a few lines. */
const LONG_NAME = 28;

interface Props {
  /** Either may be empty, and is then a line to write on. */
  name: string;
  deed: string;
  occasion?: string;
}

export function CertificateSheet({ name, deed, occasion }: Props) {
  const text = words.paper.certificate;
  return (
    <Sheet class="certificate">
      <p class="strong game">{messages.title}</p>
      <h1>{text.title}</h1>
      <InkBoard rules="traditional" stones={startingStones('traditional')} use="ornament" />
      <div class="award">
        <p>{text.awardedTo}</p>
        <p class={`strong awarded ${name.length > LONG_NAME ? 'long' : ''}`} dir="auto">
          {name}
        </p>
        <p class="deed" dir="auto">
          {deed}
        </p>
        {occasion && (
          <p class="strong" dir="auto">
            {occasion}
          </p>
        )}
      </div>
      <footer class="abreast">
        <p>
          <span>{dayInWords(today())}</span> {text.date}
        </p>
        <p>
          <span /> {text.signature}
        </p>
      </footer>
    </Sheet>
  );
}
