// A piece of Madagascar for each stage of the path. Each landmark stands on the line y = 96.

import type { ComponentChildren, VNode } from 'preact';
import type { StageName } from '../../game/path/syllabus';

const LEAF = '#4f8a5b';
const YOUNG_LEAF = '#79ab68';
const DEEP_LEAF = '#356b4c';
const BARK = '#a9744f';
const DARK_WOOD = '#6b4630';
const RED_EARTH = '#c46f48';
const HIDE = '#96603d';
const THATCH = '#8a6a3f';
const CREAM = '#f8efd9';
const STONE = '#a3a5b0';
const SLATE = '#6f7387';
const WATER = '#6db3bd';
const PADDY_WATER = '#c4e3df';
const SUN = '#f0b75c';

/** Draws one thing several times. Each copy is where its foot stands, and its scale. */
const copies = (thing: VNode, ...places: [x: number, scale: number][]) =>
  places.map(([x, scale]) => (
    <g key={x} transform={`translate(${x} 96) scale(${scale} ${Math.abs(scale)})`}>
      {thing}
    </g>
  ));

const travellersPalm = (
  <>
    <path d="M-3.5 0l1-38h5l1 38z" fill={DARK_WOOD} />
    {[-80, 80, -60, 60, -40, 40, -20, 20, 0].map((angle, index) => (
      <g key={angle} transform={`translate(0 -36) rotate(${angle})`}>
        <path d="M0-20c-9-8-9-26 0-36 9 10 9 28 0 36" fill={index % 4 < 2 ? LEAF : YOUNG_LEAF} />
        <path d="M0 0v-48" stroke={DEEP_LEAF} stroke-width="1.4" />
      </g>
    ))}
  </>
);

const paddy = (
  <>
    <path d="M-44-8c-2 5 4 8 16 9 20 2 34-3 52-2 14 0 22-3 20-9z" fill={DEEP_LEAF} />
    <path
      d="M-44-8c2-8 22-9 40-10s46-2 48 8c0 4-8 5-20 5-18-1-32 4-52 2-10-1-16-2-16-5"
      fill={YOUNG_LEAF}
    />
    <path d="M-34-9c6-5 18-5 30-6s34-1 38 4c-10 3-22 1-34 3s-26 3-34-1" fill={PADDY_WATER} />
    {[-20, -6, 8, 22].map((x) => (
      <path key={x} d={`M${x} -10v-7m-1 7l-3-5m5 5l3-5`} stroke={DEEP_LEAF} stroke-width="1.2" />
    ))}
  </>
);

const egret = (
  <>
    <path d="M-1-14V0M3-14L4 0" stroke={DARK_WOOD} stroke-width="1.2" />
    <path d="M-11-40l-9 2.5 9 1z" fill={SUN} />
    <path
      d="M-12-39c0-5 8-5 8 1 0 4-3 6-2 10 9-3 17 5 22 15-10 1-24 1-26-11-1-6 3-9 2-12-2 0-4-1-4-3"
      fill="#fff"
    />
  </>
);

const pinnacle = (
  <>
    <path d="M-17 0l4-40 4 9 7-53 7 44 4-14 8 54z" fill={STONE} />
    <path d="M-2-84l7 44 4-14 8 54H1l2-30zM-13-40l4 9-1 31h-2z" fill={SLATE} />
  </>
);

const baobab = (
  <>
    <path
      d="M0-62v-18M-3-62l-9-12-10-3M3-62l10-11 10-3"
      fill="none"
      stroke={BARK}
      stroke-width="4"
    />
    <path d="M-12 0c3-18 1-42 6-66H6c5 24 3 48 6 66z" fill={BARK} />
    <path d="M5 0c1-22 0-44-2-66h3c5 24 3 48 6 66z" fill={DARK_WOOD} opacity=".35" />
    <path d="M-33-76c1-9 23-9 25 0zM9-75c2-9 23-9 25 0z" fill={DEEP_LEAF} />
    <path d="M-17-80c2-12 32-12 34 0z" fill={LEAF} />
  </>
);

const house = (
  <>
    <path d="M-22 0v-46l13-24 13 24V0z" fill={RED_EARTH} />
    <path d="M4 0v-46h24V0z" fill="#a4573a" />
    <path d="M-9-72h27l15 29H5z" fill={THATCH} />
    <path d="M-25-43l16-28 14 27" fill="none" stroke={DARK_WOOD} stroke-width="2.5" />
    <path d="M-13 0v-16h8V0zM12-22h8v9h-8z" fill={DARK_WOOD} />
    <path d="M-13-40h8v10h-8zM12-38h8v9h-8z" fill={CREAM} />
  </>
);

const zebu = (
  <>
    <path d="M-19-22V0M17-22l2 22" stroke={DARK_WOOD} stroke-width="5" />
    <path d="M-32-41c-6 5-6 14-6 23" fill="none" stroke={HIDE} stroke-width="2" />
    <path
      d="M-33-36c0-9 10-10 20-9l14-1c1-13 15-13 17-1l11-3 5 15c-5 7-9 15-19 17L13 0H8L6-18c-9 2-19 1-27-2l-4 8V0h-5l-1-18z"
      fill={HIDE}
    />
    <path d="M-20-45c-4 10 4 17 12 13 5-3 5-9 3-13.5z" fill={CREAM} />
    <path
      d="M28-52c-9-4-9-13-4-21-1 8 1 13 7 16zM38-52c9-4 9-13 4-21 1 8-1 13-7 16z"
      fill={CREAM}
      stroke={THATCH}
      stroke-width=".8"
    />
    <path d="M26-52c2-5 12-5 14 0l7 3-7 2-3 15c-2 3-6 3-8 0l-3-15-7-2z" fill={DARK_WOOD} />
    <path d="M31-53h4l-1 16h-2z" fill={CREAM} />
  </>
);

const jacaranda = (
  <>
    <path d="M0 0v-24" stroke={DARK_WOOD} stroke-width="3.5" />
    <path d="M-14-18c-12-2-9-18 0-18 2-13 24-14 27-1 11 1 12 18 0 19z" fill="#9a7fc4" />
  </>
);

const tower = (
  <>
    <path d="M-7 0v-62H7V0z" fill={CREAM} />
    <path d="M-9-62l9-11 9 11zM-2-47v-7a2 2 0 0 1 4 0v7z" fill={SLATE} />
  </>
);

const palace = (
  <>
    <path d="M-29-48l20-38H9l20 38z" fill={SLATE} />
    <path d="M0-86v-8" stroke={SLATE} stroke-width="1.5" />
    <path d="M-32 0v-49h64V0z" fill="#dcc9a6" />
    {[-4, -19, -34].flatMap((y) =>
      [-23, -13, -3, 7, 17].map((x) => (
        <path key={`${x} ${y}`} d={`M${x} ${y}v-7a3 3 0 0 1 6 0v7z`} fill={THATCH} />
      )),
    )}
  </>
);

const pirogue = (
  <>
    <path d="M-4-10l-14-58M-2-10l28-52" stroke={DARK_WOOD} stroke-width="1.8" />
    <path d="M-18-67c16 6 30 7 44 6 3 15 1 30-6 44l-42-3c6-15 7-31 4-47z" fill={CREAM} />
    <path d="M-16.5-46l43 3-1 9-43.5-3z" fill={RED_EARTH} />
    <path d="M-42-17c18 6 62 6 84-2C34-6 26-3 18-3h-40c-8 0-15-5-20-14z" fill={DARK_WOOD} />
  </>
);

const LANDMARKS: Record<StageName, ComponentChildren> = {
  captures: copies(travellersPalm, [128, 0.55], [62, 1]),
  chains: (
    <>
      <path d="M8 88C24 60 46 26 76 26s56 34 78 62z" fill={LEAF} />
      <g transform="translate(0 -58)">{copies(house, [74, 0.34])}</g>
      <g transform="translate(0 -40)">{copies(paddy, [80, 0.72])}</g>
      <g transform="translate(0 -27)">{copies(paddy, [56, -0.78], [108, 0.66])}</g>
      <g transform="translate(0 -13)">{copies(paddy, [104, -1], [38, 0.8])}</g>
      {copies(paddy, [58, 1.1])}
      {copies(egret, [136, 1])}
    </>
  ),
  tricks: copies(pinnacle, [22, 0.5], [100, 0.9], [46, 0.82], [138, 0.45], [72, 1.1], [118, 0.66]),
  course: copies(baobab, [14, 0.38], [146, 0.4], [42, 0.62], [118, 0.7], [78, 1.05]),
  telo: copies(house, [24, 0.7], [132, 0.8], [76, 1.1]),
  dimy: copies(zebu, [52, 1.2], [136, -0.6]),
  tsivy: [
    copies(palace, [80, 1]),
    copies(tower, [46, 1], [114, 1]),
    copies(jacaranda, [22, 0.95], [139, 0.8]),
  ],
  endings: (
    <>
      <circle cx="118" cy="66" r="24" fill={SUN} />
      <ellipse cx="80" cy="88" rx="80" ry="11" fill={WATER} />
      {copies(pirogue, [62, 1.1])}
      <path d="M112 85h22m-16 5h12M14 88h10" stroke={CREAM} stroke-width="1.6" />
    </>
  ),
};

interface Props {
  stage: StageName;
  /** Something that lies on the ground there. */
  children?: ComponentChildren;
}

/** A horizon as wide as its box, and the stage's landmark. The styles colour the ground. */
export function Landscape({ stage, children }: Props) {
  return (
    <span class="landscape" aria-hidden="true">
      <svg class="hills" viewBox="0 0 400 60" preserveAspectRatio="none" aria-hidden="true">
        <path class="far" d="M0 22C40 2 80 0 130 16s80 8 120-4 100-10 150 12v36H0z" />
        <path class="near" d="M0 48c70-14 130-12 200-6s130-14 200-8v27H0z" />
      </svg>
      <svg class="landmark" viewBox="0 0 160 100" aria-hidden="true">
        {LANDMARKS[stage]}
      </svg>
      {children}
    </span>
  );
}
