// The strokes that every face is made of: one ink, flat colour, and light from the upper left.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Expression } from './mood';

export const INK = '#2e1d17';
export const CREAM = '#fff8e8';
export const ROSE = '#ee8f86';
export const GOLD = '#f8cb4c';
export const RED = '#d8452e';

export interface Character {
  /** The colour of its disc. */
  ground: string;
  Figure: (expression: Expression) => ComponentChildren;
}

interface Parent {
  children?: ComponentChildren;
}

interface Painted {
  d: string;
  fill: string;
}

/** Colour with no outline. */
export const Patch = (props: Painted & { opacity?: number }) => <path stroke="none" {...props} />;

interface LineProps {
  d: string;
  colour?: string;
  width?: number;
  opacity?: number;
}

export const Line = ({ colour = INK, width = 1.8, ...rest }: LineProps) => (
  <path fill="none" stroke={colour} stroke-width={width} {...rest} />
);

/** A thick line with an outline, such as a tail. */
export const Limb = ({ d, colour, width }: Required<Omit<LineProps, 'opacity'>>) => (
  <>
    <Line d={d} width={width + 3.6} />
    <Line d={d} width={width} colour={colour} />
  </>
);

/** An outlined shape, which keeps its children within it. */
export function Shape({ d, fill, children }: Painted & Parent) {
  // A counter would not do, as a page may hold two scripts that draw faces.
  const [id] = useState(() => `clip-${Math.random().toString(36).slice(2)}`);
  return (
    <>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <Patch d={d} fill={fill} />
      <g clip-path={`url(#${id})`}>{children}</g>
      <path d={d} fill="none" />
    </>
  );
}

/** A shape with volume. Its children are its markings, and `depth` is the width of its shadow. */
export function Solid({ d, fill, depth = 4, children }: Painted & Parent & { depth?: number }) {
  const outside = { d: `M-99 -99H99V99H-99Z${d}`, 'fill-rule': 'evenodd', stroke: 'none' } as const;
  return (
    <Shape d={d} fill={fill}>
      {children}
      <path {...outside} fill="#fff" opacity="0.3" transform="translate(1.4 2.4)" />
      <path
        {...outside}
        fill="#4a1a2c"
        opacity="0.2"
        transform={`translate(${-depth} ${-depth})`}
      />
    </Shape>
  );
}

/** Its children, and their mirror image. */
export const Pair = ({ children }: Parent) => (
  <>
    {children}
    <g transform="scale(-1 1)">{children}</g>
  </>
);

export const At = ({
  x = 0,
  y = 0,
  turn = 0,
  children,
}: Parent & Partial<Record<'x' | 'y' | 'turn', number>>) => (
  <g transform={`translate(${x} ${y}) rotate(${turn})`}>{children}</g>
);

/** All that leans and sinks with the mood. It turns about the neck. */
export const Head = ({ lean, sink, children }: Expression & Parent) => (
  <g transform={`translate(0 ${sink}) rotate(${lean} 0 22)`}>{children}</g>
);
