// The page's one study module. It is set before any screen of the study is drawn.

import type { Line } from '../terms';
import { Adviser } from './adviser';
import { attempt, WasmError } from './calls';
import type { StudyWasm } from './exports';

export let studyWasm: StudyWasm;
export let adviser: Adviser;

export function setStudy(started: StudyWasm, module: WebAssembly.Module): void {
  studyWasm = started;
  adviser = new Adviser(module);
}

/** Its line and result, or why the core refuses it. */
export const readGame = ({ record }: { record: string }) =>
  attempt(() => studyWasm.readGame(new TextEncoder().encode(record), 'traditional', 0));

export const isPlayable = (line: Line) =>
  !(attempt(() => studyWasm.view(line)) instanceof WasmError);
