// How to get into the group, large enough to read from the back of a classroom.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Audience } from "../play/players";
import { text } from "../text/first";
import { wallText } from "../text/rest";
import { isLoopback, reachable } from "../ui/address";
import { Dialog } from "../ui/dialog";
import { CopyLinks, QrCode } from "../ui/invite";
import type { WallSession } from "./session";

const words = wallText.invite;

/** A link as one would type it. Browsers try HTTPS and then HTTP by themselves. */
const typed = (link: string): string => link.replace(/^https?:\/\//, "");

export function Poster({ session }: { session: WallSession }): JSX.Element {
  const link = reachable(session.invite.value);
  return (
    <section class="poster card" aria-label={words.title}>
      <div>
        <p class="label">{text.invite.code}</p>
        <p class="code" translate={false}>
          {session.code}
        </p>
        <p class="address" translate={false}>
          {typed(link)
            .split(/(?=\/r\/)/)
            .flatMap((part) => [part, <wbr />])}
        </p>
      </div>
      {isLoopback(link) ? (
        <p class="note">
          {text.invite.loopback} <code translate={false}>{text.invite.lanCommand}</code>
        </p>
      ) : (
        <QrCode link={link} />
      )}
      <div class="row">
        {session.state.value?.closed && <p class="problem">{words.closed}</p>}
        <Audience count={session.spectators.value} />
        <CopyLinks link={link} />
      </div>
    </section>
  );
}

/** During a round it keeps the link in view for latecomers, and opens the poster. */
export function JoinBadge({ session }: { session: WallSession }): JSX.Element {
  const [open, setOpen] = useState(false);
  const address = typed(reachable(session.invite.value)).replace(session.code, "");
  return (
    <>
      <button
        type="button"
        class="button join-badge"
        title={words.title}
        onClick={() => setOpen(true)}
      >
        {session.state.value?.closed ? (
          <span class="hint">{words.closed}</span>
        ) : (
          <span class="hint" translate={false}>
            {address}
          </span>
        )}
        <span class="code" translate={false}>
          {session.code}
        </span>
      </button>
      {open && (
        <Dialog title={words.title} class="poster-dialog" onClose={() => setOpen(false)}>
          <Poster session={session} />
        </Dialog>
      )}
    </>
  );
}
