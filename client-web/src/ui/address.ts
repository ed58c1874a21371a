// Which address to give to other people.
const LOOPBACK = /^\w+:\/\/([^/]*\.localhost|localhost|127(\.\d+){3}|\[::1\])(:\d+)?(?=\/|$)/i;

/** Whether the URL works only on this computer. */
export const isLoopback = (url: string): boolean => LOOPBACK.test(url);

/**
 * A URL from the server, as others can use it. Behind a tunnel or a proxy, the server may know only
 * its own loopback address, and then this page's origin is the better guess.
 */
export const reachable = (given: string): string => given.replace(LOOPBACK, location.origin);

/** The link that only watches what an invite link joins. */
export const watchLink = (invite: string): string => invite.replace(/\/r\/(\w+)$/, "/w/$1");
