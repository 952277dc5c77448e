import { useEffect } from "preact/hooks";
import type { BoardProps } from "./game.ts";

/** Tells the shell of the move in hand. A Board may have several hands, of which one is full. */
export function useHolding({ onHold }: BoardProps<unknown>, move: string | null): void {
  useEffect(() => {
    if (move === null) return;
    onHold?.(move);
    return () => onHold?.(null);
  }, [move]);
}
