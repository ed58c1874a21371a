// What the device's settings add to a game: counting along, reading aloud and quicker bots.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Animator } from "../../play/animator";
import { countAlong, readAloud, speed } from "../../play-settings";
import type { Session } from "../../room/session";
import { soundOn } from "../../sound";
import { tabVisible } from "../../visible";
import { CountAlong } from "./count-along";
import { startHurrying } from "./hurry";
import { startReading } from "./read-aloud";
import { voice } from "./voice";

export function Aids(props: { session: Session; animator: Animator }): JSX.Element | null {
  const { session, animator } = props;
  const reading = Boolean(readAloud.value && voice.value && soundOn.value && tabVisible.value);
  const times = session.isLocal ? speed.value : 1;
  useLayoutEffect(
    () => (reading ? startReading(session, animator) : undefined),
    [reading, session, animator],
  );
  useLayoutEffect(() => {
    if (times === 1) return;
    animator.speed.value = times;
    const stop = startHurrying(session, animator, times);
    return () => {
      stop();
      animator.speed.value = 1;
    };
  }, [times, session, animator]);
  return countAlong.value ? <CountAlong {...props} /> : null;
}
