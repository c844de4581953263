// Puts on the board whatever Share makes: a record, a link or a position.

import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { boardOfRecord } from '../../data/documents/board-record';
import { boardFor } from '../../data/documents/study-board';
import { PLAIN_RULES } from '../../game/widgets/rules-choices';
import { words } from '../../messages/study';
import { MAX_RECORD_BYTES, type RulesName } from '../../terms';
import { keepAndShow, openLinked, show } from './desk';

/** Why nothing is on the board yet, or not all as it was written. */
export interface Report {
  fault?: string | undefined;
  /** There are this many to choose from. */
  games?: number;
  /** The game is on the board, in spite of the fault. */
  opened?: boolean;
}

const POSITION = /^\w+(\/\w+)+\s+[wb](\s+\d+){0,2}$/i;
const LINK = /^[^\s#]*#\/(?:analyse|review)\/(\S+)$/;

const refusal = (cause: string): Report => ({ fault: words.open.refused(cause) });

/** A position names no rules, but its width or its clock may fit only some. */
function openPosition(start: string, chosen: RulesName): Report | undefined {
  const viewUnder = (rules: RulesName) =>
    attempt(() => studyWasm.view({ rules, start, turns: [] }));
  const view =
    ([chosen, ...PLAIN_RULES] as const)
      .map(viewUnder)
      .find((each) => !(each instanceof WasmError)) ?? viewUnder(chosen);
  if (view instanceof WasmError) return refusal(words.cause(view.cause));
  show(boardFor(view.line));
  return undefined;
}

function openLink(link: string): Report | undefined {
  // A review's link may go on to name the player.
  const game = attempt(() => studyWasm.readLink(link.split('/', 3).join('/')));
  if (game instanceof WasmError) return { fault: words.open.badLink(words.cause(game.cause)) };
  openLinked(game);
  return undefined;
}

function openRecord(bytes: Uint8Array, rules: RulesName, number?: number): Report | undefined {
  const opened = attempt(() => studyWasm.openGame(bytes, rules, (number ?? 1) - 1));
  if (opened instanceof WasmError) return refusal(words.cause(opened.cause));
  const { game, games, fault, faulty, firstFault } = opened;
  if (games > 1 && faulty < games && number === undefined)
    return { games, fault: firstFault && words.open.faulty(faulty, words.cause(firstFault)) };
  if (!game || game.inStreak)
    return {
      ...refusal(fault ? words.cause(fault) : words.open.inStreak),
      ...(number !== undefined && { games }),
    };
  keepAndShow(boardOfRecord(game));
  const { variationFault } = game;
  return (
    variationFault && {
      opened: true,
      fault: words.open.variationFault(words.cause(variationFault)),
    }
  );
}

/** `number` chooses one of a record's games. There is no report once the board shows it all. */
export async function openSource(
  source: File | string,
  rules: RulesName,
  number?: number,
): Promise<Report | undefined> {
  const blob = new Blob([source]);
  if (blob.size > MAX_RECORD_BYTES) return refusal(words.open.tooLarge(MAX_RECORD_BYTES >> 20));
  const buffer = await blob.arrayBuffer().catch(() => undefined);
  if (!buffer) return refusal(words.open.unreadable);
  const text = new TextDecoder().decode(buffer).trim();
  const link = LINK.exec(text)?.[1];
  if (link) return openLink(link);
  if (POSITION.test(text)) return openPosition(text, rules);
  return openRecord(new Uint8Array(buffer), rules, number);
}
