// Packs the viewer into one HTML file, which works in a sandboxed frame and can be copied alone.
import { deflateRawSync } from 'node:zlib';
import { viewer as en } from '../src/messages/en/viewer';
import { viewer as fr } from '../src/messages/fr/viewer';
import { viewer as mg } from '../src/messages/mg/viewer';
import { hashSource } from './files';

export const packedWasm = (wasm: Uint8Array) =>
  deflateRawSync(wasm, { level: 9 }).toString('base64');

interface Parts {
  script: string;
  style: string;
  licences: string;
}

export function viewerHtml({ script, style, licences }: Parts): Buffer {
  // The policy is in the file, as a static web server sends none. Chrome before 97 takes
  // WebAssembly for `eval`.
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)} 'unsafe-eval'`,
    `style-src ${hashSource(style)}`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const notices = Object.entries({ en, fr, mg }).map(
    ([language, words]) => `<p lang="${language}">${words.needsScripts}</p>`,
  );
  return Buffer.from(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${en.title}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script>${script}</script>
</head>
<body>
<div class="notice">
${notices.join('\n')}
</div>
<script type="text/plain">
${licences}
</script>
</body>
</html>
`);
}
