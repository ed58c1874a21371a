// Tells a drag from one square to another from a tap, and from a swipe that scrolls the page.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** A finger that rests this long means to draw. */
const HOLD_MS = 300;

interface Grip {
  from: number;
  /** When it may begin to drag, by the events' clock, which a busy page does not skew. */
  readyAt: number;
}

interface DragOptions {
  enabled: boolean;
  /** The square that is picked already, or 0. A finger need not rest on it. */
  picked: number;
  /** Gives 0 off the board. */
  squareUnder(event: PointerEvent): number;
  onDrag(from: number, to: number): void;
  onDrop(from: number, to: number): void;
  onCancel(): void;
  onPress(square: number): void;
}

interface Drag {
  /** The square that a finger has rested on for long enough, or 0. */
  held: number;
  cancel(): void;
  /** For the element that holds the squares. */
  handlers: JSX.DOMAttributes<HTMLFieldSetElement>;
}

/** A page that fits the screen still scrolls once it is zoomed in. */
const pageScrolls = (): boolean =>
  document.documentElement.scrollHeight > innerHeight || (visualViewport?.scale ?? 1) > 1;

export function useDrag(options: DragOptions): Drag {
  const { enabled, picked, squareUnder, onDrag, onDrop, onCancel, onPress } = options;
  const grip = useRef<Grip | undefined>(undefined);
  const dragged = useRef(false);
  /** The gesture has been dealt with, so a click that ends it does nothing. */
  const handled = useRef(false);
  const timer = useRef(0);
  const [held, setHeld] = useState(0);

  /** The square that the gesture began on, if it may drag by now, or else 0. */
  const gripped = ({ timeStamp }: Event): number =>
    grip.current && timeStamp >= grip.current.readyAt ? grip.current.from : 0;

  const release = (): void => {
    grip.current = undefined;
    dragged.current = false;
    clearTimeout(timer.current);
    setHeld(0);
  };

  const cancel = (): void => {
    handled.current = true;
    release();
    onCancel();
  };

  /** A square that was picked by a tap stays picked while the page scrolls or zooms. */
  const abandon = (): void => (dragged.current ? cancel() : release());

  const onPointerDown = (event: PointerEvent): void => {
    abandon();
    handled.current = false;
    const from = squareUnder(event);
    if (!enabled || !from || !event.isPrimary || event.button !== 0) return;
    const mustRest = event.pointerType === "touch" && from !== picked && pageScrolls();
    grip.current = { from, readyAt: mustRest ? event.timeStamp + HOLD_MS : 0 };
    if (mustRest) timer.current = window.setTimeout(() => setHeld(from), HOLD_MS);
  };

  const onPointerMove = (event: JSX.TargetedPointerEvent<HTMLElement>): void => {
    const [from, to] = [gripped(event), squareUnder(event)];
    if (!from || (to === from && !dragged.current)) return;
    dragged.current = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    onDrag(from, to);
  };

  const onPointerUp = (event: PointerEvent): void => {
    const [from, to] = [gripped(event), squareUnder(event)];
    // A long touch ends in no click, so it is taken as a press here.
    handled.current = from > 0 && (dragged.current || event.pointerType === "touch");
    if (!dragged.current) {
      if (handled.current) onPress(from);
    } else if (to && to !== from) {
      onDrop(from, to);
    } else {
      onCancel();
    }
    release();
  };

  const keepFromBrowser = (event: Event): void => {
    if (gripped(event) && event.cancelable) event.preventDefault();
  };

  const onClickCapture = (event: MouseEvent): void => {
    // A click with no count is a key's or a screen reader's.
    if (handled.current && event.detail > 0) event.stopPropagation();
  };

  return {
    held,
    cancel,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: abandon,
      onTouchMove: keepFromBrowser,
      onContextMenu: keepFromBrowser,
      onClickCapture,
    },
  };
}
