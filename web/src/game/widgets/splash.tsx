// What stands in for a screen that is on its way, or could not be had.
import type { ComponentChildren } from 'preact';
import { messages } from '../../messages';
import { Button } from '../../ui/button';

interface FailureProps {
  message: string;
  onRetry?: (() => void) | undefined;
  children?: ComponentChildren;
}

export function Failure({ message, onRetry, children }: FailureProps) {
  return (
    <main class="splash">
      <h1 tabIndex={-1}>{messages.title}</h1>
      <p role="alert">{message}</p>
      <Button
        label={onRetry ? messages.hall.retry : messages.reload}
        look="primary"
        onClick={onRetry ?? (() => location.reload())}
      />
      {children}
    </main>
  );
}

export const Framed = () => (
  <main class="splash">
    <h1>{messages.title}</h1>
    <a class="button primary" href={location.href} target="_blank" rel="noreferrer">
      {messages.openUnframed}
    </a>
  </main>
);

export function Loading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="splash">
      <h1 class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <p role="status">{messages.loading}</p>
      {children}
    </main>
  );
}
