/** Today's text: the one attempt that counts, the streak, and practice afterwards. */

import { get, post } from "../api.js";
import { ordinal } from "../contests/contest.js";
import { button, defineElement, el, say } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import "./given-game.js";

const RETRY_MILLIS = 2000;
/** A node reads a board again only this often. */
const BOARD_LAG_MILLIS = 300;
const RULE = "Everyone gets the same text today. Your first attempt counts, and its clock starts at your first key.";

class TodayPage {
  #until;
  #standing = el("p", { role: "status" });
  #streak = el("p", { class: "muted" });
  #problem = el("p", { class: "problem", role: "alert" });
  #start = button("Start", () => this.#attempt(), { class: "button primary", hidden: "" });
  #stage = el("div");

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#until = until;
    const board = el("a", { class: "button", href: "/leaderboards?board=today", "router-ignore": "" }, "Today's board");
    const actions = el("div", { class: "row" }, this.#start, board);
    host.replaceChildren(this.#standing, this.#streak, this.#stage, this.#problem, actions);
    host.addEventListener("game-ended", () => this.refresh());
  }

  async refresh() {
    const today = await get("/api/today");
    const first = today.body.first && (await get(`/api/games/${today.body.first}`));
    const failed = [today, first].find((reply) => reply && !reply.ok);
    say(this.#problem, failed?.body.detail ?? "");
    if (failed && isPassing(failed) && !this.#until.aborted) {
      setTimeout(() => this.refresh(), RETRY_MILLIS);
    }
    if (failed) {
      return;
    }
    const running = first?.body.status === "running";
    say(this.#streak, aboutStreak(today.body.streak));
    say(this.#start, first ? "Type it again, as practice" : "Start");
    this.#start.hidden = running;
    if (first && !this.#stage.firstChild) {
      this.#show(first.body.id);
    } else if (!first) {
      // Vaadin moves the focus once more after it has attached a view.
      requestAnimationFrame(() => this.#start.focus());
    }
    say(this.#standing, first && !running ? await aboutAttempt(first.body) : RULE);
  }

  async #attempt() {
    const reply = await post("/api/today/attempts");
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    if (reply.ok) {
      this.#start.hidden = true;
      this.#show(reply.body.game);
      // Past midnight, what was offered as practice is the new day's first attempt.
      this.refresh();
    }
  }

  /** @param {string} game */
  #show(game) {
    const element = document.createElement("typing-game");
    element.dataset.game = game;
    this.#stage.replaceChildren(element);
  }
}

/** @param {{days: number, longest: number} | undefined} streak */
function aboutStreak(streak) {
  if (!streak) {
    return "";
  }
  const now = streak.days
    ? `Your streak: ${streak.days} ${streak.days === 1 ? "day" : "days"}.`
    : "Finish it to start a streak.";
  return streak.longest > streak.days ? `${now} Your longest was ${streak.longest}.` : now;
}

/** @param {{status: string, ranked: boolean}} first a game that has ended */
async function aboutAttempt(first) {
  if (first.status !== "finished") {
    return "Your first attempt was left unfinished, so it has no place. Finishing another keeps your streak.";
  }
  if (!first.ranked) {
    return "Your first attempt is not on the board. Its replay says why.";
  }
  await new Promise((resume) => setTimeout(resume, BOARD_LAG_MILLIS));
  const { own, total } = (await get("/api/leaderboards/today?limit=1")).body;
  const place = own
    ? `Your first attempt is ${ordinal(own.rank)} of ${total} so far.`
    : "Your first attempt is stored.";
  return `${place} There is a new text tomorrow.`;
}

defineElement("today-page", (host, until) => new TodayPage(host, until).refresh());
