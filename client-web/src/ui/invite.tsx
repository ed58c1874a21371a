// How others get in: the code, the link and its QR code.
import type { JSX } from "preact";
import { text } from "../text/first";
import { isLoopback, reachable, watchLink } from "./address";
import { IconButton } from "./controls";
import { CopyButton, copy } from "./copy";
import { toast } from "./toast";
import { useAnswer } from "./use-answer";

const words = text.invite;

/** The encoder is fetched when it is first needed, and the square is blank until then. */
export function QrCode({ link, label = words.qr }: { link: string; label?: string }): JSX.Element {
  const encoded = useAnswer(async () => (await import("./qr")).encode(link, { border: 3 }), [link]);
  const { size = 1, data = [] } = encoded.value ?? {};
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      aria-hidden={!encoded.value}
    >
      <path d={dots.join("")} />
    </svg>
  );
}

/** Copies the invite link, or the one that only watches. */
export function CopyLinks({ link }: { link: string }): JSX.Element {
  const toWatch = watchLink(link);
  return (
    <div class="copy-links">
      <CopyButton value={link} label={words.copy} />
      <IconButton
        icon="eye"
        class="small"
        label={words.watchLink}
        onClick={({ currentTarget }) =>
          toast(copy(toWatch, currentTarget) ? words.watchLinkCopied : toWatch)
        }
      />
    </div>
  );
}

interface InviteProps {
  code: string;
  link: string;
  /** Only what can be used from across a room. */
  poster?: boolean;
}

export function Invite({ code, link: given, poster }: InviteProps): JSX.Element {
  const link = reachable(given);
  const local = isLoopback(link);
  return (
    <div class="invite">
      <div class="invite-words">
        <p class="label">{words.code}</p>
        <p class="code" translate={false}>
          {code}
        </p>
        {!(poster && local) && (
          <p class="hint address" translate={false}>
            {link.split(/(?=\/r\/)/).flatMap((part) => [part, <wbr />])}
          </p>
        )}
        {!poster && <CopyLinks link={link} />}
      </div>
      {!local && <QrCode link={link} />}
      {local && !poster && (
        <p class="note">
          {words.loopback} <code translate={false}>{words.lanCommand}</code>
        </p>
      )}
    </div>
  );
}
