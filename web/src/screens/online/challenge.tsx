// A game that waits for one named player: as its maker sees it, and as that player does.

import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { otherSide } from '../../core/lines';
import { declineChallenge, joinGame } from '../../data/online/seating';
import { account } from '../../data/player/account';
import { to } from '../../data/routes';
import { type Fault, faultOf, remarkText } from '../../data/server/faults';
import type { GameState } from '../../data/server/online-api';
import { Notice } from '../../game/remote/arrival';
import { words } from '../../messages/study';
import type { Side } from '../../terms';
import { Button } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import { Page } from '../../ui/page';
import type { GameProps } from './online-game';
import { makersSide, SeatName } from './seat-name';
import { ratedTermsOf } from './wording';

const Terms = ({ state, side }: { state: GameState; side: Side }) => (
  <>
    <i class={`stone-mark ${side}`} />
    <p class="lead">{words.online.youPlay(side)}</p>
    <p class="aside">{ratedTermsOf(state)}</p>
  </>
);

function Sent({ game, state }: GameProps) {
  const remark = useObserved(game.remark);
  const { trouble } = useObserved(game.feed);
  const name = state.invited?.name ?? '';
  const text = words.seek;
  return (
    <Page name="column invitation challenge" title={text.challengeTo(name)}>
      <Terms state={state} side={makersSide(state)} />
      <p role="status">
        {trouble
          ? words.online.lost
          : remark
            ? remarkText(remark, name)
            : text.challengeWaits(name)}
      </p>
      <Button label={text.withdraw} look="quiet" onClick={() => void game.act('abort')} />
    </Page>
  );
}

function Received({ state }: GameProps) {
  const [fault, setFault] = useState<Fault>();
  const { id } = state;
  const maker = makersSide(state);
  async function accept() {
    setFault(faultOf(await joinGame(id)));
  }
  async function decline() {
    const answer = await declineChallenge(id);
    setFault(faultOf(answer));
    if (answer.kind === 'done') location.replace(to('play', 'new'));
  }
  return (
    <Page name="column invitation challenge" title={words.seek.challengeFrom(state[maker] ?? '')}>
      <p>
        <SeatName game={state} side={maker} linked />
      </p>
      <Terms state={state} side={otherSide(maker)} />
      <FaultLine text={fault && words.online.faults[fault]} />
      <div class="menu">
        <Button label={words.online.decline} onClick={decline} />
        <Button label={words.seek.accept} look="primary" onClick={accept} />
      </div>
    </Page>
  );
}

export function Challenge(props: GameProps) {
  const own = useObserved(account)?.id;
  if (props.seat) return <Sent {...props} />;
  if (own === props.state.invited?.id) return <Received {...props} />;
  return <Notice screen="online" text={words.seek.challengeOfOthers} />;
}
