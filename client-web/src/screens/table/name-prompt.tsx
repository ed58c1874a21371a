// Offers a newcomer their seat's name, to accept or change. It is no dialog, so that a latecomer
// can roll meanwhile.

import { seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fitName, myLooks } from "../../setup/looks";
import { text } from "../../text/first";
import { tableText } from "../../text/rest";
import { NameForm } from "../../ui/name-form";
import { focusRoll } from "../roll-button";
import type { RoomProps } from "../seats";

const words = tableText.name;

export function NamePrompt({ session, state }: RoomProps): JSX.Element {
  const [seat = 0] = session.mySeats;
  const [offered] = useState(seatAt(state, seat).name);
  const accept = async (typed: string): Promise<void> => {
    const name = fitName(typed);
    if (name && name !== offered) {
      if (!(await session.request({ case: "dress", value: { seat, name } }))) return;
      myLooks.value = { ...myLooks.value, name };
    }
    session.acceptName();
    focusRoll();
  };
  return (
    <section class="name-prompt card" aria-label={words.ask}>
      <h2>{words.ask}</h2>
      <NameForm label={text.looks.yours} name={offered} verb={words.accept} onSubmit={accept} />
    </section>
  );
}
