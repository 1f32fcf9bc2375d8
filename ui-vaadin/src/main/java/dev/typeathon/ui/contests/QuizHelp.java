package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.ui.frame.HelpSection;
import org.springframework.core.annotation.Order;

/** What a player should know before a quiz for the room, on {@code /help}. */
@SpringComponent
@Order(41)
class QuizHelp implements HelpSection {
    @Override
    public String title() {
        return "A quiz for the room";
    }

    @Override
    public Component content() {
        return new Div(
                new Paragraph("Everyone gets the same question, and starts with 1,000 chips. First lock a bet. When"
                        + " betting closes, tap a choice or press its letter, or type your answer. A right answer wins"
                        + " the bet, and a wrong one loses it. Your first bet and your first answer stand."),
                new Paragraph("Each step ends when all have moved, or when the timer runs out. Without a bet you play"
                        + " for 1 chip, and no answer is a wrong one. If you are broke, you get 100 chips for the next"
                        + " question. Sounds play on the projector."),
                new Paragraph(
                        "If you join late, reload, lock your phone or lose the connection, you go on from the"
                                + " current question. A move is sent again until it gets through, but the timer does not wait."),
                new Paragraph("Most chips wins. Ties go to more right answers, then to less time taken. The host can"
                        + " accept a typed answer that was marked wrong, for all who gave it."));
    }
}
