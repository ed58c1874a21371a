// The presets and the shelf, and under "more" the size, the dice and each rule.

import type { Variant } from "@ladders/client/state";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { text } from "../text/first";
import { keptText, boardsText as words } from "../text/rest";
import { Choice } from "../ui/controls";
import { adoptStyles, onDemand } from "../ui/on-demand";
import { useAnswer } from "../ui/use-answer";
import { type BoardChoice, isUnchanged, PRESETS, resolveBoard } from "./board-choice";
import styles from "./board-picker.css" with { type: "text" };
import { ShelfPicker } from "./shelf-picker";
import { Thumbnail } from "./thumbnail";

const More = onDemand(async () => (await import("./more")).More);

adoptStyles(styles);

interface PickerProps {
  boardChoice: Signal<BoardChoice>;
  /** A room's board and rules that are no preset's, to offer beside the presets. */
  own?: Variant;
  /** The editor then opens on the chosen board, and not on the device's draft. */
  inRoom?: boolean;
  /** Shown under the presets while the chosen rules have `choice`. */
  withChoice?: JSX.Element;
}

export function BoardPicker({ boardChoice, own, inRoom, withChoice }: PickerProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const { base } = boardChoice.value;
  const plain = isUnchanged(boardChoice.value);
  const about = (it: BoardChoice["base"]) =>
    typeof it === "string" ? words.presets[it] : words.own;
  const blurb = typeof base === "string" || base === own ? about(base).blurb : keptText.ownBoard;
  const { value: report, error } = useAnswer(
    () => resolveBoard(boardChoice.value),
    [boardChoice.value],
  );
  return (
    <>
      <Choice
        label={text.boards.board}
        class="bare tiles presets"
        value={plain ? base : undefined}
        options={[...(own ? [own] : []), ...PRESETS].map((option) => [
          option,
          <>
            <Thumbnail base={option} />
            {about(option).name}
          </>,
        ])}
        onChange={(chosen) => {
          boardChoice.value = { base: chosen ?? base };
        }}
      />
      <ShelfPicker boardChoice={boardChoice} own={own} />
      {report?.rules?.choice && withChoice}
      <details class="more" onToggle={() => setOpened(true)}>
        <summary>
          <span class="hint">{plain ? blurb : words.custom}</span>
          <span class="more-word">
            {words.more}
            <Icon name="next" />
          </span>
        </summary>
        {opened && report && <More boardChoice={boardChoice} inRoom={inRoom} report={report} />}
      </details>
      {error && (
        <p class="problem sticky" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}
