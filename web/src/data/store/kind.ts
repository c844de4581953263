import type { GenericSchema } from 'valibot';

/** What the page must know of one kind of document, to keep, merge, export and delete it. */
export interface Kind<Body> {
  /** It is stored, so it never changes. */
  name: string;
  /** A player's documents go with them. A device's stay. */
  owner: 'player' | 'device';
  schema: GenericSchema<Body>;
  /** The first takes an unchecked body of version 1 to version 2, and so on. */
  upgrades?: ((body: unknown) => unknown)[];
  /**
   * Joins two edits that were made apart, and loses nobody's work. They always come in the same
   * order, the earlier first, so it need not be commutative.
   */
  merge(earlier: Body, later: Body): Body;
}

/** A merge for a setting, of which nothing is lost with the earlier choice. */
export const theLater = <Body>(_: Body, later: Body) => later;

export const versionOf = <Body>({ upgrades = [] }: Kind<Body>) => upgrades.length + 1;
