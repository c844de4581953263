// Play: the streak, the games under way, the animals, and people.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { startGame } from '../../game/play/start-game';
import { useChoices } from '../../game/widgets/choices-line';
import { messages } from '../../messages/study';
import { GamesUnderWay } from './games-under-way';
import { ALL_CHOICES, Opponents } from './opponents';
import { PracticeDialog } from './practice-dialog';
import { StreakCard } from './streak-card';

/** `children` is any dialog over it. */
export function PlayPlace({ children }: { children?: ComponentChildren }) {
  const choices = useChoices({ offers: ALL_CHOICES });
  const [isPractising, setPractising] = useState(false);
  return (
    <main class="page column play-place">
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens.play}
      </h1>
      <div class="column foremost">
        <StreakCard onPractise={() => setPractising(true)} />
        <GamesUnderWay />
      </div>
      <Opponents
        choices={choices}
        isUsualStart
        onPick={(opponent) => location.assign(startGame(opponent, choices.chosen))}
      />
      {isPractising && (
        <PracticeDialog
          onStart={(streak) => location.assign(to('practise', streak))}
          onClose={() => setPractising(false)}
        />
      )}
      {children}
    </main>
  );
}
