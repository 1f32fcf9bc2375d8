package dev.typeathon.infra.harness;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Random;

/** A restless hand, which clicks, taps, drags and selects between the keys of a game. */
public final class Fidget {
    private final Page page;
    private final Locator field;
    private final Random random;

    /** The page needs a touch screen. */
    public Fidget(Page page, long seed) {
        this.page = page;
        this.field = page.locator(".key-field");
        this.random = new Random(seed);
    }

    /** Does up to three things that are no keys. */
    public void stir() {
        BoundingBox box = field.boundingBox();
        List<Runnable> moves = List.of(
                () -> page.mouse().click(across(box), down(box)),
                () -> page.mouse().dblclick(across(box), down(box)),
                () -> page.touchscreen().tap(across(box), down(box)),
                () -> page.mouse().click(2, down(box)),
                () -> page.touchscreen().tap(2, down(box)),
                () -> drag(box),
                () -> page.keyboard().press("ControlOrMeta+a"),
                () -> page.keyboard().press("Shift+Home"),
                () -> page.keyboard().press("Delete"),
                () -> field.evaluate("(field, end) => field.setSelectionRange(0, end)", random.nextInt(2)),
                field::blur);
        for (int left = random.nextInt(4); left > 0; left--) {
            moves.get(random.nextInt(moves.size())).run();
        }
    }

    private void drag(BoundingBox box) {
        page.mouse().move(across(box), down(box));
        page.mouse().down();
        page.mouse().move(across(box), down(box));
        page.mouse().up();
    }

    /** Half the time at the very start, where the field's own text is. */
    private double across(BoundingBox box) {
        return box.x + 1 + (random.nextBoolean() ? 0 : random.nextDouble(box.width - 2));
    }

    private double down(BoundingBox box) {
        return box.y + random.nextDouble(0.1, 0.9) * box.height;
    }
}
