import type { Geometry, Point } from '../../terms';

/** In the units of the SVG. */
export const SPACING = 100;
export const MARGIN = 74;
export const STONE_RADIUS = 35;

export interface Place {
  x: number;
  y: number;
}

export interface Room {
  width: number;
  height: number;
}

/** How someone likes the board to stand. */
export interface Pose {
  /** Seen from Black's side. */
  flipped?: boolean;
  /** Turned a quarter clockwise, so that the near side is at the left. */
  upright?: boolean;
  /** With no coordinates. */
  bare?: boolean;
}

/** On a phone the columns spread by up to this much, which makes for wider targets. */
const MAX_STRETCH = 1.3;

/** Where the points of a board fall on the screen. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly upright: boolean;
  /** The distance between columns, and between rows. */
  readonly spacing: Place;
  /** The points as they appear, from the top left. */
  readonly rows: Geometry['points'][] = [];
  private readonly places = new Map<Point, Place>();

  constructor(
    readonly geometry: Geometry,
    room?: Room,
    readonly pose: Pose = {},
  ) {
    const { files, ranks, points } = geometry;
    // Telo's board has no sides to turn.
    const upright = pose.upright === true && ranks > 3;
    const [columns, rows] = upright ? [ranks, files] : [files, ranks];
    this.upright = upright;
    this.height = (rows - 1) * SPACING + 2 * MARGIN;
    const filling =
      upright && room && files > ranks
        ? ((this.height * room.width) / room.height - 2 * MARGIN) / (columns - 1)
        : 0;
    this.spacing = { x: Math.min(Math.max(filling, SPACING), MAX_STRETCH * SPACING), y: SPACING };
    this.width = (columns - 1) * this.spacing.x + 2 * MARGIN;
    for (const point of points) {
      const file = pose.flipped ? files - 1 - point.file : point.file;
      const rank = pose.flipped ? ranks - 1 - point.rank : point.rank;
      const [column, row] = upright ? [rank, file] : [file, ranks - 1 - rank];
      this.rows[row] ??= [];
      this.rows[row][column] = point;
      this.places.set(point.name, {
        x: MARGIN + column * this.spacing.x,
        y: MARGIN + row * SPACING,
      });
    }
  }

  place(point: Point): Place {
    return this.places.get(point) ?? { x: 0, y: 0 };
  }

  /** The point whose square holds a place, if it is on the board. */
  pointAt({ x, y }: Place): Point | undefined {
    const index = (distance: number, spacing: number) => Math.round((distance - MARGIN) / spacing);
    return this.rows[index(y, this.spacing.y)]?.[index(x, this.spacing.x)]?.name;
  }

  transform(point: Point): string {
    const { x, y } = this.place(point);
    return `translate(${x} ${y})`;
  }
}
