package dev.typeathon.ui.contests;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Parts;
import java.time.Clock;

/** Creates a contest, and goes to its page. */
final class ContestForm extends Div {
    private final TextField name = new TextField("Name");
    private final IntegerField attempts = new IntegerField("Attempts");
    private final Checkbox nicknames = new Checkbox("Let people join with only a nickname");
    private final StartFields start = new StartFields();
    private final TextFields text;

    ContestForm(ContestAdministration administration, Library library, Site site, Clock clock) {
        text = new TextFields(library);
        attempts.setValue(1);
        attempts.setMin(1);
        attempts.setMax(ContestPlan.MOST_ATTEMPTS);
        attempts.setStepButtonsVisible(true);
        attempts.setHelperText("The best counts. A live race has one round for each.");
        nicknames.setVisible(!site.membersOnly());
        var form = new Form(
                "Create contest",
                () -> {
                    String code = administration.create(
                            order().plan(clock.instant()), Caller.current().author());
                    UI.getCurrent().getPage().setLocation(Contests.pathOf(code));
                },
                name);
        form.addComponentAtIndex(1, Parts.box("form", text, attempts, start, nicknames));
        add(form);
    }

    private ContestOrder order() {
        TextRequest request = text.request();
        return new ContestOrder(
                name.getValue(),
                null,
                request.mode(),
                request.seconds(),
                request.punctuation(),
                request.words(),
                request.length(),
                request.pack(),
                request.text(),
                attempts.getOptionalValue().orElse(0),
                null,
                start.opens(),
                start.closes(),
                nicknames.getValue());
    }
}
