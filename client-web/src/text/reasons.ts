// Puts what the server says in the page's words.

export type Values = Record<string, string>;

type Sentences = Record<string, string | ((values: Values) => string)>;

/** A refusal, a problem or a note. */
export interface Said {
  message: string;
  reason: string;
  values: Values;
}

/** One whose reason is not among `sentences` stays in the server's English. */
export function worded(sentences: Sentences, { message, reason, values }: Said): string {
  const sentence = sentences[reason] ?? message;
  return typeof sentence === "string" ? sentence : sentence(values);
}
