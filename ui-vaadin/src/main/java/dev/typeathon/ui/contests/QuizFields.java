package dev.typeathon.ui.contests;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.QuizPlan;
import dev.typeathon.command.trivia.TriviaSettings;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Selects;
import java.util.Optional;

/** The settings of a quiz. */
final class QuizFields extends Div {
    private final Select<String> pack;
    private final IntegerField questions =
            number("Questions", TriviaSettings.USUAL_QUESTIONS, TriviaSettings.MOST_QUESTIONS);
    private final IntegerField seconds = number("Seconds to move", QuizPlan.USUAL_SECONDS, TriviaSettings.MOST_SECONDS);

    QuizFields(Library library) {
        Library offered = Caller.current().organiser() ? library.forContests() : library;
        pack = Selects.ofPacks("Question pack", offered.list(PackKind.QUESTIONS));
        seconds.setHelperText("For each bet, and for each answer.");
        addClassName("field-grid");
        add(pack, questions, seconds);
    }

    Format format() {
        return Format.quiz(
                pack.getValue(),
                questions.getOptionalValue().orElse(0),
                seconds.getOptionalValue().orElse(0));
    }

    void setFormat(Format format) {
        Selects.choose(pack, format.pack());
        Optional.ofNullable(format.questions()).ifPresent(questions::setValue);
        Optional.ofNullable(format.seconds()).ifPresent(seconds::setValue);
    }

    private static IntegerField number(String label, int usual, int most) {
        var field = new IntegerField(label);
        field.setValue(usual);
        field.setMin(1);
        field.setMax(most);
        field.setStepButtonsVisible(true);
        return field;
    }
}
