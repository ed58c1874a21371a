// Finds a room's code in whatever a person types, pastes or follows.

// The server's alphabet has no vowel, so no word of the message round a code is taken for one.
const LETTER = "[BCDFGHJKMNPQRSTVWXZ79]";
const CODE = new RegExp(`\\b(${LETTER}[\\s\\p{Pd}]*){5}${LETTER}(?![a-z0-9])`, "iu");

/** Without a code in it, the text's letters and digits, for the server to refuse. */
export function codeIn(typed: string): string {
  const plain = typed.normalize("NFKC").replace(/%[0-9a-f]{2}/gi, " ");
  const rest = /\/[rw]\/([^/?#]*)/i.exec(plain)?.[1] ?? plain;
  return (CODE.exec(rest)?.[0] ?? rest).replace(/[^a-z0-9]/gi, "").toUpperCase();
}
