import type { Core } from '../core/core';
import type { Master } from '../core/master';
import type { Adviser } from './adviser';

/** What every screen of the study is given. */
export interface Tools {
  core: Core;
  master: Master;
  adviser: Adviser;
}
