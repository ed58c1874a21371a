// A name and a piece. The pieces show when the present one is pressed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PieceIcon } from "../art/pieces";
import { type Looks, OUTFITS } from "../room/looks";
import { text } from "../text/page";
import { Button, Choice } from "./controls";

const NAME_LENGTH = 32;

interface LooksProps {
  label: string;
  looks: Looks;
  onChange(looks: Looks): void;
  /** Those whose pieces are taken. */
  others?: Looks[];
  /** Among strangers the server gives the names. */
  nameless?: boolean;
  open?: boolean;
}

export function LooksPicker(props: LooksProps): JSX.Element {
  const { label, looks, onChange, others = [] } = props;
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <div class="looks">
      <Button
        class="round"
        aria-label={text.looks.change(label)}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <PieceIcon {...looks} />
      </Button>
      {props.nameless ? (
        <p class="hint">{text.looks.nameless}</p>
      ) : (
        <input
          class="field"
          aria-label={label}
          value={looks.name}
          maxLength={NAME_LENGTH}
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => onChange({ ...looks, name: currentTarget.value })}
        />
      )}
      {open && (
        <Choice
          label={text.looks.piece}
          class="bare outfits"
          value={OUTFITS.find(({ piece }) => piece === looks.piece)}
          options={OUTFITS.map((outfit) => [
            outfit,
            <>
              <PieceIcon {...outfit} />
              <span class="sr-only">{text.looks.outfit(outfit.colour, outfit.piece)}</span>
            </>,
            others.some(({ piece }) => piece === outfit.piece),
          ])}
          onChange={(outfit) => onChange({ ...looks, ...outfit })}
        />
      )}
    </div>
  );
}
