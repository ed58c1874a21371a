// Speech, in a voice that is on the device. Any other would send the players' names to another host.
import { signal } from "@preact/signals";
import { countAlong, readAloud } from "../../play-settings";
import { soundOn } from "../../sound";

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

/** Android writes "en_GB". */
const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-");

function bestVoice(): SpeechSynthesisVoice | undefined {
  const [language] = document.documentElement.lang.split("-");
  const voices = (speech?.getVoices() ?? []).filter(
    (it) => it.localService && tagOf(it).split("-")[0] === language,
  );
  return (
    voices.find((it) => it.default) ??
    voices.find((it) => navigator.languages.includes(tagOf(it))) ??
    voices[0]
  );
}

/** For the page's language, if the device has one. */
export const voice = signal(bestVoice());

function findVoice(): void {
  voice.value = bestVoice();
}

speech?.addEventListener("voiceschanged", findVoice);
new MutationObserver(findVoice).observe(document.documentElement, { attributeFilter: ["lang"] });

/** Each with what ends its wait. A browser may not tell of the end of one that is cancelled. */
const unfinished = new Map<SpeechSynthesisUtterance, () => void>();

/** Resolves once the words have been said or cut short, or at once if they cannot be. */
export function say(words: string): Promise<void> {
  const speaker = voice.peek();
  if (!speaker || !soundOn.peek() || document.hidden) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = speaker;
  utterance.lang = tagOf(speaker);
  return new Promise((resolve) => {
    const end = (): void => {
      unfinished.delete(utterance);
      resolve();
    };
    unfinished.set(utterance, end);
    utterance.onend = utterance.onerror = end;
    speech?.speak(utterance);
  });
}

export function hush(): void {
  if (unfinished.size > 0) speech?.cancel();
  for (const end of unfinished.values()) end();
}

// An iPhone lets a page speak only once it has done so from within a gesture.
addEventListener("click", function unlock() {
  if (!voice.value || !soundOn.value || !(countAlong.value || readAloud.value)) return;
  void say("");
  removeEventListener("click", unlock);
});

addEventListener("pagehide", hush);
