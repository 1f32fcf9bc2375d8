/** The button that opens a race among friends, and `<race-friends>`, which shows it alone. */

import { post } from "../api.js";
import { button, defineElement, el, say } from "../dom.js";

export const USUAL_RACE = { mode: "timed", seconds: 30 };
const LONGEST_SECONDS = 60;

/**
 * @param {boolean} guest a host needs an account
 * @param {() => Record<string, any>} settings
 * @param {(problem: string) => void} onRefusal
 */
export function raceFriendsButton(guest, settings, onRefusal) {
  let asking = false;
  return button("Race friends", async () => {
    const { numbers, seconds } = settings();
    if (numbers || seconds > LONGEST_SECONDS) {
      onRefusal(`A race has no numbers, and lasts at most ${LONGEST_SECONDS} seconds. Change those options first.`);
    } else if (guest) {
      location.assign(`/login?next=${location.pathname}`);
    } else if (!asking) {
      asking = true;
      const reply = await post("/api/races", settings());
      asking = false;
      if (reply.ok) {
        location.assign(`/contests/${reply.body.code}`);
      } else {
        onRefusal(reply.body.detail);
      }
    }
  });
}

defineElement("race-friends", (host) => {
  const guest = host.hasAttribute("data-guest");
  const problem = el("p", { class: "problem", role: "alert" });
  const open = raceFriendsButton(
    guest,
    () => USUAL_RACE,
    (refusal) => say(problem, refusal),
  );
  open.className = "button";
  host.replaceChildren(open, guest ? el("p", { class: "muted" }, "You log in first. Your friends need not.") : problem);
});
