import type { Action } from "../Action.tsx";
import type { Guard } from "../rating/useUnratedWarning.tsx";
import type { TableProps } from "../table/connection.ts";
import { analyseTable } from "./opening.tsx";

/** The way from a table to the analysis board, if there is one. `ply` is that looked back at. */
export function useAnalyse({ table, connection }: TableProps, ply: number | null, guard: Guard) {
  const open = () => analyseTable(connection.keys, ply ?? (table.outcome ? 0 : undefined));
  const action: Action = {
    icon: "branch",
    label: "Analyse",
    run: () => table.outcome ? open() : guard("Analyse", open),
  };
  return { actions: table.outcome || table.canHint ? [action] : [] };
}
