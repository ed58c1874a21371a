import { text } from "./first";

/** A board's name, which is in the page's language if it is a preset's. */
export const boardName = ({ name }: { name: string }): string =>
  new Map(Object.entries(text.boards.presets)).get(name) ?? name;
