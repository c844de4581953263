// Faces are drawn on a disc of radius 60 about the origin. A path that is stretched or mirrored may
// have only absolute M, L, Q and C commands, with a space between the numbers.

const POINT = /(-?[\d.]+) (-?[\d.]+)/g;

export const stretched = (path: string, across: number, down = 1) =>
  path.replace(POINT, (_, x: string, y: string) => `${Number(x) * across} ${Number(y) * down}`);

/** A path and its mirror image. */
export const paired = (path: string) => path + stretched(path, -1);

/** One closed outline from its right half, which starts and ends where x is 0. */
export function symmetric(half: string): string {
  const points = [...(stretched(half, -1).match(POINT) ?? [])].reverse().slice(1);
  const back = (half.match(/[LQC][^LQC]*/g) ?? [])
    .reverse()
    .map((segment) => segment.charAt(0) + points.splice(0, segment.match(POINT)?.length).join(' '));
  return `${half}${back.join('')}Z`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  const arc = `A${across} ${down} 0 0 0 ${x}`;
  return `M${x} ${y - down}${arc} ${y + down}${arc} ${y - down}Z`;
}

/** Each spot is its centre and its radius. */
export const spots = (...all: [number, number, number][]) =>
  all.map((spot) => oval(...spot)).join('');

/** A point at some distance from the origin, by its angle clockwise from straight up. */
function polar(degrees: number, radius: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/** A fan of points, such as quills or rays, that spreads by some degrees to either side. */
export function fan(count: number, spread: number, root: number, tip: number): string {
  const step = (2 * spread) / count;
  const points = Array.from({ length: count }, (_, i) => {
    const from = i * step - spread;
    return `L${polar(from, root)}L${polar(from + step / 2, tip)}`;
  });
  return `M0 0${points.join('')}L${polar(spread, root)}Z`;
}

export const sparkle = (x: number, y: number, radius: number) =>
  `M${x} ${y - radius}${[
    [radius, 0],
    [0, radius],
    [-radius, 0],
    [0, -radius],
  ]
    .map(([across = 0, down = 0]) => `Q${x} ${y} ${x + across} ${y + down}`)
    .join('')}Z`;
