// A box over the page. It is not the browser's modal dialog, which would put Sound out of reach.
import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { text } from "../text/first";
import { IconButton } from "./controls";

interface DialogProps {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

function DialogBox({ title, onClose, class: look = "", children }: DialogProps): JSX.Element {
  return (
    <div class={`dialog card ${look}`} role="dialog" aria-label={title} tabIndex={-1}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={text.close} class="small" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </div>
  );
}

function disableAllButTheTop(): void {
  const layers = [...document.querySelectorAll<HTMLElement>("#screen, .scrim")];
  for (const layer of layers) layer.inert = layer !== layers.at(-1);
}

/** Whether a dialog is open, so that shortcuts are not to reach the screen behind it. */
export const isDialogShown = (): boolean => document.querySelector(".scrim") !== null;

/** One press of Escape closes one layer, though that uncovers the next. */
export function useEscape(isOnTop: () => boolean, close: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || event.defaultPrevented || !isOnTop()) return;
      event.preventDefault();
      close();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** Covers the screen for as long as it is mounted. */
export function Dialog(props: DialogProps): null {
  const scrim = useMemo(
    () => Object.assign(document.createElement("div"), { className: "scrim" }),
    [],
  );

  useEscape(() => !scrim.inert, props.onClose);
  useLayoutEffect(() => {
    scrim.onclick = ({ target }) => {
      if (target === scrim) props.onClose();
    };
    render(<DialogBox {...props} />, scrim);
  });

  useLayoutEffect(() => {
    const opener = document.activeElement;
    document.body.append(scrim);
    disableAllButTheTop();
    scrim.querySelector<HTMLElement>(".dialog")?.focus();
    return () => {
      render(null, scrim);
      scrim.remove();
      disableAllButTheTop();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [scrim]);

  return null;
}
