// Why a verdict was given, and what it proves.
import type { Verdict } from "@ladders/client/dice/verdict";
import type { JSX } from "preact";
import { urlOf } from "../route";
import { verdictText as words } from "../text/rest";
import { CopyButton } from "../ui/copy";
import { reasonFor } from "./reason";

export function Explanation({ id, verdict }: { id: string; verdict: Verdict }): JSX.Element {
  return (
    <>
      <p class={verdict.kind === "forged" ? "problem" : "note"}>{reasonFor(verdict)}</p>
      {verdict.kind !== "unsupported" && <p>{words.how}</p>}
      <p class="hint">{words.limits}</p>
      <p class="hint">
        {words.command}{" "}
        <code translate={false}>{`ladders verify ${urlOf(`/api/games/${id}`)}`}</code>
      </p>
      <CopyButton value={urlOf(`/g/${id}`)} label={words.copyLink} />
    </>
  );
}
