// A module of its own, so that the encoder is not in the first load.
export { encode } from "uqr";
