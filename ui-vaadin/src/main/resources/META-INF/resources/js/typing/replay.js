/** A past game's result, and the game itself played again key by key. */

import { get } from "../api.js";
import { button, defineElement, el, say } from "../dom.js";
import { ReplayControls } from "../replay/controls.js";
import { isLong, MODES } from "./choice.js";
import { FigureList } from "./figures.js";
import { Lines } from "./lines.js";
import { Rerun } from "./rerun.js";
import { Result } from "./result.js";

/** @import { GameRecord } from "./rerun.js" */
/** @import { Figures } from "./round.js" */

/** @param {HTMLElement} host */
async function open(host) {
  const path = `/api/games/${host.dataset.game}`;
  host.replaceChildren(el("p", { class: "empty no-graphs" }, "Loading the game…"));
  const [game, record] = await Promise.all([get(path), get(`${path}/record`)]);
  const failed = [game, record].find((reply) => !reply.ok);
  if (failed || !game.body.result) {
    const detail = failed?.body.detail ?? "This game has not ended yet.";
    host.replaceChildren(
      el(
        "div",
        { class: "empty no-graphs", role: "alert" },
        detail,
        button("Try again", () => open(host), { class: "button" }),
      ),
    );
    return;
  }
  const inset = el("div", { class: "replay-stage" });
  const drill = game.body.drill && host.hasAttribute("data-own");
  const result = new Result({ id: game.body.id, source: host.dataset.source, drill, inset });
  result.show({ result: game.body.result, unrounded: game.body.unrounded });
  result.offer(...actions(game.body.id, `${path}/record`));
  host.replaceChildren(result.element);
  const kind = kindOf(record.body, game.body);
  const controls = stage(inset, record.body, kind, { ...game.body.result, ...game.body.unrounded }, result);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    controls.play();
  }
}

/**
 * @param {GameRecord} record
 * @param {{numbers?: boolean, drill?: boolean, lesson?: boolean}} variant
 */
function kindOf({ mode, seconds }, { numbers, drill, lesson }) {
  const name = (drill && "Drill") || (lesson && "Ladder") || MODES[mode].label;
  const limit = seconds && (isLong(seconds) ? `${seconds / 60} min` : `${seconds} s`);
  return [name, limit, numbers && "numbers"].filter(Boolean).join(", ");
}

/**
 * @param {HTMLElement} place
 * @param {GameRecord} record
 * @param {string} kind what the game is called
 * @param {Figures} final as the server scored it
 * @param {Result} result whose graphs follow
 */
function stage(place, record, kind, final, result) {
  const rerun = new Rerun(record);
  const lines = new Lines();
  const figures = new FigureList("replay-figures", ["wpm", "accuracy", "mistakes"]);
  let drawn = "";
  place.append(
    el("div", { class: "row spread" }, figures.element, el("span", { class: "badge" }, kind)),
    lines.element,
  );
  const controls = new ReplayControls({
    duration: final.millis,
    steps: rerun.times,
    marks: rerun.mistakeTimes,
    draw(millis, count, atEnd) {
      const moment = `${count} ${Math.floor(millis / 1000)} ${atEnd}`;
      if (moment !== drawn) {
        drawn = moment;
        lines.show(rerun.after(count));
        figures.show(atEnd ? final : rerun.round.figures(millis));
        place.classList.toggle("at-end", atEnd);
      }
      result.pointAt(millis);
    },
  });
  place.append(controls.element);
  return controls;
}

/**
 * @param {string} id
 * @param {string} recordPath
 */
function actions(id, recordPath) {
  const race = el("a", { class: "button primary", href: `/?ghost=${id}`, "router-ignore": "" }, "Race this ghost");
  const download = el("a", { class: "button", href: recordPath, download: `${id}.jsonl` }, "Download the record");
  const copyLink = () =>
    navigator.clipboard.writeText(location.href).then(
      () => "Copied",
      () => "Copy it from the address bar",
    );
  const copy = button("Copy the link", async () => say(copy, await copyLink()), { class: "button" });
  // A browser has no clipboard for a page that came over plain HTTP.
  return [race, ...(navigator.clipboard ? [copy] : []), download];
}

defineElement("typing-replay", open);
