export { lessonText, ruleText, triggerText } from "./rest";
