/** What a host is told about the address that players are given. */

const LOOPBACK = /^https?:\/\/(localhost|127\.|\[::1\])/;

/**
 * Empty if other machines can reach it.
 * @param {string} url
 */
export function warningAbout(url) {
  return LOOPBACK.test(url) ? "Only this machine can reach that address: start the server with --host 0.0.0.0." : "";
}

/** @param {{code: string, url: string}} event a contest or a tournament */
export function howToJoin({ code, url }) {
  return [`Players join with the code ${code}, or at ${url}`, warningAbout(url)].filter(Boolean).join(". ");
}
