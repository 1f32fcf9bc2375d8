/** The leaderboards page: a tab for each board. The address names the open one, so that it can be shared. */

import { button, defineElement, el } from "../dom.js";
import { BoardPanel } from "./board-panel.js";
import { notice } from "./notice.js";
import { Poll } from "./poll.js";

/** @import { Reply } from "../api.js" */
/** @import { Board } from "./board-table.js" */

const RETRY_MILLIS = 2000;

class LiveBoards {
  #host;
  #listing = new Poll(
    () => "/api/leaderboards",
    (reply) => this.#listed(reply),
    RETRY_MILLIS,
  );
  #tabs = el("div", { class: "board-tabs", role: "group", "aria-label": "Boards" });
  /** @type {BoardPanel | undefined} */
  #panel;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    host.replaceChildren(notice("Loading", "Fetching the boards."));
    this.#listing.now();
  }

  stop() {
    this.#listing.stop();
    this.#panel?.stop();
  }

  /** @param {Reply} reply */
  #listed(reply) {
    if (!reply.ok) {
      this.#host.replaceChildren(notice("The boards will be back", reply.body.detail));
      return;
    }
    this.#listing.stop();
    /** @type {Board[]} */
    const boards = reply.body.boards;
    this.#tabs.replaceChildren(
      ...boards.map((board) => button(board.title, () => this.#choose(board), { class: "button", value: board.name })),
    );
    this.#host.replaceChildren(this.#tabs);
    const asked = new URLSearchParams(location.search);
    this.#open(boards.find((board) => board.name === asked.get("board")) ?? boards[0], asked.get("pack") ?? "");
  }

  /** @param {Board} board */
  #choose(board) {
    remember(board, "");
    this.#open(board, "");
  }

  /**
   * @param {Board} board
   * @param {string} pack
   */
  #open(board, pack) {
    for (const tab of this.#tabs.querySelectorAll("button")) {
      tab.classList.toggle("primary", tab.value === board.name);
      tab.ariaPressed = String(tab.value === board.name);
    }
    this.#panel?.stop();
    this.#panel?.element.remove();
    this.#panel = new BoardPanel(board, pack, (chosen) => remember(board, chosen));
    this.#host.append(this.#panel.element);
  }
}

/**
 * @param {Board} board
 * @param {string} pack
 */
function remember(board, pack) {
  history.replaceState(
    history.state,
    "",
    `${location.pathname}?${new URLSearchParams({ board: board.name, ...(pack && { pack }) })}`,
  );
}

defineElement("live-boards", (host, until) => {
  const boards = new LiveBoards(host);
  until.addEventListener("abort", () => boards.stop());
});
