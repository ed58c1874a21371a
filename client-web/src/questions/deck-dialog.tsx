// The user's own decks: where questions are pasted, typed or opened, checked, saved and printed.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../text/first";
import { decksText as words } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { adoptStyles } from "../ui/on-demand";
import { Question } from "../ui/question";
import styles from "./deck-dialog.css" with { type: "text" };
import { changeDeck, currentDeck, decks, deleteDeck, openId, openNewDeck, unsaved } from "./decks";
import { asCsv, readFile, readQuestions } from "./files";
import { PrintButton } from "./print";
import { edit, editing, Rows } from "./rows";

adoptStyles(styles);

/** What has been pasted or typed, and not yet read. It outlasts the dialog. */
const pasted = signal("");

/** Brings questions in, and resolves with the notes on them. */
type Work = () => Promise<string[]>;

async function addPasted(asNewDeck = false): Promise<string[]> {
  const source = pasted.value;
  const { rows, notes } = await readQuestions(new Blob([source]));
  // Another press has read it meanwhile.
  if (pasted.value !== source) return [];
  if (asNewDeck) openNewDeck();
  changeDeck({ rows: [...currentDeck.value.rows, ...rows] });
  pasted.value = "";
  return notes;
}

async function openFile(file: File): Promise<string[]> {
  const { rows, notes } = await readFile(file);
  openNewDeck();
  changeDeck({ name: file.name.replace(/\.\w+$/, ""), rows });
  return notes;
}

function Shelf({ attempt }: { attempt(work: Work): unknown }): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const { name, rows } = currentDeck.value;
  const others = Object.entries(decks.value).filter(([id]) => id !== openId.value);
  const change = (act: () => void) => () =>
    attempt(async () => {
      act();
      return [];
    });
  return (
    <>
      <div class="deck-name">
        <input
          class="field"
          dir="auto"
          aria-label={words.name}
          placeholder={words.unnamed}
          maxLength={80}
          value={name}
          onInput={({ currentTarget }) => changeDeck({ name: currentTarget.value })}
        />
        <IconButton
          icon="plus"
          label={words.newDeck}
          disabled={rows.length === 0}
          onClick={change(openNewDeck)}
        />
        <IconButton
          icon="eraser"
          label={words.deleting.verb}
          disabled={!decks.value[openId.value]}
          onClick={() => setDeleting(true)}
        />
      </div>
      {others.length > 0 && (
        <fieldset class="row deck-shelf" aria-label={words.otherDecks}>
          {others.map(([id, deck]) => (
            <Button
              class="small"
              onClick={change(() => {
                openId.value = id;
              })}
            >
              <bdi class="name">{deck.name || words.unnamed}</bdi>
              <span class="hint">{deck.rows.length}</span>
            </Button>
          ))}
        </fieldset>
      )}
      {deleting && (
        <Question {...words.deleting} act={change(deleteDeck)} onClose={() => setDeleting(false)} />
      )}
    </>
  );
}

function Sources({ attempt }: { attempt(work: Work): unknown }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const isEmpty = currentDeck.value.rows.length === 0;
  const onPicked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // So that the same file can be opened again, once it is mended.
    currentTarget.value = "";
    if (file) attempt(() => openFile(file));
  };
  const onInput = ({ currentTarget, inputType }: JSX.TargetedInputEvent<HTMLTextAreaElement>) => {
    const isWholeList = !pasted.value && currentTarget.value.trim().includes("\n");
    pasted.value = currentTarget.value;
    if (inputType === "insertFromPaste" && isWholeList && isEmpty) attempt(addPasted);
  };
  return (
    <>
      <label>
        <span class="label">{words.paste}</span>
        <textarea
          class="field"
          dir="auto"
          rows={3}
          placeholder={words.example}
          value={pasted.value}
          onInput={onInput}
        />
      </label>
      {!isEmpty && pasted.value.trim() && (
        <Button icon="plus" class="small brand" onClick={() => attempt(() => addPasted(true))}>
          {words.asNewDeck}
        </Button>
      )}
      <div class="pair">
        <Button
          icon="plus"
          class="small"
          disabled={!pasted.value.trim()}
          onClick={() => attempt(addPasted)}
        >
          {isEmpty ? words.addPasted : words.addToDeck}
        </Button>
        <Button icon="open" class="small" onClick={() => picker.current?.click()}>
          {words.open}
        </Button>
      </div>
      <input ref={picker} type="file" accept=".csv,.tsv,.txt,.xlsx" hidden onChange={onPicked} />
    </>
  );
}

export function DeckDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [outcome, setOutcome] = useState<{ notes?: string[]; error?: Error }>({});
  const attempt = (work: Work): Promise<void> =>
    work().then(
      (notes) => setOutcome({ notes }),
      (error: Error) => setOutcome({ error }),
    );
  const remarks = useRef<HTMLDivElement>(null);
  // On a phone, what was read would be out of sight.
  useEffect(() => {
    if (outcome.notes || outcome.error) remarks.current?.scrollIntoView({ block: "start" });
  }, [outcome]);
  useEffect(() => edit, [openId.value]);
  const { name, rows } = currentDeck.value;
  const title = name || words.unnamed;
  const items = rows.map(({ item }) => item);
  const unread = rows.filter(({ problem }) => problem).length;
  const save = (): void => download(`${title}.csv`, asCsv(items), "text/csv");
  // What has been typed is shown as it was read before the dialog closes.
  const finish = (): unknown => {
    if (!pasted.value.trim()) return onClose();
    return rows.length === 0
      ? attempt(addPasted)
      : setOutcome({ error: new Error(words.notAdded) });
  };
  return (
    <Dialog title={words.title} class="wide deck" onClose={onClose}>
      <Shelf attempt={attempt} />
      <Sources attempt={attempt} />
      {rows.length === 0 && <p class="hint">{words.files}</p>}
      <div class="stack" role="alert" ref={remarks}>
        {outcome.error && <p class="problem">{outcome.error.message}</p>}
        {unread > 0 && <p class="problem">{words.toMend(unread)}</p>}
        {unsaved.value && <p class="problem">{words.unsaved}</p>}
        {outcome.notes?.map((note) => (
          <p class="note">{note}</p>
        ))}
      </div>
      {rows.length > 0 && (
        <div class="row">
          <h3 role="status">{words.count(rows.length)}</h3>
          <Button icon="save" class="small" onClick={save}>
            {words.save}
          </Button>
          <PrintButton title={title} items={() => items} disabled={unread > 0} />
        </div>
      )}
      <Rows />
      <div class="deck-foot stack sticky">
        {!editing.value && (
          <Button class="primary" onClick={finish}>
            {text.done}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
