/** The JSON API, as a page calls it: with its cookie and the CSRF token. */

const PATIENCE_MILLIS = 10_000;

/** @type {Set<Promise<Reply>>} */
export const unansweredPosts = new Set();

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {number} status 0 when the server could not be reached
 * @property {any} body the JSON; on a failure a problem whose `detail` names the cause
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
  const token = /(?:^|; )XSRF-TOKEN=([^;]*)/.exec(document.cookie)?.[1] ?? "";
  const headers = { "Content-Type": "application/json", "X-XSRF-TOKEN": token };
  const reply = call(path, { method: "POST", headers, body: JSON.stringify(body), ...options });
  unansweredPosts.add(reply);
  return reply.finally(() => unansweredPosts.delete(reply));
}

/**
 * Never throws, so that every caller treats a lost connection as one more reply.
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Reply>}
 */
async function call(path, request) {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MILLIS), ...request });
    const isJson = /^application\/(problem\+)?json/.test(response.headers.get("Content-Type") ?? "");
    const text = await response.text();
    const plain = response.ok ? text : { detail: `The server answered ${response.status}.` };
    return {
      ok: response.ok,
      status: response.status,
      body: isJson ? JSON.parse(text) : plain,
      headers: response.headers,
    };
  } catch {
    return { ok: false, status: 0, body: { detail: "The server cannot be reached." }, headers: new Headers() };
  }
}
