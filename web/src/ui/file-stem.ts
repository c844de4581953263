/** A file's name without its ending: the words of these texts, joined by dashes. */
export const fileStem = (...texts: string[]) =>
  (texts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
