// Every sound is a few synthesised notes.
import { embedded } from "./route";
import { storedSignal } from "./storage";

export const soundOn = storedSignal("ladders.sound", true);

/** Seconds from now, seconds long, the pitch in hertz, and the pitch that it glides to. */
type Note = [start: number, length: number, pitch: number, glide?: number];

const pitch = (semitonesAboveC: number): number => 523.25 * 2 ** (semitonesAboveC / 12);
const tune = (gap: number, length: number, ...notes: number[]): Note[] =>
  notes.map((note, i) => [i * gap, length, pitch(note)]);

const SOUNDS = {
  tick: tune(0, 0.04, 12),
  hop: [[0, 0.09, 380, 620]],
  dice: tune(0.07, 0.04, -14, -7, -17, -9, -15, -5, -12),
  ladder: tune(0.11, 0.2, 0, 2, 4, 7, 9, 12, 16),
  snake: [[0, 0.9, 900, 130]],
  bounce: [[0, 0.25, 160, 520]],
  bump: [
    [0, 0.15, 200, 60],
    [0.12, 0.5, 700, 200],
  ],
  stay: tune(0.14, 0.11, -12, -12),
  miss: tune(0.2, 0.28, -5, -8, -12),
  again: tune(0.08, 0.2, 7, 12, 19),
  yourTurn: tune(0.12, 0.3, 4, 9),
  emote: [[0, 0.12, 600, 1100]],
  win: [...tune(0.14, 0.3, 0, 4, 7, 12, 7), [0.7, 1, pitch(12)], [0.7, 1, pitch(16)]],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers let a page make sound only from within a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.value || embedded) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}

export function play(sound: Sound): void {
  if (!soundOn.value || audio?.state !== "running") return;
  const notes: Note[] = SOUNDS[sound];
  for (const [delay, length, from, to = from] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.2, start + 0.01)
      .exponentialRampToValueAtTime(0.005, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
