// The screen on which a board is made.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { MarkIcon } from "../art/marks";
import { navigate } from "../route";
import { useTutorialFor } from "../screens/tutorial";
import { editorText as text } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import { isDialogShown } from "../ui/dialog";
import { adoptStyles } from "../ui/on-demand";
import { Actions } from "./actions";
import { useAnalysis } from "./analysis";
import { AnalysisCard } from "./analysis-card";
import { Canvas, type Tool } from "./canvas";
import screenStyles from "./editor.css" with { type: "text" };
import { canRedo, canUndo, draft, redo, undo } from "./history";
import { Ideas } from "./ideas";
import { EditorNotice } from "./notice";
import { learnPresets } from "./presets";
import { Settings } from "./settings";
import { Sheet } from "./sheet";
import paperStyles from "./sheet.css" with { type: "text" };
import { useShelving } from "./shelving";

adoptStyles(screenStyles + paperStyles);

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

const hintFor = (tool: Tool): string =>
  tool === "jump" && matchMedia("(pointer: coarse)").matches ? text.touchHint : text.hints[tool];

/** The key's letter. On a layout with no Latin letters, it is the letter in that place on QWERTY. */
const letterOf = ({ key = "", code = "" }: KeyboardEvent): string =>
  (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

export function Editor(): JSX.Element {
  const { board, rules } = draft.value;
  const [tool, setTool] = useState<Tool>("jump");
  const [said, say] = useState("");
  const analysis = useAnalysis(draft.value);
  const problem = analysis.report?.problem;

  const stepBack = (): void => {
    if (!canUndo.value) return;
    undo();
    say(text.undone);
  };
  const stepOn = (): void => {
    if (!canRedo.value) return;
    redo();
    say(text.redone);
  };

  // What was said of one draft is not true of the next.
  useLayoutEffect(() => draft.subscribe(() => say("")), []);
  useEffect(learnPresets, []);
  useShelving(analysis);

  useTutorialFor({ board, rules });

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = letterOf(event);
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (isDialogShown()) return;
      // A text field has an undo of its own.
      if (document.activeElement?.matches(".field")) return;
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
        <p role="status">{said || hintFor(tool)}</p>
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
      <AnalysisCard analysis={analysis} stale={analysis.draft !== draft.value} />
      <div class="editor-panel">
        <Actions unplayable={!!problem} />
        <Ideas />
        <Settings board={board} rules={rules} />
      </div>
      <EditorNotice />
      <Sheet />
    </main>
  );
}
