// The viewer's address. All that it is to show is in the fragment, which no server is sent.

export const VIEWER_FILE = 'viewer.html';

/** The record itself, the id of a published collection, or the path of a file on the same site. */
type Source = 'record' | 'collection' | 'file';

/** docs/embedding.md says what each does. */
export type ViewerOptions = Partial<Record<Source | 'chapter' | 'turn' | 'side' | 'lang', string>>;

/** It is relative to the page. */
export const toViewer = (options: ViewerOptions) =>
  `${VIEWER_FILE}#${new URLSearchParams(options)}`;

export const optionsIn = (fragment: string): ViewerOptions =>
  Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '')));
