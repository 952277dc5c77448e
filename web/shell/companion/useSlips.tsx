/** Correcting what was entered, by changing it or by going back. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { LogEntry, Table } from "../protocol.ts";
import { Banner } from "../table/Banner.tsx";
import type { Connection } from "../table/connection.ts";
import { toastError } from "../Toasts.tsx";
import { byHand, lastByHand, type Progress, stands } from "./moments.ts";
import { later, Loss, type LossProps, Slip } from "./Slips.tsx";

export function useSlips(
  table: Table,
  connection: Connection,
  { done, reach }: Progress,
  toPresent: () => void,
) {
  const [slip, setSlip] = useState<LogEntry[] | null>(null);
  const [opened, open] = useState<LogEntry | null>(null);
  const [loss, setLoss] = useState<LossProps | null>(null);
  const [news, tell] = useState<{ text: string; ply: number } | null>(null);
  const reopened = opened && stands(table, opened) ? opened : null;
  const outdated = !!news && (lastByHand(table)?.ply ?? 0) > news.ply;
  useLayoutEffect(() => {
    if (outdated) tell(null);
  }, [outdated]);

  function reopen(entry: LogEntry | null) {
    setSlip(null);
    open(entry);
    toPresent();
  }

  const tryOut = (move: string) => api.correction(connection.keys, reopened!.ply - 1, move);

  async function correct(move: string): Promise<boolean> {
    const { ply } = reopened!;
    const trial = await tryOut(move).catch(toastError);
    if (trial?.refusal) toastError(trial.refusal);
    if (!trial?.position) return false;
    const { kept } = trial;
    const dropped = table.log.slice(ply + kept);
    if (dropped.length) {
      const agreed = await new Promise<boolean>((onAnswer) => setLoss({ kept, dropped, onAnswer }));
      setLoss(null);
      if (!agreed) return false;
    }
    if (!await connection.send({ kind: "correct", ply, move })) return false;
    reach(Math.min(done, ply + kept));
    open(null);
    const after = kept + dropped.length;
    tell({
      text: `Corrected.${after ? ` Kept ${kept} of ${later(after)}.` : ""}`,
      ply: ply + kept,
    });
    return true;
  }

  async function goBack(entry: LogEntry) {
    const ply = entry.ply - 1;
    reopen(null);
    if (!await connection.send({ kind: "take-back", ply })) return;
    reach(Math.min(done, ply));
    const made = table.log.slice(ply, done).some((each) => !byHand(table, each));
    const warning = made ? " Take back the bots’ moves since then on the real table too." : "";
    tell({ text: `Taken back: ${entry.text}${warning}`, ply });
  }

  const banner = reopened && byHand(table, reopened)
    ? (
      <Banner icon="pencil" text={`Enter this again: ${reopened.text}`}>
        <button type="button" class="button" onClick={() => open(null)}>Cancel</button>
      </Banner>
    )
    : news && (
      <Banner calm icon="check" text={news.text}>
        <button type="button" class="button" onClick={() => tell(null)}>OK</button>
      </Banner>
    );
  const dialog = loss ? <Loss {...loss} /> : slip && (
    <Slip
      table={table}
      entries={slip}
      onReopen={reopen}
      onGoBack={goBack}
      onClose={() => setSlip(null)}
    />
  );
  return { reopened, reopen, tryOut, correct, goBack, ask: setSlip, banner, dialog };
}
