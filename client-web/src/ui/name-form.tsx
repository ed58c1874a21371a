// A field for a name, and the button that sends it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./controls";

interface NameFormProps {
  label: string;
  /** What the field holds at first. */
  name?: string;
  /** What the button says. */
  verb: string;
  onSubmit(name: string): unknown;
}

export function NameForm({ label, name, verb, onSubmit }: NameFormProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  return (
    <form
      class="row name-form"
      onSubmit={(event) => event.preventDefault()}
      // The game's keys, such as R, are letters here.
      onKeyDown={(event) => event.key === "Escape" || event.stopPropagation()}
    >
      <input
        class="field"
        aria-label={label}
        defaultValue={name}
        translate={false}
        enterkeyhint="done"
        autocomplete="off"
        spellcheck={false}
        onFocus={({ currentTarget }) => currentTarget.select()}
        ref={field}
      />
      <Button type="submit" class="brand" onClick={() => onSubmit(field.current?.value ?? "")}>
        {verb}
      </Button>
    </form>
  );
}
