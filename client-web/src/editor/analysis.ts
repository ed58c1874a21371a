// Asks the server whether a draft can be played, and how long a game of it takes.

import type { BoardReport } from "@ladders/client/proto";
import { useEffect, useState } from "preact/hooks";
import { fetchBoard } from "../api";
import { editorText as text } from "../text/rest";
import type { Draft } from "./draft";

const QUIET_MS = 250;
const RETRY_MS = 2000;

export const analyse = ({ board, rules }: Draft): Promise<BoardReport> =>
  fetchBoard({ source: { case: "board", value: board }, rules });

/** The board and rules in full, or else it throws the problem. */
export function validDraft({ problem, board, rules }: BoardReport): Draft {
  if (board && rules) return { board, rules };
  throw new Error(text.problem(problem?.message ?? "", problem?.line ?? 0));
}

export interface Analysis {
  /** The draft that it is about, which lags behind the one shown. */
  draft?: Draft;
  report?: BoardReport;
  /** Why there is no report. */
  failure?: string;
}

/** The latest analysis. It is asked for when changes pause, and again until there is an answer. */
export function useAnalysis(draft: Draft): Analysis {
  const [analysis, setAnalysis] = useState<Analysis>({});
  useEffect(() => {
    let wanted = true;
    const ask = async (): Promise<void> => {
      const answer = await analyse(draft).then(
        (report): Analysis => ({ draft, report }),
        (error: Error): Analysis => ({ draft, failure: error.message }),
      );
      if (!wanted) return;
      setAnalysis(answer);
      if (!answer.report) timer = setTimeout(ask, RETRY_MS);
    };
    let timer = setTimeout(ask, QUIET_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);
  return analysis;
}
