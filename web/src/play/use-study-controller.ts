import { useMemo } from 'preact/hooks';
import { words } from '../messages/study';
import type { StudyWasm } from '../wasm/exports';
import { keyOf } from '../wasm/lines';
import { withThreats } from '../widgets/threats';
import { type ControllerProps, useController } from './use-controller';

interface Props extends Omit<ControllerProps, 'confirms'> {
  studyWasm: StudyWasm;
  /** Shows the threats, and holds each turn back until those that it leaves have been seen. */
  warns?: boolean;
}

/** The controller with what the study adds: threats, and stones that are named by their colour. */
export function useStudyController({ studyWasm, warns, ...props }: Props) {
  const controller = useController({ ...props, confirms: warns });
  const { line, chain } = props.view;
  const { input, previewed } = controller;
  const wanted = warns && (input.movable.length > 0 || previewed !== undefined);
  const turn = previewed?.turn ?? chain;
  const threats = useMemo(
    () => (wanted ? studyWasm.threats(line, turn) : undefined),
    [wanted, keyOf(line), turn],
  );
  return {
    ...controller,
    input: { ...input, names: words.stoneNames },
    scene: withThreats(controller.scene, threats ?? []),
    threats,
  };
}

export type StudyController = ReturnType<typeof useStudyController>;
