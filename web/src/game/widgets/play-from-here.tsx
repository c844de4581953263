import { linkToPlayFrom } from '../../data/links';
import { words } from '../../messages/study';
import type { View } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { IconLink } from '../../ui/icon';

interface Props {
  view: View;
  /** For a row of tools. */
  asIcon?: boolean;
}

export function PlayFromHere({ view, asIcon }: Props) {
  const href = linkToPlayFrom(view);
  const label = words.match.fromHere;
  if (!href) return null;
  return asIcon ? (
    <IconLink icon="stones" label={label} href={href} />
  ) : (
    <ButtonLink label={label} href={href} />
  );
}
