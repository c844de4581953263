interface Props {
  label: string;
  look?: 'primary' | 'danger' | 'quiet';
  onClick: () => void;
}

export function Button({ label, look, onClick }: Props) {
  return (
    <button type="button" class={`button ${look ?? ''}`} onClick={onClick}>
      {label}
    </button>
  );
}

export function ButtonLink({ label, look, href }: Omit<Props, 'onClick'> & { href: string }) {
  return (
    <a class={`button ${look ?? ''}`} href={href}>
      {label}
    </a>
  );
}
