import { Icon } from './icon';
import { returnToList } from './place';

interface Props {
  title: string;
  detail: string;
  back: { href: string; label: string };
}

export function Heading({ title, detail, back }: Props) {
  return (
    <div class="heading">
      <a
        class="icon-button"
        href={back.href}
        onClick={returnToList}
        aria-label={back.label}
        title={back.label}
      >
        <Icon name="previous" />
      </a>
      <div>
        <h1 tabIndex={-1}>{title}</h1>
        <p class="aside">{detail}</p>
      </div>
    </div>
  );
}
