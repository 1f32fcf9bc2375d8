/** The JSON API, as a page calls it: with its cookie and the CSRF token. */

import { LOGIN_CHANGES } from "./account/login-change.js";
import { person } from "./account/person.js";

const PATIENCE_MILLIS = 10_000;
export const UNREACHABLE = "The server cannot be reached.";
/** These say that a request was malformed, which nothing but an outdated page sends. */
const MALFORMED = [400, 405, 406, 415];

let loginChange = "";
/** @type {(change: string) => void} */
let loginListener = () => {};

/** @type {Set<Promise<Reply>>} */
export const unansweredPosts = new Set();

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {number} status 0 when the server could not be reached
 * @property {any} body the JSON; on a failure a problem whose `detail` is a sentence fit to show
 * @property {Headers} headers
 */

/**
 * @param {string} path
 * @returns {Promise<Reply>}
 */
export function get(path) {
  return call(path, {});
}

/**
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestInit} [options] such as `keepalive`, for a page that is closing
 * @returns {Promise<Reply>}
 */
export function post(path, body = {}, options = {}) {
  const headers = { "Content-Type": "application/json", "X-XSRF-TOKEN": csrfToken() };
  const reply = call(path, { method: "POST", headers, body: JSON.stringify(body), ...options });
  unansweredPosts.add(reply);
  return reply.finally(() => unansweredPosts.delete(reply));
}

/** @param {(change: string) => void} listener hears a key of `LOGIN_CHANGES`, or "" when the page's login is back */
export function onLoginChange(listener) {
  loginListener = listener;
}

/** The server only checks that cookie and header agree, so a page that has lost the cookie makes another. */
function csrfToken() {
  let token = /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1];
  if (!token) {
    token = crypto.getRandomValues(new Uint32Array(4)).join("-");
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `XSRF-TOKEN=${token}; Path=/; SameSite=Lax`;
  }
  return token;
}

/**
 * Never throws, so that every caller treats a lost connection as one more reply.
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Reply>}
 */
async function call(path, request) {
  try {
    const response = await fetch(path, {
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
      ...request,
      headers: { ...request.headers, "Typeathon-Page": person.id },
    });
    const { ok, status, headers } = response;
    const isJson = /^application\/(problem\+)?json/.test(headers.get("Content-Type") ?? "");
    const text = await response.text();
    const body = isJson ? JSON.parse(text) : text;
    const change = headers.get("Typeathon-Login") ?? "";
    // A refused action is told of again, in case the notice has been closed.
    if (change ? change !== loginChange || request.method === "POST" : ok && loginChange) {
      loginChange = change;
      loginListener(change);
    }
    const problem = isJson ? body : {};
    return { ok, status, headers, body: ok ? body : { ...problem, detail: explain(status, change, problem.detail) } };
  } catch {
    return { ok: false, status: 0, body: { detail: UNREACHABLE }, headers: new Headers() };
  }
}

/**
 * @param {number} status
 * @param {string} change of the login
 * @param {string} [detail] the server's own; a proxy's reply has none
 */
function explain(status, change, detail) {
  if (change && status < 500) {
    return LOGIN_CHANGES[change];
  }
  if (MALFORMED.includes(status)) {
    return "This page is out of date. Load it again.";
  }
  return detail ?? (status === 413 ? "That is too long to send." : UNREACHABLE);
}
