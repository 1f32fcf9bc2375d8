package dev.typeathon.ui.contests;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.ui.typing.ModeFields;
import java.util.Optional;

/** A typing mode with its settings, and the number of attempts. */
final class TextFields extends Div {
    private final IntegerField attempts = new IntegerField("Attempts");
    private final ModeFields mode;

    TextFields(Library library) {
        attempts.setValue(1);
        attempts.setMin(1);
        attempts.setMax(ContestPlan.MOST_ATTEMPTS);
        attempts.setStepButtonsVisible(true);
        attempts.setHelperText("The best counts. A live race has one round for each.");
        mode = ModeFields.forContest(library, attempts);
        add(mode);
    }

    Format format() {
        TextRequest chosen = mode.request();
        return new Format(
                GameKind.TYPING,
                chosen.mode(),
                chosen.seconds(),
                chosen.punctuation(),
                chosen.words(),
                chosen.length(),
                chosen.pack(),
                chosen.text(),
                attempts.getOptionalValue().orElse(0),
                null);
    }

    void setFormat(Format format) {
        mode.setFormat(format);
        Optional.ofNullable(format.attempts()).ifPresent(attempts::setValue);
    }
}
