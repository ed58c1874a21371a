export { narration } from "./first";
