import { api } from "../api.ts";
import { useAnswer } from "../hooks.ts";
import type { Pad } from "../protocol.ts";

/** The server's answer only while it is about `input`, and apart from that its `last` one. */
export function useAnswerTo<Answer>(input: unknown, ask: () => Promise<Answer>) {
  const key = JSON.stringify(input);
  const { answer, problem } = useAnswer(async () => ({ key, last: await ask() }), [key]);
  return { current: answer?.key === key ? answer.last : undefined, last: answer?.last, problem };
}

/** What the server makes of a pad. Its `options` lack any that another one rules out. */
export function useScored(game: string, pad: Pad) {
  const advise = () => api.advice(game, pad.options);
  const advice = useAnswerTo(pad.options, advise);
  const { current, last, problem } = useAnswerTo(pad, async () => {
    const { options } = advice.current ?? await advise();
    return api.score(game, { ...pad, options });
  });
  return {
    scored: current,
    /** For the sheet's seats and lines only: its points may be those of another input. */
    outline: last,
    options: advice.current?.options ?? pad.options,
    unavailable: advice.last?.unavailable ?? {},
    problem,
  };
}
