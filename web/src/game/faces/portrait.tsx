import { useEffect, useRef } from 'preact/hooks';
import { expressionOf, type Mood } from './mood';
import { fan, oval, sparkle, spots } from './paths';
import { At, type Character, CREAM, GOLD, INK, Limb, Patch } from './pen';

/** A sign beside the head, which tells the mood even where the face is too small to. */
function Sign({ mood }: { mood: Mood }) {
  switch (mood) {
    case 'thinking':
      return (
        <path
          d={spots([39, -8, 2.6], [44, -16, 3.8], [39, -30, 7.5])}
          fill={CREAM}
          stroke-width="1.4"
        />
      );
    case 'surprised':
      return <Limb d="M43 -30L40 -19M37.8 -10.6L37.7 -10.4" colour={GOLD} width={5} />;
    case 'worried':
      return (
        <path
          d="M36 -29C39 -23 42 -20 42 -16A6 6 0 0 1 30 -16C30 -20 33 -23 36 -29Z"
          fill="#b5e6fa"
        />
      );
    case 'beaten':
      return (
        <At x={27} y={50} turn={10}>
          <path d="M0 -34Q6 -38 11 -35T22 -35V-20Q17 -17 11 -20T0 -19Z" fill="#fff" />
          <Limb d="M0 6V-36" colour="#c8965a" width={1.8} />
        </At>
      );
    case 'triumphant':
      return <path d={sparkle(-44, -20, 9) + sparkle(46, 18, 8)} fill={GOLD} stroke-width="1.2" />;
    default:
      return null;
  }
}

const BOUNCE = { transform: ['scale(1)', 'scale(1.08, 0.94)', 'scale(0.97, 1.05)', 'scale(1)'] };
const BLINK = { transform: ['scaleY(1)', 'scaleY(0.1)', 'scaleY(1)'] };
const BLINKS_AT_MS = [1500, 5000, 11000];

/** A face bounces into a new mood, blinks a few times, and then rests, to spare the battery. */
function useLife(mood: Mood) {
  const picture = useRef<SVGSVGElement>(null);
  const shown = useRef(mood);
  useEffect(() => {
    const moves = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const isNews = mood !== shown.current && mood !== 'calm' && mood !== 'thinking';
    shown.current = mood;
    if (isNews && moves()) picture.current?.animate(BOUNCE, { duration: 380, easing: 'ease-out' });
    function blink() {
      if (!moves()) return;
      for (const eye of picture.current?.querySelectorAll('.eye') ?? []) eye.animate(BLINK, 170);
    }
    // Faces in a row would look mechanical if they blinked as one.
    const timers = BLINKS_AT_MS.map((ms) => setTimeout(blink, ms * (1 + Math.random())));
    return () => timers.forEach(clearTimeout);
  }, [mood]);
  return picture;
}

/** A character on its disc. It needs no style sheet, so that any screen can fetch it alone. */
export function Portrait({ ground, Figure, mood }: Character & { mood: Mood }) {
  return (
    <svg
      ref={useLife(mood)}
      class="face"
      data-mood={mood}
      viewBox="-60 -60 120 120"
      width="100%"
      height="100%"
      style={{ clipPath: 'circle()' }}
      stroke={INK}
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <Patch d={oval(0, 0, 61)} fill={ground} />
      {mood === 'triumphant' ? (
        <Patch d={fan(14, 180, 34, 90)} fill={CREAM} opacity={0.5} />
      ) : (
        <Patch d={oval(0, 0, 51)} fill={CREAM} opacity={0.17} />
      )}
      <Figure {...expressionOf(mood)} />
      <circle r="60" fill="none" stroke-width="3" opacity="0.45" />
      <Sign mood={mood} />
    </svg>
  );
}
