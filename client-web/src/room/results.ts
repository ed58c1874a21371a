// The latest game's result. It stays until it is dismissed, even if the room starts another game.
import { type GameNotes, gameId } from "@ladders/client/dice/notes";
import { Ending, Phase, type Seat, type State } from "@ladders/client/proto";
import { finalSeats, ranksOf } from "@ladders/client/state";
import { bytesToHex } from "@noble/hashes/utils";
import { computed, signal } from "@preact/signals";
import { DiceCheck } from "../dice/check";
import { noteGame } from "./recent-games";
import { findNotes, type SavedRoom } from "./saved-rooms";

export interface Result {
  check: DiceCheck;
  /** As they were at the end, with this game in their score. */
  seats: Seat[];
  /** The winning seat, or 0. */
  winner: number;
  places: number[];
  /** Each seat's place, which only a group's table shows. */
  ranks: number[];
  timeUp: boolean;
  rolls: number;
}

export const idOf = (state: State): string => gameId(bytesToHex(state.commitment));

const hasResult = (ending?: Ending): boolean => Boolean(ending) && ending !== Ending.RESTARTED;

export class Results {
  /** The check of the latest game to finish, even by a restart. */
  readonly check = signal<DiceCheck | undefined>(undefined);
  /** The user has asked for the next game, so the result is dismissed when its lobby opens. */
  wantsNextGame = false;

  /** The id of the game whose result the user has dismissed. */
  private readonly dismissed = signal("");
  /** In the last state, someone in a quick match was asking for a rematch. */
  private rematchPending = false;
  /** The result of the last game whose finished state this page saw, unless it missed a later. */
  private readonly seen = signal<Result | undefined>(undefined);
  /** A later game that ended while this device was away, or before a reload. */
  private readonly missed = signal<DiceCheck | undefined>(undefined);

  /** A missed game's result is known only once its record has been fetched. */
  readonly latest = computed((): Result | undefined => {
    const check = this.missed.value;
    const record = check?.record.value;
    return check && record && hasResult(record.ending)
      ? {
          check,
          seats: record.seats,
          winner: record.winner,
          places: record.places,
          ranks: ranksOf(record),
          timeUp: record.timeUp,
          rolls: record.moves.length,
        }
      : this.seen.value;
  });

  constructor(
    /** This class owns its `playing` and `result`. */
    private readonly saved: SavedRoom,
    private readonly save: () => void,
  ) {}

  /** The result to show over `shown`. There is none while its last moves are being animated. */
  shownOver(shown: State): Result | undefined {
    const result = this.latest.value;
    const id = result?.check.id;
    const early = id === idOf(shown) && !shown.finished;
    return early || id === this.dismissed.value ? undefined : result;
  }

  dismiss(): void {
    this.dismissed.value = this.latest.value?.check.id ?? "";
    this.saved.result = undefined;
    this.save();
  }

  showAgain(): void {
    this.dismissed.value = "";
    this.saved.result = this.latest.value?.check.id;
    this.save();
  }

  /** Takes each new state of the room. The client saves afterwards. */
  observe(state: State, notes: GameNotes, member: number): void {
    const id = gameId(notes.commitment);
    this.fetchMissed(id);
    this.saved.playing = state.phase === Phase.PLAYING ? id : undefined;
    if (state.finished && this.check.value?.id !== id)
      this.finish(state, new DiceCheck(id, notes), member);
    this.followRematch(state, member);
  }

  private fetchMissed(present: string): void {
    const { playing } = this.saved;
    const endedUnseen = playing !== undefined && playing !== present;
    if (endedUnseen) this.saved.result = playing;
    const id = this.saved.result;
    // If there is a check already, the saved result has been fetched or seen since the page loaded.
    if (!id || id === present || (this.check.value && !endedUnseen)) return;
    this.seen.value = undefined;
    this.missed.value = new DiceCheck(id, findNotes(id));
    this.check.value = this.missed.value;
  }

  private finish(state: State, check: DiceCheck, member: number): void {
    const { finished, rolls } = state;
    this.check.value = check;
    if (!finished || !hasResult(finished.ending)) return;
    this.saved.result = check.id;
    this.missed.value = undefined;
    const { winner, places, ranks, timeUp } = finished;
    const seats = finalSeats(state);
    this.seen.value = { check, seats, winner, places, ranks, timeUp, rolls };
    const names = seats.map(({ name }) => name);
    if (member) noteGame({ id: check.id, at: Date.now(), names, winner });
  }

  private followRematch({ finished, rematch }: State, member: number): void {
    if (finished && rematch.includes(member)) this.wantsNextGame = true;
    // A stranger's request for a rematch is shown on the result's card.
    if (member && rematch.length > 0 && !this.rematchPending) this.showAgain();
    this.rematchPending = rematch.length > 0;
    if (finished || !this.wantsNextGame) return;
    this.wantsNextGame = false;
    this.dismiss();
  }
}
