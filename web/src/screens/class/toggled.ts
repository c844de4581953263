/** The list without the item if it has it, and otherwise with the item at its end. */
export const toggled = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
