import { cannotLose } from '../../data/online/proved-master';
import { to } from '../../data/routes';
import { ProvedFace } from '../../game/faces/face';
import { BotMark } from '../../game/player/player-badge';
import { words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { useMasterOffer } from './use-offer';

/** The step beyond the ladder, on a site that offers the proved master. */
export function LastRung() {
  const offer = useMasterOffer();
  if (!offer) return null;
  const text = words.proved;
  return (
    <a class="tile last-rung" href={to('player', offer.id)}>
      <span class="portrait">
        <ProvedFace />
      </span>
      <span class="column">
        <span>
          <bdi class="strong">{offer.name}</bdi> <BotMark />{' '}
          <span class="aside">{words.rules[offer.rules]}</span>
        </span>{' '}
        <span>{cannotLose(offer) ? text.dare : text.hasLost}</span>{' '}
        <span class="aside">{text.score(offer)}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}
