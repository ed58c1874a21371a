// What can be done with a whole board.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { IconName } from "../art/icons";
import { createRoom } from "../room/visit";
import { editorText as text } from "../text/editor";
import { Button } from "../ui/controls";
import { CopyButton } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import type { Draft } from "./draft";
import { draft } from "./history";
import { judge } from "./judge";
import { Notice, useNotice } from "./notice";
import { accepted, atLink, linkTo, openFile, openLink, saveFile } from "./sources";

export function Actions({ unplayable }: { unplayable: boolean }): JSX.Element {
  const { notice, attempt } = useNotice();
  const [link, setLink] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const follow = (): void => {
      if (atLink()) attempt(openLink());
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // The verdict on show may be about an earlier draft, so these ask again.
  const ifPlayable = (act: (playable: Draft) => void) => (): void =>
    attempt(
      judge(draft.value).then((report) => {
        act(accepted(report));
        return "";
      }),
    );

  const onPicked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) attempt(openFile(file));
    // So that the same file can be opened again, once it is mended.
    currentTarget.value = "";
  };

  const action = (
    icon: IconName,
    label: string,
    onClick: () => void,
    disabled = false,
  ): JSX.Element => (
    <Button icon={icon} class="small editor-tile" disabled={disabled} onClick={onClick}>
      {label}
    </Button>
  );

  return (
    <section class="card stack" aria-label={text.actions}>
      <Button icon="play" class="primary" disabled={unplayable} onClick={ifPlayable(createRoom)}>
        {text.play}
      </Button>
      <div class="editor-buttons">
        {action("open", text.open, () => picker.current?.click())}
        {action("save", text.save, () => attempt(saveFile()), unplayable)}
        {action(
          "link",
          text.share,
          ifPlayable((playable) => setLink(linkTo(playable))),
          unplayable,
        )}
        {action("print", text.print, () => print())}
      </div>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.json,.csv,.tsv,.txt"
        hidden
        onChange={onPicked}
      />
      <Notice notice={notice} />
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
        </Dialog>
      )}
    </section>
  );
}
