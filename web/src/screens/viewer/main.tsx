// The viewer that other sites embed. It imports nothing that stores, and asks only for its record.
import { inflateSync } from 'fflate';
import { render } from 'preact';
import { startWasm } from '../../core/calls';
import type { ViewerWasm } from '../../core/exports';
import { optionsIn } from '../../data/viewer-address';
import { Materials } from '../../game/board/materials';
import { fetchSource } from './source';
import { Viewer } from './viewer';
import { speak, words } from './words';

/** Deflated, in base64. A sandboxed frame could not fetch it from a static web server. */
declare const VIEWER_WASM: string;

const started = (async () => {
  const bytes = inflateSync(Uint8Array.from(atob(VIEWER_WASM), (byte) => byte.charCodeAt(0)));
  return startWasm<ViewerWasm>(await WebAssembly.compile(bytes));
})().catch(() => undefined);

let visits = 0;

async function show() {
  const visit = ++visits;
  const options = optionsIn(location.hash);
  speak(options.lang);
  render(
    <p role="status" class="notice aside">
      {words.loading}
    </p>,
    document.body,
  );
  const [core, source] = await Promise.all([started, fetchSource(options)]);
  if (visit !== visits) return;
  const page =
    core && typeof source !== 'string' ? (
      <>
        <Materials />
        <Viewer core={core} source={source} options={options} />
      </>
    ) : (
      <div class="notice">
        <p role="alert">{words.failures[typeof source === 'string' ? source : 'browser']}</p>
        {source === 'unreachable' && (
          <button type="button" class="button" onClick={show}>
            {words.retry}
          </button>
        )}
      </div>
    );
  render(page, document.body);
}

addEventListener('DOMContentLoaded', () => {
  document.body.replaceChildren();
  addEventListener('hashchange', show);
  void show();
});
