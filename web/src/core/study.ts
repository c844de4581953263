// The page's one study module. It is set before any screen of the study is drawn.

import { Adviser } from './adviser';
import type { StudyWasm } from './exports';

export let studyWasm: StudyWasm;
export let adviser: Adviser;

export function setStudy(started: StudyWasm, module: WebAssembly.Module): void {
  studyWasm = started;
  adviser = new Adviser(module);
}
