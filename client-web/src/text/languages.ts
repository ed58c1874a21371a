// The languages that the page speaks. docs/languages.md says how to add one.

/** The same shape, with any string wherever English has a particular one. */
type InAnyWords<T> = T extends string
  ? string
  : T extends (...values: infer Values) => infer Said
    ? (...values: Values) => InAnyWords<Said>
    : { [Key in keyof T]: InAnyWords<T[Key]> };

/** All that a language's file must export. */
export type Words = InAnyWords<typeof import("./languages/en")>;

export interface Language {
  /** Its ISO 639 code, which is its file's name too. */
  code: string;
  /** What it calls itself. */
  name: string;
  dir: "ltr" | "rtl";
}

/** `_File` is named only so that the type checker holds it to English. */
const language = <_File extends Words>(
  code: string,
  name: string,
  dir: Language["dir"] = "ltr",
): Language => ({ code, name, dir });

export const ENGLISH = language<typeof import("./languages/en")>("en", "English");

export const LANGUAGES: Language[] = [
  ENGLISH,
  language<typeof import("./languages/es")>("es", "Español"),
  language<typeof import("./languages/fr")>("fr", "Français"),
  language<typeof import("./languages/de")>("de", "Deutsch"),
  language<typeof import("./languages/pt")>("pt", "Português"),
  language<typeof import("./languages/hi")>("hi", "हिन्दी"),
  language<typeof import("./languages/ar")>("ar", "العربية", "rtl"),
  language<typeof import("./languages/zh")>("zh", "简体中文"),
];
