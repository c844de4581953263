/** Says why something failed. With no text, it takes no room. */
export const FaultLine = ({ text }: { text: string | false | undefined }) =>
  text ? (
    <p role="alert" class="fault">
      {text}
    </p>
  ) : null;
