// The refused words, and the season.
import { useState } from 'preact/hooks';
import { messages } from '../../messages';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { type Act, hostWords } from './api';
import { TextForm } from './text-form';

export function RefusedWords({ words, act }: { words: string[]; act: Act }) {
  const text = hostWords();
  return (
    <section>
      <h2>{text.words}</h2>
      <p class="aside">{text.wordsNote}</p>
      <TextForm
        label={text.newWords}
        submit={text.refuse}
        onSubmit={(subject) => act({ action: 'refuse', subject })}
      />
      <details>
        <summary>{text.wordCount(words.length)}</summary>
        <ul class="host-rows">
          {words.map((subject) => (
            <li key={subject}>
              <span>{subject}</span>
              <Button label={text.allow} onClick={() => void act({ action: 'allow', subject })} />
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

export function Season({ season, act }: { season: number; act: Act }) {
  const [asking, setAsking] = useState(false);
  const text = hostWords();
  const close = () => setAsking(false);
  function begin() {
    close();
    void act({ action: 'new-season' });
  }
  return (
    <section>
      <h2>{messages.hall.season(season)}</h2>
      <Button label={text.newSeason} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={text.newSeason} onClose={close}>
          <p>{text.seasonNote}</p>
          <div class="actions">
            <Button label={messages.cancel} onClick={close} />
            <Button label={messages.hall.season(season + 1)} look="primary" onClick={begin} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
