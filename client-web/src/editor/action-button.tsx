import type { ComponentProps, JSX } from "preact";
import { Button } from "../ui/controls";
import { attempt } from "./notice";

type ActionProps = ComponentProps<typeof Button> & {
  /** Resolves to what is worth saying, or rejects with why it failed. */
  work(): Promise<string>;
};

/** A button that is busy until its work is done, and then gives notice of the outcome. */
export function ActionButton({ work, ...rest }: ActionProps): JSX.Element {
  // A quick server can answer between the two halves of a double tap.
  return <Button {...rest} onClick={({ detail }) => detail < 2 && attempt(work())} />;
}
