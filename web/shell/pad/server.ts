import { Refusal, ServerAway } from "../api.ts";
import type { Scored } from "./module.ts";

async function ask<Answer>(game: string, route: string, init?: RequestInit): Promise<Answer> {
  const away = () => Promise.reject(new ServerAway());
  const signal = AbortSignal.timeout(15_000);
  const response = await fetch(`api/games/${game}/${route}`, { ...init, signal }).catch(away);
  const answer = await response.json().catch(away);
  if (response.ok) return answer;
  return response.status > 500
    ? away()
    : Promise.reject(new Refusal(response.status, answer.detail));
}

export const scorePad = (game: string, pad: object) =>
  ask<Scored>(game, "score", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(pad),
  });

export const openBox = (game: string) => ask<unknown>(game, "box");
