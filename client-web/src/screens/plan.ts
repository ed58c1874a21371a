// What has been chosen on the welcome screen, and what Play then does.
import { codeIn } from "@ladders/client/code";
import { BotLevel } from "@ladders/client/proto";
import { MAX_SEATS } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { QuizChoice } from "../questions/quiz-choice";
import { createRoom, enterRoom, quickMatch } from "../room/navigation";
import { openGroup } from "../room/open-group";
import { boardChoice, variantFor } from "../setup/board-choice";
import { type Looks, myLooks, offerLooks } from "../setup/looks";
import { text } from "../text/first";
import { toast } from "../ui/toast";

export const JUST_WATCH = 0;

export interface Plan {
  mode?: "solo" | "multiplayer";
  bots: number;
  botLevel: BotLevel;
  way: "device" | "room" | "class" | "join" | "quick";
  /** How many share this device. */
  people: number;
  /** At each of a class's tables. */
  seats: number;
  listed: boolean;
  tv: boolean;
  givenNames: boolean;
  code: string;
  quiz?: QuizChoice;
}

/** Where `last-setup.ts` keeps what was chosen. */
export const SETUP_KEY = "ladders.setup";

/** What the welcome starts from. */
export const usualPlan = signal<Plan>({
  bots: 1,
  botLevel: BotLevel.UNSPECIFIED,
  way: "room",
  people: 2,
  seats: MAX_SEATS,
  listed: false,
  tv: false,
  givenNames: false,
  code: "",
});

export type Change = (part: Partial<Plan>) => void;

/** Everyone else who has been named on this device, whether or not they play this time. */
export const named = signal<Looks[]>([]);

export const guestsOf = ({ people }: Plan): Looks[] => named.value.slice(0, people - 1);

export function offerNames(people: number): void {
  while (named.value.length < people - 1) {
    named.value = [...named.value, offerLooks([myLooks.value, ...named.value])];
  }
}

/** The board, the rules and any questions. A listed room can have none. */
async function gameFor({ quiz, mode, way, listed }: Plan) {
  const variant = await variantFor(boardChoice.value);
  if (!quiz || (mode === "multiplayer" && way === "room" && listed)) return variant;
  const { questionsFor } = await import("../questions/quiz-choice");
  return { ...variant, questions: questionsFor(quiz) };
}

export async function startPlan(plan: Plan): Promise<void> {
  const { mode, bots, botLevel, way, people, seats, listed, tv, givenNames, code } = plan;
  const me = myLooks.value;
  if (mode !== "multiplayer") {
    const spectate = bots === JUST_WATCH;
    createRoom(
      {
        ...(await gameFor(plan)),
        seats: spectate ? MAX_SEATS : 1 + bots,
        spectate,
        botLevel,
      },
      spectate ? [] : [me],
    );
  } else if (way === "device") {
    createRoom({ ...(await gameFor(plan)), seats: people }, [me, ...guestsOf(plan)]);
  } else if (way === "room") {
    createRoom({ ...(await gameFor(plan)), listed, spectate: tv, givenNames });
  } else if (way === "class") {
    await openGroup({ ...(await gameFor(plan)), seats, givenNames });
  } else if (way === "quick") quickMatch();
  else if (codeIn(code)) enterRoom(codeIn(code), { watching: false });
  else toast(text.join.needCode);
}
