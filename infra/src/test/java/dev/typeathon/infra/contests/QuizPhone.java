package dev.typeathon.infra.contests;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Chromium;

/** A player's hands on a quiz for the room, in a browser that shows the contest's page or a tournament's. */
public final class QuizPhone {
    private final Chromium browser;

    public QuizPhone(Chromium browser) {
        this.browser = browser;
    }

    /** Waits for a phase of a question: {@code bet}, {@code answer} or {@code judged}. */
    public Locator at(int number, String phase) {
        Locator quiz =
                browser.page().locator(".quiz-phone[data-number='%d'][data-phase='%s']".formatted(number, phase));
        quiz.waitFor();
        return quiz;
    }

    public String question(int number) {
        return browser.page()
                .locator(".quiz-phone[data-number='%d'] .quiz-question".formatted(number))
                .textContent();
    }

    /** The field of a bet or of a typed answer, once it takes keys. */
    public Locator field(int number, String phase) {
        Locator field = desk(number, phase).locator("input");
        field.waitFor();
        return field;
    }

    public void bet(int number, long amount) {
        field(number, "bet").fill(Long.toString(amount));
        press(desk(number, "bet").getByText("Lock the bet"));
    }

    /** Taps the choice that says this, or types it if the question has no choices. */
    public void answer(int number, String text) {
        if (choices(number).count() > 0) {
            press(choices(number)
                    .filter(new Locator.FilterOptions()
                            .setHas(browser.page().getByText(text, new Page.GetByTextOptions().setExact(true)))));
        } else {
            type(number, text);
        }
    }

    /** For a pack whose answers the test does not know: taps the first choice, or types anything. */
    public void guess(int number) {
        if (choices(number).count() > 0) {
            press(choices(number).first());
        } else {
            type(number, "no idea");
        }
    }

    /** Such as "Right!+100 chips". */
    public Locator verdict(int number) {
        return at(number, "judged").locator(".quiz-verdict");
    }

    private void type(int number, String text) {
        field(number, "answer").fill(text);
        press(desk(number, "answer").locator("form button"));
    }

    private Locator choices(int number) {
        return desk(number, "answer").locator("button.quiz-tile");
    }

    private Locator desk(int number, String phase) {
        Locator desk = at(number, phase).locator(".quiz-desk:not([inert])");
        desk.waitFor();
        return desk;
    }

    private void press(Locator control) {
        Chromium.pause(browser.page());
        control.click();
    }
}
