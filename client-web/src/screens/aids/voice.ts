// Speech, in a voice that is on the device. Any other would send the players' names to another host.
import { signal } from "@preact/signals";
import { countAlong, readAloud } from "../../play-settings";
import { soundOn } from "../../sound";

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

/** Android writes "en_GB". */
const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-");

function bestVoice(): SpeechSynthesisVoice | undefined {
  const { language, region } = new Intl.Locale(document.documentElement.lang).maximize();
  const voices = (speech?.getVoices() ?? []).filter(
    (it) => it.localService && tagOf(it).split("-")[0] === language,
  );
  return (
    voices.find((it) => it.default) ??
    voices.find((it) => navigator.languages.includes(tagOf(it))) ??
    voices.find((it) => tagOf(it) === `${language}-${region}`) ??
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

/** Chrome can collect an utterance that nothing holds, and then never tells of its end. */
const unfinished = new Set<SpeechSynthesisUtterance>();

/** Resolves once the words have been said or cut short, or at once if they cannot be. */
export function say(words: string): Promise<void> {
  const speaker = voice.peek();
  if (!speaker || !soundOn.peek() || document.hidden) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = speaker;
  utterance.lang = tagOf(speaker);
  unfinished.add(utterance);
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = () => {
      unfinished.delete(utterance);
      resolve();
    };
    speech?.speak(utterance);
  });
}

export const hush = (): void => speech?.cancel();

// An iPhone lets a page speak only once it has done so from within a gesture.
addEventListener("click", function unlock() {
  if (!voice.value || !soundOn.value || !(countAlong.value || readAloud.value)) return;
  void say("");
  removeEventListener("click", unlock);
});

addEventListener("pagehide", hush);
