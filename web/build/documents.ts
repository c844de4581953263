// The page's HTML and manifest, whose words come from the catalogue like all others.
import { messages } from '../src/messages/en';

export const PAPER = { light: '#f6f0e4', dark: '#191613' };

export const HEAD_COLOURS = `<meta name="theme-color" media="(prefers-color-scheme: light)" content="${PAPER.light}">
<meta name="theme-color" media="(prefers-color-scheme: dark)" content="${PAPER.dark}">`;

interface Parts {
  version: string;
  script: string;
  /** The script that tells an outdated browser so. */
  notice: string;
  style: string;
  gameWasm: string;
  /** The page's own address, if the host has given it. Some apps show no picture without it. */
  site: string;
  /** Where the shared Hall of Fame is, if there is one. */
  hall?: string;
  isClassroom?: boolean;
}

export function html(parts: Parts): string {
  const { version, script, notice, style, gameWasm, site, hall, isClassroom } = parts;
  return `<!doctype html>
<html lang="${messages.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="description" content="${messages.description}">
<meta property="og:title" content="${messages.title}">
<meta property="og:description" content="${messages.description}">
<meta property="og:image" content="${site}preview.jpg">
<meta name="twitter:card" content="summary_large_image">
<meta name="version" content="${version}">
${isClassroom ? '<meta name="classroom" content="yes">\n' : ''}${hall ? `<meta name="hall" content="${hall}">\n` : ''}${HEAD_COLOURS}
<title>${messages.title}</title>
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.webmanifest">
<link rel="stylesheet" href="${style}">
<link rel="preload" href="${gameWasm}" as="fetch" crossorigin>
<script type="module" src="${script}"></script>
</head>
<body>
<main class="splash">
<h1>${messages.title}</h1>
<p class="aside">${messages.loading}</p>
<p class="late">${messages.scriptFailed}</p>
</main>
<script defer src="${notice}"></script>
</body>
</html>
`;
}

export function manifest(): string {
  const png = (size: number, purpose: string) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  return JSON.stringify({
    name: messages.title,
    description: messages.description,
    lang: messages.language,
    start_url: './',
    display: 'standalone',
    background_color: PAPER.light,
    theme_color: PAPER.light,
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      png(192, 'any'),
      png(512, 'any'),
      png(512, 'maskable'),
    ],
  });
}

export function hostHtml(script: string, styles: string[]): string {
  return `<!doctype html>
<html lang="${messages.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${messages.title}</title>
<link rel="icon" href="icon.svg">
${styles.map((style) => `<link rel="stylesheet" href="${style}">`).join('\n')}
<script type="module" src="${script}"></script>
</head>
<body></body>
</html>
`;
}
