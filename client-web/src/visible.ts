import { signal } from "@preact/signals";

export const tabVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  tabVisible.value = !document.hidden;
});
