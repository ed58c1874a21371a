// Links to the replays of this device's last games, folded away under the choices.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { RECENT_KEY, type RecentGame, recentGames } from "../room/recent-games";
import { KEPT_MS } from "../room/saved-rooms";
import { removeStored } from "../storage";
import { keptText as words } from "../text/rest";
import { Button, RouteLink } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import styles from "./recent-games.css" with { type: "text" };

adoptStyles(styles);

/** A server drops a record after the same time, unless it is told otherwise. */
const isServed = ({ at }: RecentGame): boolean => Math.abs(Date.now() - at) < KEPT_MS;

function GameLink({ game }: { game: RecentGame }): JSX.Element {
  const names = game.names.map(String);
  const winner = names[game.winner - 1];
  const others = names.filter((_, i) => i !== game.winner - 1);
  const when = new Date(game.at).toLocaleString(document.documentElement.lang, {
    numberingSystem: "latn",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  return (
    <RouteLink to={`/g/${game.id}`}>
      <Icon name="play" />
      <span>
        <Sentence words={winner ? words.won(winner, others) : words.played(names)} names={names} />
        <time class="hint">{when}</time>
      </span>
    </RouteLink>
  );
}

export function RecentGames(): JSX.Element | null {
  const [games, setGames] = useState(() => recentGames().filter(isServed));
  const forget = (): void => {
    removeStored("device", RECENT_KEY);
    setGames([]);
  };
  if (games.length === 0) return null;
  return (
    <details class="more recent-games">
      <summary>
        <span class="more-word">
          {words.recent}
          <Icon name="next" />
        </span>
      </summary>
      <div class="stack">
        <ul class="rows">
          {games.map((game) => (
            <li>
              <GameLink game={game} />
            </li>
          ))}
        </ul>
        <Button icon="eraser" class="small" onClick={forget}>
          {words.forget}
        </Button>
      </div>
    </details>
  );
}
