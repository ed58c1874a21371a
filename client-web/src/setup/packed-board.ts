// A board and its rules as one word of text, for links and storage: a BoardQuery, in base64url.
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { BoardQuerySchema } from "@ladders/client/proto";
import { boardOf, type Variant } from "@ladders/client/state";

export const LINK_PREFIX = "#board=";

export function pack(variant: Variant): string {
  const source = { case: "board", value: boardOf(variant) } as const;
  const query = create(BoardQuerySchema, { source, rules: variant.rules });
  return base64Encode(toBinary(BoardQuerySchema, query), "url");
}

/** Undefined if the text is not a whole board. The rules come last, so a link cut short has none. */
export function unpack(packed: string): Required<Variant> | undefined {
  try {
    const { source, rules } = fromBinary(BoardQuerySchema, base64Decode(packed));
    return source.case === "board" && rules ? { board: source.value, rules } : undefined;
  } catch {
    return undefined;
  }
}

/** The address that opens a copy in the editor. */
export const editorLink = (variant: Variant): string => `/editor${LINK_PREFIX}${pack(variant)}`;
