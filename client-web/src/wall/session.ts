// This tab's stay at a group's wall. It puts the client's view into signals, cut so that a move
// draws only its own table again.
import type { Request } from "@ladders/client/connection";
import { GroupClient, type GroupView, type TableView } from "@ladders/client/group-client";
import { type Delta, ErrorCode, type Table } from "@ladders/client/proto";
import { isUnderWay } from "@ladders/client/state";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Paper, papersOf } from "../questions/tally";
import { browser, keepAwake } from "../room/browser";
import { saveHosted } from "../room/hosted-groups";
import { wasDone } from "../room/refusals";
import { text } from "../text/first";
import { wallText } from "../text/rest";
import { toast } from "../ui/toast";

type TableListener = (table: TableView, delta?: Delta) => void;

const GONE = [ErrorCode.NO_SUCH_ROOM, ErrorCode.ROOM_ENDED];

export class WallSession {
  // Each of these follows the field of `GroupView` that has its name.
  readonly invite = this.follow("invite");
  readonly hosting = this.follow("hosting");
  readonly state = this.follow("state");
  readonly clockOffset = this.follow("clockOffset");
  readonly spectators = this.follow("spectators");
  readonly answers = this.follow("answers");
  readonly interruption = this.follow("interruption");
  readonly ended = this.follow("ended");
  readonly isRoom = this.follow("isRoom");

  /** Each table's number and standings. Unlike the tables, it does not change with a move. */
  readonly rosters = signal<Table[]>([]);
  /** How many people have a seat. */
  readonly people = computed(
    () =>
      this.rosters.value.flatMap(({ standings }) => standings).filter(({ seat }) => seat).length,
  );
  /** For the host, the answers of everyone who has given any, table by table. */
  readonly papers = computed((): Paper[] =>
    this.rosters.value.flatMap(({ number, standings }) => {
      const code = this.view.peek().tables.find((table) => table.number === number)?.code ?? "";
      return papersOf(this.answers.value[code]?.notes ?? [], standings, number);
    }),
  );
  /** Those of the present round alone. */
  readonly roundPapers = computed(() =>
    this.papers.value.map((paper) => ({
      ...paper,
      notes: paper.notes.filter(({ round }) => round === this.state.value?.round?.number),
    })),
  );
  /** How many games are under way. */
  readonly running = computed(
    () => this.view.value.tables.filter(({ state }) => isUnderWay(state)).length,
  );

  private readonly client: GroupClient;
  /** The client's latest view. */
  private readonly view: Signal<GroupView>;
  /** Set while a table is enlarged. */
  private onTable?: TableListener;
  /** Aborting it removes the listeners on the window and the document. */
  private readonly listeners = new AbortController();

  constructor(
    readonly code: string,
    /** The host's. */
    readonly token?: string,
  ) {
    this.client = new GroupClient(
      browser,
      { code, token },
      {
        onView: (view) => this.show(view),
        onTable: (table, delta) => this.onTable?.(table, delta),
      },
    );
    this.view = signal(this.client.view);
    keepAwake(this.client, this.listeners.signal);
  }

  get isHost(): boolean {
    return this.hosting.value;
  }

  /** Read it in a `computed`, since every move at every table is a change to it. */
  table(code: string): TableView | undefined {
    return this.view.value.tables.find((table) => table.code === code);
  }

  /** Tells `listener` of each change to any table, until the function that it returns is called. */
  attach(listener: TableListener): () => void {
    this.onTable = listener;
    return () => {
      this.onTable = undefined;
    };
  }

  /** Resolves with whether the request was done. A refusal is shown. */
  async request(request: Request, table?: string): Promise<boolean> {
    if (this.interruption.value === "offline") toast(text.unreachable);
    return wasDone(await this.client.request(request, table));
  }

  close(): void {
    this.listeners.abort();
    this.client.close();
  }

  private follow<Key extends keyof GroupView>(key: Key): ReadonlySignal<GroupView[Key]> {
    return computed(() => this.view.value[key]);
  }

  private show(view: GroupView): void {
    if (this.token) this.keepToken(this.view.value, view);
    const shown = this.rosters.value;
    const rosters = view.tables.flatMap(({ state }) => state.table ?? []);
    const same = rosters.length === shown.length && rosters.every((it, i) => it === shown[i]);
    batch(() => {
      this.view.value = view;
      if (!same) this.rosters.value = rosters;
    });
  }

  /** The device keeps a token for as long as it is in use, and drops one that cannot be used. */
  private keepToken(before: GroupView, { state, hosting, ended, isRoom }: GroupView): void {
    if (isRoom || (ended && GONE.includes(ended.code))) saveHosted(this.code);
    else if (state !== before.state) saveHosted(this.code, hosting ? this.token : undefined);
    if (state && !before.state && !hosting) toast(wallText.notHost);
  }
}
