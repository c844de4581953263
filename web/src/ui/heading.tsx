import { IconLink } from './icon';
import { returnToList } from './place';

interface Props {
  title: string;
  detail: string;
  back: { href: string; label: string };
}

export function Heading({ title, detail, back }: Props) {
  return (
    <div class="row heading">
      <IconLink icon="previous" {...back} onClick={returnToList} />
      <div>
        <h1 tabIndex={-1}>{title}</h1>
        <p class="aside">{detail}</p>
      </div>
    </div>
  );
}
