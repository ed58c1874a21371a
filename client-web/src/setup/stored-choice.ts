// A choice of board as plain JSON. The rules are in the schema's JSON, which later versions can read.
import { fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";
import { RulesSchema } from "@ladders/client/proto";
import { type BoardChoice, PRESETS } from "./board-choice";
import { pack, unpack } from "./packed-board";

export interface StoredChoice {
  /** A preset's name, or a packed board. */
  base: string;
  recipe?: BoardChoice["recipe"];
  rules?: JsonValue;
}

export const toStored = ({ base, recipe, rules }: BoardChoice): StoredChoice => ({
  base: typeof base === "string" ? base : pack(base),
  recipe,
  rules: rules && toJson(RulesSchema, rules),
});

/** Undefined if it cannot be read. Whether it can be played is for the server to say. */
export function fromStored(stored: StoredChoice): BoardChoice | undefined {
  try {
    const { recipe, rules } = stored;
    const base = PRESETS.find((name) => name === stored.base) ?? unpack(stored.base);
    const read = rules ? fromJson(RulesSchema, rules, { ignoreUnknownFields: true }) : undefined;
    return base && { base, recipe, rules: read };
  } catch {
    return undefined;
  }
}
