import { ButtonLink } from './button';

export interface OfferProps {
  text: string;
  /** There is none while it is being looked for. Its room is kept, so that nothing moves. */
  link?: { href: string; label: string };
}

/** One piece of advice on a card, and the way to take it. */
export function Offer({ text, link }: OfferProps) {
  return (
    <div class="offer" aria-live="polite">
      <p>{text}</p>
      {link && <ButtonLink {...link} />}
    </div>
  );
}
