// The screen on which a board is made.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { MarkIcon } from "../art/marks";
import { navigate } from "../route";
import { replayed } from "../screens/tutorial";
import { editorText as text } from "../text/editor";
import { Button, IconButton } from "../ui/controls";
import { Actions } from "./actions";
import { Canvas, type Tool } from "./canvas";
import { canRedo, canUndo, draft, redo, undo } from "./history";
import { useJudgement } from "./judge";
import { Settings } from "./settings";
import { Sheet } from "./sheet";
import "./styles";
import { Verdict } from "./verdict";

const TOOLS: [Tool, JSX.Element][] = [
  [
    "jump",
    <span>
      <Icon name="snake" />
      <Icon name="ladder" />
    </span>,
  ],
  ["extra", <MarkIcon kind="extra" />],
  ["missed", <MarkIcon kind="missed" />],
  ["erase", <Icon name="eraser" />],
];

export function Editor(): JSX.Element {
  const { board, rules } = draft.value;
  const [tool, setTool] = useState<Tool>("jump");
  const [said, say] = useState("");
  const judgement = useJudgement(draft.value);
  const problem = judgement.report?.problem;

  const stepBack = (): void => {
    if (canUndo.value) say(text.undone);
    undo();
  };
  const stepOn = (): void => {
    if (canRedo.value) say(text.redone);
    redo();
  };

  useEffect(() => {
    replayed.value = { board, rules };
    return () => {
      replayed.value = undefined;
    };
  }, [board, rules]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      // A text field has an undo of its own.
      if (document.activeElement?.matches("input.field")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) stepOn();
      else stepBack();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <main class="editor">
      <header class="top editor-head">
        <IconButton icon="back" label={text.back} onClick={() => navigate("/")} />
        <h1>{text.title}</h1>
      </header>
      <div class="editor-tools">
        {TOOLS.map(([name, picture]) => (
          <Button
            class="small editor-tile"
            aria-pressed={tool === name}
            onClick={() => {
              setTool(name);
              say("");
            }}
          >
            {picture}
            {text.tools[name]}
          </Button>
        ))}
      </div>
      <div class="editor-stage">
        <Canvas board={board} tool={tool} fault={problem?.square ?? 0} onSay={say} />
      </div>
      <div class="card editor-foot">
        <p role="status">{said || text.hints[tool]}</p>
        <p id="editor-keys" hidden>
          {text.keys}
        </p>
        <IconButton
          icon="undo"
          label={text.undo}
          aria-disabled={!canUndo.value}
          onClick={stepBack}
        />
        <IconButton icon="redo" label={text.redo} aria-disabled={!canRedo.value} onClick={stepOn} />
      </div>
      <Verdict judgement={judgement} stale={judgement.draft !== draft.value} />
      <div class="editor-panel">
        <Actions unplayable={!!problem} />
        <Settings board={board} rules={rules} />
      </div>
      <Sheet />
    </main>
  );
}
