import type { ComponentChildren } from 'preact';
import { IconLink } from '../../ui/icon';
import { StudyIcon } from '../../ui/study-icons';

interface FrameProps {
  title: string;
  detail?: string;
  back: { href: string; label: string };
  children: ComponentChildren;
}

export const ClassFrame = ({ title, detail, back, children }: FrameProps) => (
  <main class="page column teaching">
    <header class="row heading">
      <IconLink icon="previous" {...back} />
      <div>
        <h1 tabIndex={-1} dir="auto">
          {title}
        </h1>
        {detail && <p class="aside">{detail}</p>}
      </div>
    </header>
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
