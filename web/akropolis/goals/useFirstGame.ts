import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../shell/game.ts";
import { useRememberedFlag } from "../../shell/storage.ts";

/**
 * An expansion has a first game of its own, even for someone whose hints the base game turned off.
 * Where they are still on, the top bar's switch stays in charge.
 */
export function useFirstGame(props: BoardProps<unknown>, expansion: string) {
  const [first, setFirst] = useRememberedFlag(`hints.akropolis.${expansion}`, true);
  const [wereOff] = useState(!props.hints);
  const over = props.position.actor === null;
  useEffect(() => {
    if (props.yours.length && (over || wereOff === props.hints && !props.replaying)) {
      setFirst(false);
    }
  }, [over, props.hints]);
  return {
    hints: props.hints || (first && wereOff && !props.replaying),
    dismissHints() {
      setFirst(false);
      props.dismissHints();
    },
  };
}
