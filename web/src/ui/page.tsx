import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  lead?: string;
  /** It stands in place of the lead. */
  fault?: string | false;
  /** The class that styles it. */
  name?: string;
  children: ComponentChildren;
}

/** A screen that is read from the top, where no board fills it. */
export function Page({ title, lead, fault, name = '', children }: Props) {
  return (
    <main class={`page ${name}`}>
      <h1 tabIndex={-1}>{title}</h1>
      {(fault || lead) && <p class={fault ? 'lead fault' : 'lead'}>{fault || lead}</p>}
      {children}
    </main>
  );
}
