import { words } from '../../messages/study';

/** It stands wherever a pupil signs in or finds their work. */
export const TeacherSees = () => (
  <section class="column tile teacher-sees">
    <h2>{words.pupil.seesTitle}</h2>
    {words.pupil.notice.map((sentence) => (
      <p key={sentence}>{sentence}</p>
    ))}
  </section>
);
