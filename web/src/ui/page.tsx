import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  lead?: string;
  /** The class that styles it. */
  name?: string;
  children: ComponentChildren;
}

/** A screen that is read from the top, where no board fills it. */
export function Page({ title, lead, name = '', children }: Props) {
  return (
    <main class={`page ${name}`}>
      <h1 tabIndex={-1}>{title}</h1>
      {lead && <p class="lead">{lead}</p>}
      {children}
    </main>
  );
}
