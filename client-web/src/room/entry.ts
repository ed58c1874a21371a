// How a visitor gets into a room: back to their seats, into a new one, or to watch.
import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import { signal } from "@preact/signals";
import { ErrorCode, type Error as Refusal, type State } from "../proto";
import { type Link, type Request, refusalIn } from "./link";
import { myLooks, wearable } from "./looks";
import { membersOf, saveTicket, type Ticket } from "./ticket";

const TOKEN_BYTES = 16;
const NO_SEAT = [ErrorCode.ROOM_FULL, ErrorCode.ROOM_CLOSED, ErrorCode.REMOVED];

export class Entry {
  /** Why this visitor, who wanted a seat, is watching. */
  readonly turnedAway = signal<ErrorCode | undefined>(undefined);

  constructor(
    private readonly link: Link,
    private readonly ticket: Ticket,
  ) {}

  /** Resolves with the refusal that keeps the visitor out altogether, if there is one. */
  async enter(code: string, wantsSeat: boolean): Promise<Refusal | undefined> {
    const { token } = this.ticket;
    if (token) {
      const refusal = await this.try({ case: "resume", value: { code, token, withRecent: true } });
      // The room has gone, or the seat, or the host removed it. Only a join tells which.
      if (refusal?.code !== ErrorCode.BAD_TOKEN) return refusal;
    }
    if (!wantsSeat) return this.watch(code);
    if (this.isSecondPerson(code)) return this.lookThenJoin(code);
    const refusal = await this.join(code);
    return refusal && NO_SEAT.includes(refusal.code) ? this.watch(code) : refusal;
  }

  // The token is saved before it is sent, so a lost reply cannot cost a second seat.
  async join(code: string): Promise<Refusal | undefined> {
    const looks = { ...wearable(myLooks.value), ...(this.isSecondPerson(code) && { name: "" }) };
    this.ticket.token ??= bytesToHex(randomBytes(TOKEN_BYTES));
    saveTicket(code, this.ticket);
    const value = { ...looks, code, token: this.ticket.token, willStir: true, withRecent: true };
    const refusal = await this.try({ case: "join", value });
    if (refusal && NO_SEAT.includes(refusal.code)) this.turnedAway.value = refusal.code;
    return refusal;
  }

  /** Notes whether the host bars this device, for anyone's removal from any of its tabs. */
  observe(code: string, { removed }: State): void {
    const barred = this.turnedAway.value === ErrorCode.REMOVED;
    if (removed.length === 0 && !barred) return;
    const mine = Object.values(membersOf(code, this.ticket));
    // A device whose welcome never came was refused without learning its number.
    const listed = removed.some(({ member }) => (mine.length ? mine.includes(member) : barred));
    if (listed !== barred) this.turnedAway.value = listed ? ErrorCode.REMOVED : undefined;
  }

  private isSecondPerson(code: string): boolean {
    return Object.keys(membersOf(code, this.ticket)).some((token) => token !== this.ticket.token);
  }

  // The server cannot know that two tokens are one device's, so the page looks for itself.
  private async lookThenJoin(code: string): Promise<Refusal | undefined> {
    const refusal = await this.watch(code);
    if (!refusal && this.turnedAway.value !== ErrorCode.REMOVED) await this.join(code);
    return refusal;
  }

  private watch(code: string): Promise<Refusal | undefined> {
    return this.try({ case: "watch", value: { code, withRecent: true } });
  }

  private async try(request: Request): Promise<Refusal | undefined> {
    return refusalIn(await this.link.ask(request));
  }
}
