// Stands in for the device's speech, which a headless browser lacks.

export const LOCAL = { name: "Local", lang: "en-GB", localService: true };

/**
 * Call it before the page loads. It starts with no voices, as a browser does. Gives functions that
 * install some, and that read what has been said.
 */
export async function fakeSpeech(page) {
  await page.addInitScript(() => {
    const speech = Object.assign(new EventTarget(), {
      voices: [],
      said: [],
      getVoices: () => speech.voices,
      speak(utterance) {
        if (utterance.text) speech.said.push({ text: utterance.text, voice: utterance.voice.name });
        queueMicrotask(() => utterance.onend());
      },
      cancel() {},
    });
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
  });
  const utterances = () => page.evaluate(() => speechSynthesis.said);
  return {
    install: (...voices) =>
      page.evaluate((all) => {
        speechSynthesis.voices = all;
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
      }, voices),
    said: async () => (await utterances()).map(({ text }) => text),
    voicesUsed: async () => [...new Set((await utterances()).map(({ voice }) => voice))],
  };
}
