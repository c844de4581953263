// What the site says of its own bot, which plays from a proof.

import * as v from 'valibot';
import { type Api, PROVED_MASTER_ID } from '../../terms';
import { askServer } from '../server/ask-server';
import { addressIn } from '../server/online-api';

type Reply = Api['ProvedMaster'];
export type MasterOffer = NonNullable<Reply['offer']>;

const REPLY = v.object({ offer: v.nullable(v.object({ id: v.literal(PROVED_MASTER_ID) })) });

export const fetchMasterOffer = () => askServer<Reply>(addressIn('proved-master'), REPLY);

/** The proof is not enough: one loss, whatever its cause, ends the claim. */
export const cannotLose = ({ lost }: MasterOffer) => lost === 0;

/** Anyone can make a bot, but not one with this id. */
export const isProvedMaster = (player: { id: string } | null) => player?.id === PROVED_MASTER_ID;
