// Opens a group. Its code and token then go to a `GroupClient`.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { Connection } from "./connection.js";
import type { Platform } from "./platform.js";
import type { CreateGroupSchema, ServerMessage } from "./proto.js";
import { REVISION } from "./revision.js";

export type GroupSettings = MessageInitShape<typeof CreateGroupSchema>;

/** Resolves with the `group` or the `error`, or with nothing if the line fails. */
export function createGroup(
  { connect }: Pick<Platform, "connect">,
  settings: GroupSettings,
): Promise<ServerMessage | undefined> {
  return new Promise((resolve) => {
    const finish = (reply?: ServerMessage): void => {
      connection.close();
      resolve(reply);
    };
    const value = { ...settings, revision: REVISION };
    const connection: Connection = new Connection(connect, {
      onConnected: () => void connection.request({ case: "createGroup", value }).then(finish),
      onMessage() {},
      onDisconnected: finish,
    });
  });
}
