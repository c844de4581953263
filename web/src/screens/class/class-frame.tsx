import type { ComponentChildren, ComponentProps } from 'preact';
import { Heading } from '../../ui/heading';
import { StudyIcon } from '../../ui/study-icons';

type FrameProps = ComponentProps<typeof Heading> & { children: ComponentChildren };

export const ClassFrame = ({ children, ...heading }: FrameProps) => (
  <main class="page column teaching">
    <Heading {...heading} />
    {children}
  </main>
);

/** Says why there is nothing to show, and offers what can be done about it. */
export const Nothing = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <div class="empty">
    <StudyIcon name="people" />
    <p role="status">{text}</p>
    {children}
  </div>
);
