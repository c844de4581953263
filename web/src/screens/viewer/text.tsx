// A game as a book would print it: turns, then comments, and variations set in.
import { Fragment } from 'preact';
import { memo } from '../../ui/memo';
import { lineFrom, type Node } from './tree';
import { words } from './words';

export const Comment = ({ node }: { node: Node }) =>
  node.comment.text ? (
    <p class="comment" dir="auto">
      {node.comment.text}
    </p>
  ) : null;

interface TurnProps {
  node: Node;
  /** Black's turn has a number only after a break. */
  isNumbered: boolean;
  isCurrent: boolean;
  /** Tab stops at the present turn and at those that may follow, so a long game is soon passed. */
  isStop: boolean;
  onChoose: (node: Node) => void;
}

const Turn = memo(({ node, isNumbered, isCurrent, isStop, onChoose }: TurnProps) => {
  const isBlack = node.steps[0]?.side === 'black';
  return (
    <button
      type="button"
      class="turn"
      onClick={() => onChoose(node)}
      aria-current={isCurrent || undefined}
      tabIndex={isStop ? 0 : -1}
    >
      {(isNumbered || !isBlack) && (
        <span class="number">{words.number(node.number, isBlack)} </span>
      )}
      {node.text + node.mark}
    </button>
  );
});

const variationsOf = (node: Node) => {
  const [chosen, ...others] = node.parent?.children ?? [];
  return chosen === node ? others : [];
};

interface Props {
  first: Node;
  current: Node;
  /** If it is given, a line that does not begin with one of these shows only its first turn. */
  unfolded: Set<Node> | undefined;
  onChoose: (node: Node) => void;
}

export function Line({ first, current, unfolded, onChoose }: Props) {
  const isFolded = unfolded && !unfolded.has(first);
  const followsBreak = ({ parent }: Node) =>
    parent !== undefined && (parent.comment.text !== '' || variationsOf(parent).length > 0);
  return (
    <div class="line">
      {(isFolded ? [first] : lineFrom(first)).map((node) => (
        <Fragment key={node.id}>
          <Turn
            {...{ node, onChoose }}
            isNumbered={node === first || followsBreak(node)}
            isCurrent={node === current}
            isStop={node === current || node.parent === current}
          />
          <Comment node={node} />
          {variationsOf(node).map((other) => (
            <blockquote key={other.id} aria-label={words.variation}>
              <Line first={other} {...{ current, unfolded, onChoose }} />
            </blockquote>
          ))}
        </Fragment>
      ))}
      {isFolded && first.children[0] && '…'}
    </div>
  );
}
