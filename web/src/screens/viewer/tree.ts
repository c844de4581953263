// A game's turns, linked both ways.
import { type SplitComment, splitComment } from '../../data/shapes';
import type { GameTree, Snapshot, TreeNode } from '../../terms';

export interface Node extends Omit<TreeNode, 'parent' | 'comment'> {
  id: number;
  parent: Node | undefined;
  /** The first goes on with this node's line, and each other begins a variation. */
  children: Node[];
  comment: SplitComment;
  stones: Snapshot;
}

export interface Tree {
  root: Node;
  /** From the root. */
  mainLine: Node[];
}

export function treeOf(game: GameTree): Tree {
  const nodes: Node[] = [];
  for (const [id, given] of game.nodes.entries()) {
    const node: Node = {
      ...given,
      id,
      parent: nodes[given.parent],
      children: [],
      comment: splitComment(given.comment),
      stones: given.steps.at(-1)?.after ?? game.start,
    };
    node.parent?.children.push(node);
    nodes.push(node);
  }
  const mainLine = wayTo(nodes[game.end]);
  for (const node of mainLine)
    node.parent?.children.sort((a, b) => Number(b === node) - Number(a === node));
  const [root] = mainLine;
  if (!root) throw new Error('a game has no first position');
  return { root, mainLine };
}

/** From the root to this node. */
export function wayTo(last: Node | undefined): Node[] {
  const way = [];
  for (let node = last; node; node = node.parent) way.push(node);
  return way.reverse();
}

/** The node, and the turns that follow in its line. */
export function lineFrom(first: Node): Node[] {
  const line = [];
  for (let node: Node | undefined = first; node; node = node.children[0]) line.push(node);
  return line;
}
