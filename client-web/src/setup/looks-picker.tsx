// A name and a piece. The pieces show when the present one is pressed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OUTFITS, PieceIcon } from "../art/pieces";
import { looksText as words } from "../text/rest";
import { Button, Choice } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import { fitName, type Looks } from "./looks";
import styles from "./looks-picker.css" with { type: "text" };

adoptStyles(styles);

interface LooksProps {
  label: string;
  looks: Looks;
  onChange(looks: Looks): void;
  onEnter?(): void;
  /** Those whose pieces are taken. */
  others?: Looks[];
  /** The server gives the names. */
  nameless?: boolean;
  expanded?: boolean;
}

export function LooksPicker(props: LooksProps): JSX.Element {
  const { label, looks, onChange, others = [] } = props;
  const [expanded, setExpanded] = useState(props.expanded ?? false);
  const fitted = fitName(looks.name);
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (props.onEnter) props.onEnter();
    else event.currentTarget.blur();
  };
  return (
    <div class="looks">
      <Button
        class="round"
        aria-label={words.change(label)}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
      >
        <PieceIcon {...looks} />
      </Button>
      {props.nameless ? (
        <p class="hint">{words.nameless}</p>
      ) : (
        <input
          class="field"
          aria-label={label}
          value={looks.name}
          translate={false}
          enterkeyhint="done"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => onChange({ ...looks, name: currentTarget.value })}
          onKeyDown={onKeyDown}
        />
      )}
      {!props.nameless && fitted !== looks.name.trim() && (
        <p class="hint" role="status">
          <Sentence words={words.tooLong(fitted)} names={[fitted]} />
        </p>
      )}
      {expanded && (
        <Choice
          label={words.piece}
          class="bare outfits"
          value={OUTFITS.find(({ piece }) => piece === looks.piece)}
          options={OUTFITS.map((outfit) => [
            outfit,
            <>
              <PieceIcon {...outfit} />
              <span class="sr-only">{words.outfit(outfit.colour, outfit.piece)}</span>
            </>,
            others.some(({ piece }) => piece === outfit.piece),
          ])}
          onChange={(outfit) => onChange({ ...looks, ...outfit })}
        />
      )}
    </div>
  );
}
