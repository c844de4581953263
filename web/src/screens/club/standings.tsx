import type { ClubState } from '../../data/server/online-api';
import { points } from '../../game/widgets/score';
import { words } from '../../messages/study';
import { MemberName } from './member-name';

export function Standings({ club, own }: { club: ClubState; own: number | null | undefined }) {
  const text = words.club;
  if (club.rounds.length === 0)
    return (
      <>
        <h2>{text.here(club.standings.length)}</h2>
        <ul class="actions start names">
          {club.standings.map(({ member }) => (
            <li key={member}>
              <MemberName club={club} member={member} />
            </li>
          ))}
        </ul>
      </>
    );
  return (
    <>
      <h2>{text.standings}</h2>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {text.player}
            </th>
            <th scope="col">{text.points}</th>
            <th scope="col">{text.tieBreak}</th>
          </tr>
        </thead>
        <tbody>
          {club.standings.map(({ member, rank, ...row }) => (
            <tr key={member} class={member === own ? 'own' : undefined}>
              <td>{rank}</td>
              <th scope="row">
                <MemberName club={club} member={member} />{' '}
                {!club.members[member]?.present && <span class="aside">{text.gone}</span>}
              </th>
              <td>
                <b>{points(row.points)}</b>
              </td>
              <td>{points(row.tieBreak)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
