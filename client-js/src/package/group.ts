// A group as the package offers it: a `GroupClient` behind promises.
import { createGroup as requestGroup } from "../create-group.js";
import { GroupClient, type GroupView } from "../group-client.js";
import { ErrorCode } from "../proto.js";
import { locate, serverAt } from "./address.js";
import { Endpoint } from "./endpoint.js";
import { LaddersError } from "./error.js";
import { Follower } from "./follower.js";
import { checked, requestNamed, throwIfRefused } from "./requests.js";
import type {
  CreateGroupOptions,
  Group,
  GroupState,
  Sendable,
  WatchGroupOptions,
} from "./types.js";

/** Follows all of a group's tables. With the host's token, it hosts. To play in one, `join` it. */
export async function watchGroup(
  linkOrCode: string,
  options: WatchGroupOptions = {},
): Promise<Group> {
  const { server, code } = locate(linkOrCode, options.server);
  const { token } = checked({ case: "resume", value: { token: options.token } }).value;
  return new GroupFollower(new Endpoint(server), code, token).entered();
}

/** Opens a group, which is many tables behind one code, and hosts it. */
export async function createGroup(options: CreateGroupOptions): Promise<Group> {
  const endpoint = new Endpoint(serverAt(options?.server));
  const { value } = checked({ case: "createGroup", value: options });
  const reply = await requestGroup(endpoint, value);
  throwIfRefused(reply);
  if (reply?.kind.case !== "group") throw endpoint.unreachable();
  return new GroupFollower(endpoint, reply.kind.value.code, reply.kind.value.token).entered();
}

class GroupFollower extends Follower<GroupState> implements Group {
  protected readonly client: GroupClient;

  constructor(
    private readonly endpoint: Endpoint,
    readonly code: string,
    readonly token: string | undefined,
  ) {
    super();
    this.client = new GroupClient(endpoint, { code, token }, { onView: (it) => this.follow(it) });
  }

  get invite(): string {
    return this.client.view.invite;
  }

  async send(name: Sendable, fields?: object, table?: number): Promise<void> {
    const code = this.client.view.tables.find(({ number }) => number === table)?.code;
    if (table !== undefined && !code) {
      throw new LaddersError(ErrorCode.BAD_REQUEST, `The group has no table ${table}.`);
    }
    return this.demand(requestNamed(name, fields), code);
  }

  private follow({ ended, isRoom, state, hosting, tables, interruption }: GroupView): void {
    const connected = interruption !== "offline";
    if (ended) {
      this.fail(new LaddersError(ended.code, ended.message));
    } else if (isRoom) {
      this.fail(new LaddersError(ErrorCode.BAD_REQUEST, "That is a single room. Use watch."));
    } else if (!state) {
      if (!connected) this.fail(this.endpoint.unreachable());
    } else if (this.token && !hosting) {
      this.fail(
        new LaddersError(ErrorCode.BAD_TOKEN, "That is not the token of the group's host."),
      );
    } else {
      this.publish({ ...state, tables: tables.map((table) => table.state) }, connected);
    }
  }
}
