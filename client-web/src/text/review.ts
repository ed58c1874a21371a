export { reviewText } from "./rest";
