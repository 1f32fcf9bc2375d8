package dev.typeathon.infra.bomb;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Chromium;

/** Plays a bomb round on a player's contest page. The clock is the real one, since the signal is the server's. */
public final class BombSeat {
    /**
     * Types in the page itself, so that one test can keep several cities standing. It is slow and uneven enough to pass
     * the fair-play checks.
     */
    private static final String HANDS = """
            bombs => {
              const gaps = [90, 210, 130, 260, 110];
              let keys = 0;
              const type = () => {
                const game = document.querySelector("bomb-attempt");
                const due = game?.querySelector(".bomb-caption")?.textContent;
                if (Number(game?.querySelectorAll(".bomb-figures dd")[1]?.textContent) >= bombs) {
                  return;
                }
                if (due) {
                  const key = { inputType: "insertText", data: [...due][0] };
                  game.querySelector(".key-field").dispatchEvent(new InputEvent("input", key));
                }
                // The caption follows a key in the next frame.
                setTimeout(() => requestAnimationFrame(type), gaps[keys++ % gaps.length]);
              };
              type();
            }""";

    private final Page page;

    public BombSeat(Chromium player) {
        page = player.page();
    }

    /**
     * Returns at once, and may be called in the lobby. From the signal on the page defuses bombs until it has this many,
     * without a mistake. Then it stops, so its city falls about 7 s later. The first five score 3 each.
     */
    public BombSeat defuseUpTo(int bombs) {
        page.evaluate(HANDS, bombs);
        return this;
    }

    /** Waits for the next code, and types it on the keyboard. */
    public void defuseOne() {
        page.keyboard().type(code().textContent());
    }

    public Locator code() {
        return page.locator("bomb-attempt .ink-code");
    }

    public Locator score() {
        return page.locator("bomb-attempt .bomb-figures dd").first();
    }

    /** Says whether the city fell, once the game has ended. */
    public Locator verdict() {
        return page.locator(".bomb-verdict");
    }
}
