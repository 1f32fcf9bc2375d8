package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.ui.frame.HelpSection;
import org.springframework.core.annotation.Order;

/** What a player should know before a contest, on {@code /help}. */
@SpringComponent
@Order(40)
class ContestHelp implements HelpSection {
    @Override
    public String title() {
        return "Contests";
    }

    @Override
    public Component content() {
        return new Div(
                new Paragraph("Join with the code, the link or the QR code that you are given. Everyone gets the"
                        + " same text for the same attempt, and your best attempt counts. An attempt is used as soon as it"
                        + " begins, even if you leave it; whoever holds the contest can grant another."),
                new Paragraph(
                        "In a live race, keep the contest's page in front of you. A countdown appears by itself, and your"
                                + " clock starts at its end. Keys are timed on your own machine, so a slow connection costs nothing."
                                + " If you reload the page you are back in the race, and the clock has run on."),
                new Paragraph(
                        "In a contest with a window of time, begin an attempt whenever you like. Its clock starts at your"
                                + " first key. It must be finished within two minutes of the window's end."),
                new Paragraph(
                        "If your connection drops, leave the page open: it keeps your keys and sends them when it can. If"
                                + " they arrive after the round has ended, your result is late, and whoever holds the contest decides whether"
                                + " it counts."),
                new Paragraph(
                        "The highest WPM wins. Ties go to accuracy, then to who finished first. Replays open to everyone"
                                + " when the contest is over."),
                new Paragraph(
                        "To race your friends, press Race friends on the typing page or under Contests, and send them the link."
                                + " Up to 20 can join, as guests too unless the site is private. You start the race, and Rematch"
                                + " gives everyone a new text. Ghosts of stored games can fill the empty lanes, and take no place."
                                + " These races are practice, so they are on no leaderboard."));
    }
}
