// What can be done with a whole board.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { createRoom } from "../room/navigation";
import { path } from "../route";
import { text as pageText } from "../text/first";
import { editorText as text } from "../text/rest";
import { isLoopback } from "../ui/address";
import { Button } from "../ui/controls";
import { CopyButton } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import { ActionButton } from "./action-button";
import { analyse, validDraft } from "./analysis";
import { draft } from "./history";
import { attempt } from "./notice";
import { atLink, loadFile, loadLink, makeLink, saveFile } from "./sources";

const TILE = "small editor-tile";

async function startRoom(): Promise<string> {
  // The analysis on show may be about an earlier draft, so this asks again.
  const playable = validDraft(await analyse(draft.value));
  // Whoever has left in the meantime no longer wants a room.
  if (path.value === "/editor") createRoom(playable);
  return "";
}

function LoadButton(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const onPicked = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    // So that the same file can be opened again, once it is mended.
    currentTarget.value = "";
    if (!file) return;
    setBusy(true);
    await attempt(loadFile(file));
    setBusy(false);
  };
  return (
    <>
      <Button
        icon="open"
        class={TILE}
        aria-busy={busy || undefined}
        onClick={({ detail }) => !busy && detail < 2 && picker.current?.click()}
      >
        {text.open}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.json,.csv,.tsv,.txt"
        hidden
        onChange={onPicked}
      />
    </>
  );
}

function Share({ disabled }: { disabled: boolean }): JSX.Element {
  const [link, setLink] = useState("");
  const share = async (): Promise<string> => {
    setLink(await makeLink());
    return "";
  };
  return (
    <>
      <ActionButton icon="link" class={TILE} disabled={disabled} work={share}>
        {text.share}
      </ActionButton>
      {link && (
        <Dialog title={text.shareTitle} onClose={() => setLink("")}>
          <p>{text.shareHint}</p>
          <input
            class="field"
            readOnly
            aria-label={text.link}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <CopyButton value={link} label={text.copyLink} />
          {isLoopback(link) && (
            <p class="note">
              {pageText.invite.loopback} <code>{pageText.invite.lanCommand}</code>
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

export function Actions({ unplayable }: { unplayable: boolean }): JSX.Element {
  useEffect(() => {
    const follow = (): unknown => atLink() && attempt(loadLink());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <section class="card stack" aria-label={text.actions}>
      <ActionButton icon="play" class="primary" disabled={unplayable} work={startRoom}>
        {text.play}
      </ActionButton>
      <div class="editor-buttons">
        <LoadButton />
        <ActionButton icon="save" class={TILE} disabled={unplayable} work={saveFile}>
          {text.save}
        </ActionButton>
        <Share disabled={unplayable} />
        <Button icon="print" class={TILE} onClick={() => print()}>
          {text.print}
        </Button>
      </div>
    </section>
  );
}
