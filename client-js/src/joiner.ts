// Gets a client into a room: it resumes its old seats, or else joins, or else watches.
import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import type { Request } from "./connection.js";
import type { Membership, Store } from "./platform.js";
import { ErrorCode, type Join, type Error as Refusal, type State } from "./proto.js";

/** Who is to sit down. The server chooses whatever is left out. */
export type Player = Partial<Pick<Join, "name" | "piece" | "colour" | "bot">>;

/** A request that a welcome answers. */
export type WelcomeRequest = Extract<
  Request,
  { case: "create" | "quick" | "join" | "watch" | "resume" | "sync" }
>;

const TOKEN_BYTES = 16;
const NO_SEAT = [ErrorCode.ROOM_FULL, ErrorCode.ROOM_CLOSED, ErrorCode.REMOVED];

export const newToken = (): string => bytesToHex(randomBytes(TOKEN_BYTES));

export class Joiner {
  /** Why a client that wanted a seat is watching. */
  private seatRefusal?: ErrorCode;

  constructor(
    private readonly send: (request: WelcomeRequest) => Promise<Refusal | undefined>,
    private readonly store: Store,
    private readonly membership: Membership,
    private readonly player: () => Player,
    private readonly onSeatRefusal: (reason?: ErrorCode) => void,
  ) {}

  /** Resolves with the refusal that keeps the client out altogether, if there is one. */
  async enter(code: string, wantsSeat: boolean): Promise<Refusal | undefined> {
    const { token } = this.membership;
    if (token) {
      const refusal = await this.send({ case: "resume", value: { code, token, withRecent: true } });
      // A bad token means that the room or the seat has gone, or a removal. Only a join tells which.
      if (refusal?.code !== ErrorCode.BAD_TOKEN) return refusal;
    }
    if (!wantsSeat) return this.watch(code);
    if (this.deviceHasOtherToken(code)) return this.joinUnlessRemoved(code);
    const refusal = await this.join(code);
    return refusal && NO_SEAT.includes(refusal.code) ? this.watch(code) : refusal;
  }

  async join(code: string): Promise<Refusal | undefined> {
    // A second person at one device does not take the first one's name.
    const player = { ...this.player(), ...(this.deviceHasOtherToken(code) && { name: "" }) };
    // The token is saved before it is sent, so a lost reply cannot cost a second seat.
    this.membership.token ??= newToken();
    this.store.save(code, this.membership);
    const { token } = this.membership;
    const value = { ...player, code, token, willStir: true, withRecent: true };
    const refusal = await this.send({ case: "join", value });
    if (refusal && NO_SEAT.includes(refusal.code)) this.setSeatRefusal(refusal.code);
    return refusal;
  }

  setSeatRefusal(reason?: ErrorCode): void {
    this.seatRefusal = reason;
    this.onSeatRefusal(reason);
  }

  /** The whole device counts as removed while any of its members is on the room's list. */
  trackRemoval(code: string, { removed }: State): void {
    const wasRemoved = this.seatRefusal === ErrorCode.REMOVED;
    if (removed.length === 0 && !wasRemoved) return;
    const mine = Object.values(this.deviceMembers(code));
    // A device that never had a welcome cannot find itself on the list, so any entry may be its own.
    const isRemoved = removed.some(({ member }) =>
      mine.length ? mine.includes(member) : wasRemoved,
    );
    if (isRemoved !== wasRemoved) this.setSeatRefusal(isRemoved ? ErrorCode.REMOVED : undefined);
  }

  private deviceMembers(code: string): Record<string, number> {
    return { ...this.store.load(code).members, ...this.membership.members };
  }

  private deviceHasOtherToken(code: string): boolean {
    return Object.keys(this.deviceMembers(code)).some((token) => token !== this.membership.token);
  }

  // The server cannot know that two tokens are one device's, so the client watches first, to see
  // whether the other was removed.
  private async joinUnlessRemoved(code: string): Promise<Refusal | undefined> {
    const refusal = await this.watch(code);
    if (!refusal && this.seatRefusal !== ErrorCode.REMOVED) await this.join(code);
    return refusal;
  }

  private watch(code: string): Promise<Refusal | undefined> {
    return this.send({ case: "watch", value: { code, withRecent: true } });
  }
}
