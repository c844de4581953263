// The build replaces these with the names of files that it made.
declare const GAME_WASM_FILE: string;
declare const WORKER_FILE: string;
declare const STUDY_WASM_FILE: string;
declare const MASTER_WORKER_FILE: string;
declare const LOOKS_FILE: string;
declare const WORKBOOK_FILE: string;
declare const GIF_WRITER_FILE: string;
declare const STREAK_FACE_FILE: string;
declare const STUDY_STYLE_FILE: string;
declare const PLAIN_STUDY_WASM_FILE: string;

/** By language. */
declare const OUTDATED_NOTICES: Record<string, string>;

/** By rule set. */
declare const EXPLORER_FILES: Record<import('../data/explorer-file').ExploredRules, string>;

/** JSON, which the painter of pictures reads. */
declare const COORDINATE_OUTLINES: string;
