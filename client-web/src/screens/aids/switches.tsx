// Turns counting along and reading aloud on and off: in words under the gear, and as pictures in a game.
import type { JSX } from "preact";
import { Art, Line } from "../../art/drawing";
import { numeral } from "../../art/numerals";
import { countAlong, readAloud } from "../../play-settings";
import { soundOn } from "../../sound";
import { aidsText as words } from "../../text/first";
import { IconButton, Switch } from "../../ui/controls";
import { adoptStyles } from "../../ui/on-demand";
import { focusRoll } from "../roll-button";
import styles from "./switches.css" with { type: "text" };
import { voice } from "./voice";

adoptStyles(styles);

const DIGITS = numeral(123);
const BUBBLE = "M-14-16h28q6 0 6 6v14q0 6-6 6H0l-10 9v-9h-4q-6 0-6-6v-14q0-6 6-6zM-11-7h22M-11 1H4";

function setCounting(on: boolean): void {
  countAlong.value = on;
}

function setReading(on: boolean): void {
  readAloud.value = on;
  if (on) soundOn.value = true;
}

export function AidSwitches(): JSX.Element {
  return (
    <>
      <Switch label={words.countAlong} on={countAlong.value} onChange={setCounting} />
      {countAlong.value && <p class="hint">{words.countHint}</p>}
      {voice.value && <Switch label={words.readAloud} on={readAloud.value} onChange={setReading} />}
    </>
  );
}

export function AidButtons(): JSX.Element {
  const toggleCounting = (): void => {
    setCounting(!countAlong.value);
    focusRoll();
  };
  const toggleReading = (): void => {
    setReading(!readAloud.value);
    focusRoll();
  };
  return (
    <div class="aid-buttons">
      <IconButton label={words.countAlong} aria-pressed={countAlong.value} onClick={toggleCounting}>
        <Art size={40}>
          <g transform={`translate(${-DIGITS.width / 2} -10)`}>
            <Line d={DIGITS.d} colour="currentColor" width={4} />
          </g>
        </Art>
      </IconButton>
      {voice.value && (
        <IconButton label={words.readAloud} aria-pressed={readAloud.value} onClick={toggleReading}>
          <Art size={44}>
            <Line d={BUBBLE} colour="currentColor" width={4} />
          </Art>
        </IconButton>
      )}
    </div>
  );
}
