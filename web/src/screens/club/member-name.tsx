import { type ClubState, nameIn } from '../../data/server/online-api';
import { BotMark } from '../../game/player/player-badge';

export const MemberName = ({ club, member }: { club: ClubState; member: number }) => (
  <>
    <bdi>{nameIn(club, member)}</bdi>
    {club.members[member]?.player?.bot && (
      <>
        {' '}
        <BotMark />
      </>
    )}
  </>
);
