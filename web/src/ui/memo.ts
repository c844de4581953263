import { Component, type ComponentChildren } from 'preact';

/**
 * A component that is drawn again only when one of its props changes. It suits the many small parts
 * of which a tap changes few. Preact's own would bring all of its React layer into the first load.
 */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      for (const key in next) if (next[key] !== this.props[key]) return true;
      for (const key in this.props) if (!(key in next)) return true;
      return false;
    }
    render = draw;
  };
}
