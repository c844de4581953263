import type { Layer } from './look';

export const painted = (layers: Layer[]) =>
  layers.map((layer, index) => <path key={index} {...layer} />);

/** The wood and stone that every board on the page refers to. Render it once. */
export function Materials() {
  return (
    <svg class="materials" aria-hidden="true">
      <defs>
        <radialGradient id="white-stone" cx="0.36" cy="0.3" r="0.8">
          <stop offset="0" stop-color="#fffefa" />
          <stop offset="0.55" stop-color="#f0e8d6" />
          <stop offset="1" stop-color="#b9ab90" />
        </radialGradient>
        <radialGradient id="black-stone" cx="0.35" cy="0.27" r="0.8">
          <stop offset="0" stop-color="#747880" />
          <stop offset="0.35" stop-color="#33353b" />
          <stop offset="1" stop-color="#0d0e11" />
        </radialGradient>
        <radialGradient id="stone-shadow">
          <stop offset="0.62" stop-color="#231003" stop-opacity="0.6" />
          <stop offset="1" stop-color="#231003" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="gloss" cx="0.36" cy="0.28" r="0.8">
          <stop offset="0" stop-color="#fff" stop-opacity="0.5" />
          <stop offset="0.4" stop-color="#fff" stop-opacity="0" />
          <stop offset="0.5" stop-color="#231003" stop-opacity="0" />
          <stop offset="1" stop-color="#231003" stop-opacity="0.55" />
        </radialGradient>
        <linearGradient id="hollow" x2="0.3" y2="1">
          <stop offset="0" stop-color="#41240c" />
          <stop offset="1" stop-color="#8a5a2b" />
        </linearGradient>
        {[false, true].map((upright) => (
          <filter
            key={upright}
            id={upright ? 'grain-upright' : 'grain'}
            x="0"
            y="0"
            width="1"
            height="1"
          >
            <feTurbulence
              type="fractalNoise"
              baseFrequency={upright ? '0.085 0.0028' : '0.0028 0.085'}
              numOctaves="4"
              seed="11"
            />
            <feColorMatrix values="0 0 0 0 0.3  0 0 0 0 0.14  0 0 0 0 0.03  0.75 0 0 0 -0.25" />
          </filter>
        ))}
      </defs>
    </svg>
  );
}
