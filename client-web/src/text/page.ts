export { text } from "./first";
