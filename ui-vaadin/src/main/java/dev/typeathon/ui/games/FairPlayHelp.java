package dev.typeathon.ui.games;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.typeathon.ui.frame.HelpSection;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** What a player should know about flags and reviews. */
@Service
@Order(50)
class FairPlayHelp implements HelpSection {

    @Override
    public String title() {
        return "Fair play";
    }

    @Override
    public Component content() {
        return new Div(
                new Paragraph(
                        "The server scores every game from its keys. It flags one that is faster than human records, has"
                                + " a rhythm too even for a hand, ran in slow motion, or whose keys came more than 15 seconds late. Ten"
                                + " seconds without a connection, or a restart of the server, cost you nothing."),
                new Paragraph(
                        "A flag is not a verdict. The game is kept, and stays out of averages, boards and standings until"
                                + " a teacher or an organiser accepts or voids it. Its page shows you what was found, and their reason."));
    }
}
