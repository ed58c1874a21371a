// Fetches the editor when it is first asked for. Nothing else in this folder is in the first load.
import type { JSX } from "preact";
import { Notice } from "../screens/notice";
import { text } from "../text/page";
import { Button } from "../ui/controls";
import { useAnswer } from "../ui/use-answer";

export function EditorLoader(): JSX.Element {
  const { value: loaded, error } = useAnswer(() => import("./editor"), []);
  if (loaded) return <loaded.Editor />;
  if (!error) return <Notice passing sentence={text.connecting} />;
  // A browser remembers a failed import, and an upgraded server has a new name for the script.
  return (
    <Notice sentence={text.unreachable}>
      <Button class="primary" onClick={() => location.reload()}>
        {text.tryAgain}
      </Button>
    </Notice>
  );
}
