import { Icon, IconButton } from "../../shell/Icon.tsx";

export function Hint({ text, onDismiss }: { text: string; onDismiss(): void }) {
  return (
    <div class="ak-hint" role="note" aria-label="Hint">
      <Icon name="info" />
      <p>{text}</p>
      <IconButton icon="close" label="Turn hints off" onClick={onDismiss} />
    </div>
  );
}
