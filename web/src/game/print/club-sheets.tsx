// A club on paper: the round's pairings, the standings, and certificates.
import { useState } from 'preact/hooks';
import { today } from '../../base/day';
import { type ClubState, nameIn } from '../../data/server/online-api';
import { dayInWords, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { ColumnHeads } from '../../ui/column-heads';
import { Dialog } from '../../ui/dialog';
import { termsOf } from '../remote/terms';
import { points, SCORES } from '../widgets/score';
import { CertificateSheet } from './certificate-sheet';
import { PrintButton, Sheet } from './printing';

interface Props {
  club: ClubState;
}

const PODIUM = 3;

const Head = ({ club, title }: Props & { title: string }) => (
  <header>
    <h1>{title}</h1>
    <p>
      <bdi class="strong">{club.name}</bdi> · {termsOf(club)} · {dayInWords(today())}
    </p>
  </header>
);

const Name = ({ club, member }: Props & { member: number }) => (
  <td class="name">
    <bdi>{nameIn(club, member)}</bdi>
  </td>
);

/** A game that is not over has an empty box, for its result. */
function PairingsSheet({ club }: Props) {
  const text = words.paper.club;
  const round = club.rounds.at(-1) ?? [];
  return (
    <Sheet class="table-sheet pairings-sheet">
      <Head club={club} title={`${text.pairings} · ${words.club.round(club.rounds.length)}`} />
      <table>
        <ColumnHeads names={[text.board, words.sides.white, text.result, words.sides.black]} />
        <tbody>
          {round.map(
            ({ white, black, result }, index) =>
              black !== null && (
                <tr key={index}>
                  <td>{index + 1}</td>
                  <Name club={club} member={white} />
                  <td>{SCORES[result].join(' – ')}</td>
                  <Name club={club} member={black} />
                </tr>
              ),
          )}
        </tbody>
      </table>
      {round.map(
        ({ white, black }) =>
          black === null && <p key={white}>{words.club.rest[club.system](nameIn(club, white))}</p>,
      )}
    </Sheet>
  );
}

function StandingsSheet({ club }: Props) {
  const text = words.paper.club;
  const { player, tieBreak, standings } = words.club;
  const round = club.rounds.length;
  const isOpen = club.rounds.at(-1)?.some(({ black, result }) => black !== null && result === '*');
  const title = club.finished
    ? text.final
    : `${standings} · ${isOpen ? text.during(round) : text.after(round)}`;
  return (
    <Sheet class="table-sheet">
      <Head club={club} title={title} />
      <table>
        <ColumnHeads
          names={[text.place, player, words.club.points, tieBreak, text.won, text.drawn, text.lost]}
        />
        <tbody>
          {club.standings.map((row) => (
            <tr key={row.member}>
              <td>{row.rank}</td>
              <Name club={club} member={row.member} />
              <td class="strong">{points(row.points)}</td>
              <td>{points(row.tieBreak)}</td>
              <td>{row.won}</td>
              <td>{row.drawn}</td>
              <td>{row.lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Sheet>
  );
}

/** Those who played no game get none. */
function Certificates({ club, lastPlace }: Props & { lastPlace: number }) {
  const { standings } = club;
  const isShared = (place: number) => standings.filter(({ rank }) => rank === place).length > 1;
  return standings
    .filter(({ rank, won, drawn, lost }) => rank <= lastPlace && won + drawn + lost > 0)
    .map(({ member, rank }) => (
      <CertificateSheet
        key={member}
        name={nameIn(club, member)}
        deed={
          rank <= PODIUM
            ? words.paper.club.placed(rank, standings.length, isShared(rank))
            : words.paper.club.tookPart
        }
        occasion={club.name}
      />
    ));
}

/** One button, with its own dialog. It is for a club that has begun. */
export function PrintClub({ club }: Props) {
  const [isOpen, setOpen] = useState(false);
  const text = words.paper.club;
  const close = () => setOpen(false);
  return (
    <>
      <Button label={words.paper.print} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.paper.print} onClose={close}>
          <div class="menu">
            <PrintButton label={text.pairings}>
              <PairingsSheet club={club} />
            </PrintButton>
            <PrintButton label={words.club.standings}>
              <StandingsSheet club={club} />
            </PrintButton>
          </div>
          {club.finished ? (
            <>
              <PrintButton label={text.forWinners}>
                <Certificates club={club} lastPlace={PODIUM} />
              </PrintButton>
              <PrintButton label={text.forAll}>
                <Certificates club={club} lastPlace={club.standings.length} />
              </PrintButton>
            </>
          ) : (
            <p class="aside">{text.certificatesLater}</p>
          )}
          <Button label={words.close} look="primary" onClick={close} />
        </Dialog>
      )}
    </>
  );
}
