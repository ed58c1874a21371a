// The cards that say who is playing, where they stand and whose turn it is.

import type { Emote, Seat, State } from "@ladders/client/proto";
import { finalSeats, heldBy, isEmpty, isServerBot } from "@ladders/client/state";
import type { JSX } from "preact";
import { paint } from "../art/colours";
import { EmoteArt } from "../art/emotes";
import { Icon, type IconName } from "../art/icons";
import { MarkIcon } from "../art/marks";
import { PieceIcon } from "../art/pieces";
import { text } from "../text/first";
import { Sentence } from "../ui/sentence";
import type { Odds } from "./chances";
import "./players.css";

const words = text.players;

// These follow the order of `BotLevel`, where absent is normal.
const LEVEL_ICONS = ["normal", "easy", "normal", "hard"] as const;

interface TagsProps {
  seat: Seat;
  host: number;
  mine: boolean;
  /** A bot's level matters only where there is a choice. */
  withLevel?: boolean;
}

export function Tags({ seat, host, mine, withLevel }: TagsProps): JSX.Element {
  const tag = (icon: IconName, word: string): JSX.Element => (
    <span class={`tag tag-${icon}`} title={word}>
      <Icon name={icon} />
      <span>{word}</span>
    </span>
  );
  return (
    <span class="tags">
      {seat.wins > 0 && (
        <b
          class="tag wins"
          role="img"
          aria-label={words.wins(seat.wins)}
          title={words.wins(seat.wins)}
        >
          <Icon name="trophy" />
          {seat.wins}
        </b>
      )}
      {mine && tag("person", words.you)}
      {heldBy(seat, host) && tag("crown", words.host)}
      {seat.away && tag("away", words.away)}
      {seat.left && tag("away", words.left)}
      {seat.bot && !seat.left && tag("bot", seat.member ? words.program : words.bot)}
      {withLevel &&
        isServerBot(seat) &&
        !seat.left &&
        tag(LEVEL_ICONS[seat.level] ?? "normal", text.levels.names[seat.level] ?? "")}
      {seat.covered && !seat.bot && tag("bot", words.covered)}
    </span>
  );
}

export function Audience({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? (
    <p class="pill">
      <Icon name="eye" />
      {words.watching(count)}
    </p>
  ) : null;
}

interface PlayersProps {
  state: State;
  odds?: Odds;
  /** The seats to mark as the user's. */
  mine?: number[];
  host?: number;
  emotes?: Emote[];
}

export function Players({
  state,
  odds,
  mine = [],
  host = 0,
  emotes = [],
}: PlayersProps): JSX.Element {
  const seats = finalSeats(state);
  const card = (player: Seat, i: number): JSX.Element => {
    // After the end, a card is of whoever played, and ignores anyone who has taken the seat since.
    const present = state.seats[i];
    const stayed = present?.member === player.member;
    const seat = { ...player, away: stayed && present.away, covered: stayed && present.covered };
    const chance = odds?.win[i];
    const place = (state.finished ?? state).places.indexOf(i + 1) + 1;
    const emote = emotes.find((shown) => stayed && shown.seat === i + 1);
    const current = (state.next || state.finished?.winner) === i + 1;
    return (
      <li
        class={seat.away ? "player away" : "player"}
        aria-current={current}
        style={{ "--seat": paint(seat.colour), "--chance": chance ?? 0 }}
      >
        <PieceIcon piece={seat.piece} colour={seat.colour} />
        <bdi class="name" translate={false}>
          {seat.name}
        </bdi>
        <span class="square">
          <span class="sr-only">{words.square}</span>
          {seat.square}
        </span>
        <span class="about">
          <Tags
            seat={seat}
            host={host}
            mine={stayed && mine.includes(i + 1)}
            withLevel={state.rules?.choice}
          />
          {seat.owesTurn && (
            <span class="tag" title={words.owes}>
              <MarkIcon kind="missed" />
              <span class="sr-only">{words.owes}</span>
            </span>
          )}
        </span>
        {place > 0 && <b class="place">{words.place(place)}</b>}
        {chance !== undefined && (
          <span class="chance" title={words.chanceTitle(odds?.exact ?? true)}>
            {words.chance(chance, odds?.exact ?? true)}
            <span class="chance-word">{words.toWin}</span>
          </span>
        )}
        <span class="emote" aria-live="polite">
          {emote && (
            <span key={emote}>
              <EmoteArt gesture={emote.gesture} />
              <span class="sr-only">
                <Sentence words={words.emote(seat.name, emote.gesture)} names={[seat.name]} />
              </span>
            </span>
          )}
        </span>
      </li>
    );
  };
  return (
    <ol class={`players of-${seats.length}`} aria-label={text.seats.list}>
      {seats.map((seat, i) => (isEmpty(seat) ? <li class="player" /> : card(seat, i)))}
    </ol>
  );
}
