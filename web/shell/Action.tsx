import { Icon, IconButton, type IconName } from "./Icon.tsx";

/** Something to do, which fits in a bar as an icon or in a menu with its label. */
export interface Action {
  icon: IconName;
  label: string;
  run(): void;
  /** An action that is unavailable keeps the focus, so the keyboard does not lose its place. */
  unavailable?: boolean;
  expanded?: boolean;
  /** Whether a quick second tap counts too. */
  repeats?: boolean;
}

export function ActionButton({ action, labelled }: { action: Action; labelled?: boolean }) {
  const shared = {
    "aria-disabled": action.unavailable,
    "aria-expanded": action.expanded,
    "data-once": action.repeats ? undefined : true,
    onClick: () => action.unavailable || action.run(),
  };
  if (!labelled) return <IconButton icon={action.icon} label={action.label} {...shared} />;
  return (
    <button type="button" class="icon-button labelled" {...shared}>
      <Icon name={action.icon} />
      {action.label}
    </button>
  );
}
