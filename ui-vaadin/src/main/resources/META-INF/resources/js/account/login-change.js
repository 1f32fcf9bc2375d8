/** The words for a login that is no longer the one under which the page was opened. */

/** @type {Record<string, string>} by the server's `LoginChange` */
export const LOGIN_CHANGES = {
  ended: "You were logged out.",
  suspended: "Your account is suspended. Ask an organiser.",
  replaced: "The login in this browser has changed since this page was opened.",
};
