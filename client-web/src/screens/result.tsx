// The end of a game: the winner, the swing, the dice check and the rematch.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { paint } from "../art/colours";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { VerdictButton } from "../dice/verdict-button";
import { Swing } from "../play/swing";
import { OUTFITS } from "../room/looks";
import { leaveRoom } from "../room/visit";
import { text } from "../text/page";
import { Button, IconButton } from "../ui/controls";
import type { RoomProps } from "./seats";
import "./result.css";

const SCRAPS = 60;
const words = text.result;

function Confetti(): JSX.Element {
  // Steps of an irrational size scatter evenly, and give the same picture at every render.
  const scatter = (i: number, step: number): number => (i * step) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, i) => (
        <i
          style={{
            left: `${scatter(i, Math.SQRT2) * 100}%`,
            background: paint(OUTFITS[i % OUTFITS.length]?.colour ?? 0),
            "--when": scatter(i, Math.E),
            "--drift": scatter(i, Math.LN2) - 0.5,
          }}
        />
      ))}
    </div>
  );
}

export function Result({ session, state, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), []);
  const winner = state.seats[(state.finished?.winner ?? 0) - 1];
  const check = session.check.value;
  const record = check?.record.value;
  return (
    <div class="result-layer">
      {winner && <Confetti />}
      <section class="result card" aria-label={words.title} tabIndex={-1} ref={card}>
        <IconButton icon="close" class="small" label={words.seeBoard} onClick={onClose} />
        <div class="champion">
          {winner && (
            <span class="medal" style={{ "--seat": paint(winner.colour) }}>
              <PieceIcon piece={winner.piece} colour={winner.colour} />
            </span>
          )}
          <h2>{winner ? words.winner(winner.name) : words.noWinner}</h2>
          <p class="hint">{words.rolls(state.rolls)}</p>
        </div>
        {record && <Swing record={record} />}
        {check && (
          <div class="row">
            <VerdictButton check={check} />
            <a class="button small" href={`/g/${check.id}`} target="_blank" rel="noreferrer">
              <Icon name="play" />
              {words.replay}
            </a>
          </div>
        )}
        <div class="row">
          <Button onClick={leaveRoom}>{text.leave}</Button>
          {(session.isHost || session.mySeats.length > 0) && (
            <Button icon="restart" class="primary" onClick={() => session.restart()}>
              {words.rematch}
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}
