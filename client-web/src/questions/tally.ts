// What the answers come to: each person's count, and the questions that were missed.
import { Answer, type AnswerNote, type Question } from "@ladders/client/proto";

/** Someone at a table, as they are known now. */
export interface Person {
  member: number;
  seat: number;
  name: string;
}

/** One person's answers, in order. */
export interface Paper extends Person {
  /** The number of their table, in a group. */
  table?: number;
  notes: AnswerNote[];
}

export interface Missed {
  question: Question;
  asked: number;
  missed: number;
  /** The wrong answers and how often each was given, the commonest first. */
  given: [answer: string, times: number][];
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const isRight = ({ answer }: AnswerNote): boolean => answer === Answer.RIGHT;

/** A note has the name of its time, which the host may since have changed for a reason. */
function authorOf(note: AnswerNote, people: Person[]): Person | undefined {
  const onDevice = people.filter(({ member }) => member === note.member);
  if (onDevice.length === 1) return onDevice[0];
  return (
    onDevice.find(({ name }) => name === note.name) ??
    onDevice.find(({ seat }) => seat === note.seat)
  );
}

/** A paper for each person of one room who has answered, in the order that they came. */
export function papersOf(notes: AnswerNote[], people: Person[], table?: number): Paper[] {
  const authors = notes.map((note) => ({ note, author: authorOf(note, people) ?? note }));
  authors.sort((a, b) => a.author.member - b.author.member);
  const byAuthor = groupBy(authors, ({ author }) => `${author.member} ${author.name}`);
  return [...byAuthor.values()].flatMap((all) =>
    all.slice(-1).map(({ author: { member, seat, name } }) => {
      return { member, seat, name, table, notes: all.map(({ note }) => note) };
    }),
  );
}

/** The most missed first. */
export function missedIn(papers: Paper[]): Missed[] {
  const notes = papers.flatMap((paper) => paper.notes);
  const byQuestion = groupBy(notes, ({ question }) => `${question?.text}\n${question?.right}`);
  const missed = [...byQuestion.values()].flatMap((all): Missed[] => {
    const wrong = all.filter((note) => !isRight(note));
    const question = wrong[0]?.question;
    if (!question) return [];
    const said = wrong.map(({ given }) => given).filter(Boolean);
    const given = [...groupBy(said, String)]
      .map(([answer, { length }]): [string, number] => [answer, length])
      .sort((a, b) => b[1] - a[1]);
    return [{ question, asked: all.length, missed: wrong.length, given }];
  });
  return missed.sort((a, b) => b.missed - a.missed || a.asked - b.asked);
}
