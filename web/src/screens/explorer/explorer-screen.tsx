import { attempt, WasmError } from '../../core/calls';
import { usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { isExplored, useExplorerFile } from '../../data/explorer-file';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { Failure, Loading } from '../../game/widgets/splash';
import { messages, words } from '../../messages/study';
import { SIDES } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { DrillView } from './drill-view';
import { ExplorerView } from './explorer-view';

/** `#/explore/LINK` shows the end of a line, and `#/explore/drill/RULES/SIDE` is a drill. */
export function ExplorerScreen() {
  const [, ...parts] = useRoute();
  const isDrill = parts[0] === 'drill';
  const named = parts[isDrill ? 1 : 0];
  const rules = isExplored(named) ? named : 'traditional';
  const { file, failed, retry } = useExplorerFile(rules);
  if (failed) return <Failure message={messages.studyUnreachable} onRetry={retry} />;
  if (!file) return <Loading title={messages.screens.explore} />;
  if (isDrill) {
    const side = SIDES.find((known) => known === parts[2]) ?? 'white';
    return <DrillView key={rules + side} file={file} rules={rules} side={side} />;
  }
  const line = isExplored(named)
    ? attempt(() => studyWasm.readLink(parts.join('/')).line)
    : usualStart(rules);
  if (!(line instanceof WasmError)) return <ExplorerView key={rules} file={file} line={line} />;
  return (
    <Page title={messages.screens.explore} fault={words.open.badLink(words.cause(line.cause))}>
      <ButtonLink label={words.analysis.first} look="primary" href={to('explore')} />
    </Page>
  );
}
