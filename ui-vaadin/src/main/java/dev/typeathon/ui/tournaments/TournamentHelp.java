package dev.typeathon.ui.tournaments;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.ui.frame.HelpSection;
import org.springframework.core.annotation.Order;

/** What a player should know before a tournament, on {@code /help}. */
@SpringComponent
@Order(41)
class TournamentHelp implements HelpSection {
    @Override
    public String title() {
        return "Tournaments";
    }

    @Override
    public Component content() {
        return new Div(
                new Paragraph("A tournament is a series of contests under one code. Join once, perhaps with a team, and"
                        + " keep its page in front of you: each stage opens there by itself. A stage can be for some"
                        + " teams only, or for the best of earlier stages. If it is not for you, you watch."),
                new Paragraph(
                        "In each stage, places 1 to 15 earn 100, 80, 60, 50, 45, 40, 36, 32, 29, 26, 24, 22, 20, 18"
                                + " and 16 points. Places 16 to 30 earn 15 down to 1, and any other ranked result earns 1. Most"
                                + " points wins. Ties go to the better best place, then to the next. A team has the sum of its"
                                + " best five."),
                new Paragraph(
                        "The organiser may hide the table during the last stage, and reveal it from the bottom up."
                                + " After that, the page offers your certificate to print. Only you and organisers can open it."
                                + " A place among the best three is listed on your profile."));
    }
}
