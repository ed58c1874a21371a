// What a room's screens have only at a group's table. One script brings it all.
import { onDemand } from "../../ui/on-demand";

const parts = () => import("./parts");

export const AtTable = onDemand(async () => (await parts()).AtTable);
export const Ranking = onDemand(async () => (await parts()).Ranking);
export const TableActions = onDemand(async () => (await parts()).TableActions);
export const TableBadge = onDemand(async () => (await parts()).TableBadge);
export const TableCard = onDemand(async () => (await parts()).TableCard);
