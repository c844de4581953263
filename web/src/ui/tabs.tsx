interface Props<Name> {
  label: string;
  names: readonly Name[];
  shown: Name | undefined;
  labelOf: (name: Name) => string;
  hrefOf: (name: Name) => string;
}

/** Links to the parts of a screen, each of which has an address of its own. */
export function Tabs<Name extends string>({ label, names, shown, labelOf, hrefOf }: Props<Name>) {
  return (
    <nav class="tabs" aria-label={label}>
      {names.map((name) => (
        <a key={name} href={hrefOf(name)} aria-current={name === shown ? 'page' : undefined}>
          {labelOf(name)}
        </a>
      ))}
    </nav>
  );
}
