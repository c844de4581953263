/** Less than a pixel in any unit, and more than a browser rounds away. */
const HAIR = 0.002;

/** The kinds of screen that styles ask for by name, as in `@media (--desktop)`. */
const SCREENS: Record<string, string> = {
  tablet: '(width >= 48rem) and (height >= 34rem)',
  desktop: '(width >= 60rem) and (height >= 34rem)',
  sideways: '(width >= 34rem) and (height < 34rem)',
  // Smaller than any phone, in units of its text: the text has been enlarged.
  'large-text': '(width < 20rem), (orientation: landscape) and (width < 34rem)',
};

/**
 * Rewrites `(width < 20rem)` and its kin with `min-` and `max-`. esbuild would write the strict
 * ones with `not`, which Chrome before 104 and Safari before 16.4 take for false.
 */
export function withoutMediaRanges(css: string): string {
  const spelled = css.replace(/@media ?\(--([\w-]+)\)/g, (query, name) =>
    SCREENS[name] ? `@media ${SCREENS[name]}` : query,
  );
  const lowered = spelled.replace(
    /\((width|height) ?([<>])(=?) ?([\d.]+)([a-z]+)\)/g,
    (_, feature, sign, orEqual, amount, unit) => {
      const [bound, inwards] = sign === '<' ? ['max', -HAIR] : ['min', HAIR];
      const limit = orEqual ? amount : (Number(amount) + inwards).toFixed(3);
      return `(${bound}-${feature}:${limit}${unit})`;
    },
  );
  const left = /@media[^{]*([<>]|--)[^{]*/.exec(lowered);
  if (left) throw new Error(`${left[0]}: write each range as (width < 20rem), or name one screen`);
  return lowered;
}
