// The result of the latest game, which stays until it is put away, wherever the room has got to.
import { bytesToHex } from "@noble/hashes/utils";
import { computed, signal } from "@preact/signals";
import { Check } from "../dice/check";
import { gameId, type Witness } from "../dice/witness";
import { Ending, Phase, type Seat, type State } from "../proto";
import { finalSeats } from "./state";
import { findWitness, type Ticket } from "./ticket";

export interface Result {
  check: Check;
  winner?: Seat;
  rolls: number;
}

export const idOf = (state: State): string => gameId(bytesToHex(state.commitment));

const hasResult = (ending?: Ending): boolean => Boolean(ending) && ending !== Ending.RESTARTED;

export class Results {
  /** The check of the latest game to finish, even by a restart. */
  readonly check = signal<Check | undefined>(undefined);
  /** This visitor has asked for the next game, and goes on to it as soon as it opens. */
  eager = false;

  private readonly dismissed = signal("");
  private asking = false;
  private readonly seen = signal<Result | undefined>(undefined);
  /** A game that ended while this device was away, or before a reload. */
  private readonly missed = signal<Check | undefined>(undefined);

  readonly latest = computed((): Result | undefined => {
    const check = this.missed.value;
    const record = check?.record.value;
    return check && record && hasResult(record.ending)
      ? { check, winner: record.seats[record.winner - 1], rolls: record.moves.length }
      : this.seen.value;
  });

  constructor(
    private readonly ticket: Ticket,
    private readonly save: () => void,
  ) {}

  /** The result to show over `shown`, which may be a game whose last moves are yet to be seen. */
  over(shown: State): Result | undefined {
    const result = this.latest.value;
    const id = result?.check.id;
    const early = id === idOf(shown) && !shown.finished;
    return early || id === this.dismissed.value ? undefined : result;
  }

  putAway(): void {
    this.dismissed.value = this.latest.value?.check.id ?? "";
    this.ticket.result = undefined;
    this.save();
  }

  bringBack(): void {
    this.dismissed.value = "";
    this.ticket.result = this.latest.value?.check.id;
    this.save();
  }

  observe(state: State, witness: Witness, member: number): void {
    const id = gameId(witness.commitment);
    this.recallMissed(id);
    this.ticket.playing = state.phase === Phase.PLAYING ? id : undefined;
    if (state.finished && this.check.value?.id !== id) this.conclude(state, new Check(id, witness));
    this.followRematch(state, member);
  }

  private recallMissed(present: string): void {
    const { playing } = this.ticket;
    const endedUnseen = playing !== undefined && playing !== present;
    if (endedUnseen) this.ticket.result = playing;
    const id = this.ticket.result;
    // Once the page has a check, a result that was kept has been recalled or seen.
    if (!id || id === present || (this.check.value && !endedUnseen)) return;
    this.missed.value = new Check(id, findWitness(id));
    this.check.value = this.missed.value;
  }

  private conclude(state: State, check: Check): void {
    const { finished, rolls } = state;
    this.check.value = check;
    if (!finished || !hasResult(finished.ending)) return;
    this.ticket.result = check.id;
    this.missed.value = undefined;
    this.seen.value = { check, winner: finalSeats(state)[finished.winner - 1], rolls };
  }

  // A stranger's question is on the result's card, so that comes back to ask it.
  private followRematch({ finished, rematch }: State, member: number): void {
    if (finished && rematch.includes(member)) this.eager = true;
    if (member && rematch.length > 0 && !this.asking) this.bringBack();
    this.asking = rematch.length > 0;
    if (finished || !this.eager) return;
    this.eager = false;
    this.putAway();
  }
}
