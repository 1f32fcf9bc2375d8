package dev.typeathon.ui.contests;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.command.contests.Plan;
import dev.typeathon.events.GameKind;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Parts;
import java.time.Clock;
import java.time.Instant;

/** Creates a contest, and goes to its page. */
final class ContestForm extends Div {
    private final TextField name = new TextField("Name");
    private final Checkbox nicknames = new Checkbox("Let people join with only a nickname");
    private final StartFields start = new StartFields();
    private final GameFields game;

    ContestForm(ContestAdministration administration, Library library, Site site, Clock clock) {
        game = new GameFields(library);
        game.onGameChange(chosen -> start.setVisible(chosen == GameKind.TYPING));
        nicknames.setVisible(!site.membersOnly());
        var form = new Form(
                "Create contest",
                () -> {
                    String code = administration.hold(
                            plan(clock.instant()), Caller.current().staff());
                    UI.getCurrent().getPage().setLocation(Contests.pathOf(code));
                },
                name);
        form.addComponentAtIndex(1, Parts.box("form", game, start, nicknames));
        add(form);
    }

    private Plan plan(Instant now) {
        return Plan.of(
                name.getValue(), game.format(), start.isVisible() ? start.window(now) : null, nicknames.getValue());
    }
}
