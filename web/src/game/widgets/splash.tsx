// What stands in for a screen that is on its way, or could not be had.
import { messages } from '../../messages';
import { Button } from '../../ui/button';

export function Failure({ message, onRetry }: { message: string; onRetry?: () => void }) {
  return (
    <main class="splash">
      <h1 tabIndex={-1}>{messages.title}</h1>
      <p role="alert">{message}</p>
      <Button
        label={onRetry ? messages.hall.retry : messages.reload}
        look="primary"
        onClick={onRetry ?? (() => location.reload())}
      />
    </main>
  );
}

export function Loading({ title }: { title: string }) {
  return (
    <main class="splash">
      <h1 class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <p role="status">{messages.loading}</p>
    </main>
  );
}
