// The button under a plan, or why it can't be played.
interface Props {
  fault: string | null | undefined;
  label: string;
  onClick(): void;
}

export function Launch({ fault, label, onClick }: Props) {
  return (
    <footer class="launch">
      {fault && (
        <p class="panel lost" role="alert">
          {fault}
        </p>
      )}
      <button type="button" class="button primary large" disabled={!!fault} onClick={onClick}>
        {label}
      </button>
    </footer>
  );
}
