// The second half of a double tap must not press whatever the first half brought under the finger.
const DOUBLE_TAP_MS = 500;
const CONTROLS = "button, a, label, summary";

/** Puts an invisible element over the place of a tap, to swallow a second one. */
export function shield({ clientX, clientY, detail }: MouseEvent, ms = DOUBLE_TAP_MS): void {
  // A click from the keyboard has no place.
  if (detail === 0) return;
  const element = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(element.style, { left: `${clientX}px`, top: `${clientY}px` });
  // The focus stays where it is.
  element.onmousedown = (event) => event.preventDefault();
  document.body.append(element);
  setTimeout(() => element.remove(), ms);
}

/** A control that stays where it was, such as Undo, can be tapped as fast as one likes. */
function shieldIfReplaced(tap: MouseEvent): void {
  const target = tap.target as Element;
  const control = target.matches(".scrim") ? target : target.closest(CONTROLS);
  if (!control || tap.detail === 0) return;
  const until = performance.now() + DOUBLE_TAP_MS;
  const watch = new MutationObserver(() => {
    if (control.contains(document.elementFromPoint(tap.clientX, tap.clientY))) return;
    watch.disconnect();
    shield(tap, until - performance.now());
  });
  watch.observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
  setTimeout(() => watch.disconnect(), DOUBLE_TAP_MS);
}

addEventListener("click", shieldIfReplaced, { capture: true });
