// A game is whole without these, so nothing stands in for one that cannot be fetched.
import { onDemand } from "../../ui/on-demand";

const switches = () => import("./switches");
const Nothing = (): null => null;

export const Aids = onDemand(async () => (await import("./aids")).Aids, Nothing);
export const AidButtons = onDemand(async () => (await switches()).AidButtons, Nothing);
export const AidSwitches = onDemand(async () => (await switches()).AidSwitches, Nothing);
