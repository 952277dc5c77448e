import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../protocol.ts";
import type { Connection } from "../table/connection.ts";

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]] as const;

/** "4:05", or "3 h 20 min" and "2 d 4 h" where seconds do not matter. */
export function countdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [days, hours, minutes] = UNITS.map(([, length]) => Math.floor(whole / length));
  if (days) return `${days} d ${hours % 24} h`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds % length === 0)!;
  return `${seconds / length} ${unit}${seconds === length ? "" : "s"}`;
}

export function describeClock({ turnSeconds, reserveSeconds }: Clock): string {
  const reserve = reserveSeconds ? `, and ${duration(reserveSeconds)} in reserve` : "";
  return `${duration(turnSeconds)} a turn${reserve}`;
}

/** The seconds until a time of the server's, redrawn as each passes. Null if there is no time. */
export function useSecondsUntil(connection: Connection, time: string | null): number | null {
  const [, redraw] = useState<unknown>();
  const left = time === null ? null : Math.max(0, Date.parse(time) - connection.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw({}), left % 1000 + 1);
    return () => clearTimeout(timer);
  });
  return left === null ? null : left / 1000;
}
