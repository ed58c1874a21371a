// What people have done to a room, in sentences, from its states before and after.
import { Access, Ending, type PastMove, Phase, type State } from "@ladders/client/proto";
import { isEmpty, isSameVariant, namesOf, seatAt } from "@ladders/client/state";
import { quizText, text } from "../text/first";

const say = text.news;

function comingsAndGoings(before: State, after: State): string[] {
  const changed = (from: State, to: State): State["seats"] =>
    from.seats.filter(({ member }, i) => member && seatAt(to, i + 1).member !== member);
  const gone = changed(before, after);
  const removed = gone.filter((seat) => after.removed.some(({ member }) => member === seat.member));
  const left = gone.filter((seat) => !removed.includes(seat));
  // A quick match's rematch empties the seats of those who did not agree, though they may watch.
  const rematched =
    before.access === Access.QUICK &&
    !after.finished &&
    (before.finished || before.rematch.length > 0);
  // A lobby's list of seats shows who comes.
  const joined = before.phase === Phase.LOBBY ? [] : changed(after, before);
  const tell = (sentence: (names: string[]) => string, seats: State["seats"]): string[] =>
    seats.length > 0 ? [sentence(seats.map(({ name }) => name))] : [];
  // The server's list is bounded, so a new removal can push an old one off it.
  const readmitted =
    after.removed.length < before.removed.length
      ? before.removed.filter((old) => after.removed.every(({ member }) => member !== old.member))
      : [];
  return [
    ...tell(say.removed, removed),
    ...tell(rematched ? say.satOut : say.left, left),
    ...tell(say.joined, joined),
    ...readmitted.map(({ name }) => say.readmitted(name)),
  ];
}

// The old name may be a rude one, and is not said again. People rename themselves only in a lobby,
// or at a group's table.
function renamings(before: State, after: State, me: number): string[] {
  if (before.givenNames !== after.givenNames) return [say.givenNames(after.givenNames)];
  return after.seats.flatMap((seat, i) => {
    const { member, name } = seatAt(before, i + 1);
    const byHost = after.table ? seat.renamed : after.phase !== Phase.LOBBY;
    // Everyone at a table gives a name on arrival, and the news would cover the field for it.
    if (after.table && !byHost && (after.phase === Phase.LOBBY || member === me)) return [];
    const sentence = byHost ? say.renamed : say.called;
    return member && member === seat.member && name !== seat.name ? sentence(i + 1, seat.name) : [];
  });
}

function hosting(before: State, after: State, me: number): string | undefined {
  const { host, hostAway } = after;
  if (host === before.host) {
    return hostAway !== before.hostAway && host !== me ? say.hostAway(hostAway) : undefined;
  }
  if (!host) return say.noHost;
  return host === me ? say.youHost : say.hosts(namesOf(after, host)[0]);
}

function nextGame(before: State, after: State, by: number): string[] {
  if (before.commitment.join() === after.commitment.join()) {
    const asking = after.rematch.filter((member) => !before.rematch.includes(member));
    return asking.flatMap((member) => namesOf(after, member)).map(say.wantsRematch);
  }
  if (!by || before.rematch.length > 0) return [say.reopened];
  const [name] = namesOf(before, by);
  return [before.finished?.ending === Ending.RESTARTED ? say.restarted(name) : say.rematch(name)];
}

/** For someone who returns: a sentence, if a bot made the latest move of any of `mySeats`. */
export function newsOfCover(recent: PastMove[], mySeats: number[]): string | undefined {
  const wasCovered = (seat: number): boolean | undefined =>
    recent.filter(({ move }) => move?.seat === seat).at(-1)?.seats[seat - 1]?.covered;
  return mySeats.some(wasCovered) ? say.covered : undefined;
}

/** `me` is the reader's member number, and `by` that of whoever reopened the lobby, if known. */
export function newsOf(before: State, after: State, me: number, by = 0): string[] {
  // A room that ends empties every seat at once.
  if (!after.host && after.seats.every(isEmpty)) return [];
  return [
    ...nextGame(before, after, by),
    ...comingsAndGoings(before, after),
    ...renamings(before, after, me),
    hosting(before, after, me),
    before.closed !== after.closed && say.closed(after.closed),
    before.turnSeconds !== after.turnSeconds && say.limit(after.turnSeconds),
    JSON.stringify(before.quiz) !== JSON.stringify(after.quiz) && quizText.changed,
    before.quiz &&
      after.quiz &&
      before.answerSeconds !== after.answerSeconds &&
      quizText.limit(after.answerSeconds),
    !isSameVariant(before, after) &&
      say.variant(isSameVariant({ board: before.board }, { board: after.board })),
  ].filter((sentence) => typeof sentence === "string");
}
