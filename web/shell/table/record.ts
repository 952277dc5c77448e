import type { Action } from "../Action.tsx";
import { api } from "../api.ts";
import type { Table, TableKeys } from "../protocol.ts";
import { toastError } from "../Toasts.tsx";

/** The record needs the table's tokens in a header, so a plain link cannot fetch it. */
export function downloadAction(table: Table, keys: TableKeys): Action {
  function save(record: string) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
    link.download = `${table.game}-${table.updated.slice(0, 10)}-${table.id.slice(0, 6)}.txt`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  return {
    icon: "download",
    label: "Download the record",
    run: () => api.record(keys).then(save, toastError),
  };
}
