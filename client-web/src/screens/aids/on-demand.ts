// A game is whole without these, so nothing stands in for one that cannot be fetched.
import { onDemand } from "../../ui/on-demand";

const load = () => import("./aids");
const Nothing = (): null => null;

export const Aids = onDemand(async () => (await load()).Aids, Nothing);
export const AidButtons = onDemand(async () => (await load()).AidButtons, Nothing);
export const AidSwitches = onDemand(async () => (await load()).AidSwitches, Nothing);
