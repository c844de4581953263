/** A code in large type. It breaks only between its groups. */
export const CodeGroups = ({ code }: { code: string }) => (
  <p class={`code-groups ${/[A-Z]/.test(code) ? 'long' : ''}`} translate={false}>
    {code}
  </p>
);
