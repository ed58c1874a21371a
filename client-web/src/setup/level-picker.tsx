// How well the server's bots choose.
import { BotLevel } from "@ladders/client/proto";
import type { JSX } from "preact";
import { text } from "../text/first";
import { Choice } from "../ui/controls";

const LEVELS = [BotLevel.EASY, BotLevel.NORMAL, BotLevel.HARD];

export function LevelPicker(props: {
  label: string;
  level: BotLevel;
  onChange(level: BotLevel): unknown;
}): JSX.Element {
  return (
    <Choice
      label={props.label}
      value={props.level || BotLevel.NORMAL}
      options={LEVELS.map((level) => [level, text.levels.names[level]])}
      onChange={props.onChange}
    />
  );
}
