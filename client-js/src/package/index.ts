// All that the package exports. Each name is promised for good.
export type { Fault, Verdict } from "../dice/verdict.js";
export type {
  Asking,
  Board,
  Finished,
  Move,
  Prospect,
  Question,
  Rolled,
  Rules,
  Seat,
  Standing,
  State,
  Table,
} from "../proto.js";
export {
  Access,
  Answer,
  Asked,
  BotLevel,
  Colour,
  Ending,
  Enter,
  ErrorCode,
  FirstPlayer,
  FirstRow,
  Gesture,
  Overshoot,
  Phase,
  Piece,
  ThirdInARow,
  Trigger,
} from "../proto.js";
export { LaddersError } from "./error.js";
export { createGroup, watchGroup } from "./group.js";
export { create, join, watch } from "./room.js";
export type {
  CreateGroupOptions,
  CreateOptions,
  Group,
  GroupState,
  JoinOptions,
  Room,
  Sendable,
  WatchGroupOptions,
  WatchOptions,
} from "./types.js";
