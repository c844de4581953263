import { Fragment } from 'preact';
import { useObserved } from '../../base/observable';
import { progress } from '../../data/documents/progress';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import type { RulesName } from '../../terms';
import { Badge } from '../../ui/badge';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { PATH, titleOf } from './syllabus';

/** The links to these lessons, numbered, with a tick on each that is done. */
export const chaptersOf = (names: string[], done: string[]): Place[] =>
  names.map((name, index) => ({
    href: to('lessons', name),
    badge: <Badge number={index + 1} done={done.includes(name) && words.lessons.done} />,
    name: titleOf(name),
  }));

/** Against the gentlest level. */
export const addressToPlay = (rules: RulesName) => to('play', 'new', 1, rules);

export const pathPlace = (): Place => ({
  href: to('path'),
  badge: <StudyIcon name="path" />,
  name: messages.screens.path,
  note: words.path.note,
});

const gamePlace = (rules: keyof typeof words.path.play): Place => ({
  href: addressToPlay(rules),
  badge: <Icon name="stones" />,
  name: words.path.play[rules],
});

export function PathScreen() {
  const done = useObserved(progress).lessons;
  const text = words.path;
  return (
    <Page name="lessons" title={messages.screens.path}>
      <p class="lead">
        {text.lead} <a href={to('tradition')}>{messages.screens.tradition}</a>
      </p>
      {PATH.map(({ name, lessons, rules }) => (
        <Fragment key={name}>
          <h2>{text.stages[name].title}</h2>
          <p class="aside">{text.stages[name].lead}</p>
          <Places places={[...chaptersOf(lessons, done), ...(rules ? [gamePlace(rules)] : [])]} />
        </Fragment>
      ))}
    </Page>
  );
}
