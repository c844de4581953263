/** The newest features that the page cannot do without: Chrome 93, Firefox 98 and Safari 15.4. */
export function isOutdated(): boolean {
  return !('hasOwn' in Object && 'HTMLDialogElement' in window);
}
