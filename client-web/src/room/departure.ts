// Delivers a leave that the server has not heard, so that no ghost keeps the seats.
import { ErrorCode } from "../proto";
import { isPassing, Link, refusalIn } from "./link";
import { deviceTicket, saveTicket } from "./ticket";

export function confirmLeave(code: string, token?: string): void {
  const ticket = deviceTicket(code);
  if (ticket.token === token) saveTicket(code, { ...ticket, leaving: false });
}

/** Tries for as long as the page is open, unless some tab goes back into the room meanwhile. */
export function deliverLeave(code: string, token: string): void {
  const deliver = async (): Promise<void> => {
    const ticket = deviceTicket(code);
    if (ticket.token === token && !ticket.leaving) return link.close();
    let reply = await link.ask({ case: "resume", value: { code, token } });
    if (reply?.kind.case === "welcome") reply = await link.ask({ case: "leave", value: {} });
    if (!reply) return;
    if (isPassing(refusalIn(reply))) return link.reconnect();
    confirmLeave(code, token);
    link.close();
  };
  const link: Link = new Link({
    opened: deliver,
    heard: (message) => refusalIn(message)?.code === ErrorCode.REPLACED && link.close(),
  });
}
