/** Less than a pixel in any unit, and more than a browser rounds away. */
const HAIR = 0.002;

/**
 * Rewrites `(width < 20rem)` and its kin with `min-` and `max-`. esbuild would write the strict
 * ones with `not`, which Chrome before 104 and Safari before 16.4 take for false.
 */
export function withoutMediaRanges(css: string): string {
  const lowered = css.replace(
    /\((width|height) ?([<>])(=?) ?([\d.]+)([a-z]+)\)/g,
    (_, feature, sign, orEqual, amount, unit) => {
      const [bound, inwards] = sign === '<' ? ['max', -HAIR] : ['min', HAIR];
      const limit = orEqual ? amount : (Number(amount) + inwards).toFixed(3);
      return `(${bound}-${feature}:${limit}${unit})`;
    },
  );
  const left = /@media[^{]*[<>][^{]*/.exec(lowered);
  if (left) throw new Error(`${left[0]}: write each range as (width < 20rem)`);
  return lowered;
}
