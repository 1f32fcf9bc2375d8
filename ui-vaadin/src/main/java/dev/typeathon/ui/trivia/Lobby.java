package dev.typeathon.ui.trivia;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.command.trivia.TriviaSettings;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Asks how many are playing, and what. The chosen pack's host stands beside the form. */
final class Lobby extends Div {
    private static final int NO_TIMER = 0;

    private final RadioButtonGroup<Integer> players = new RadioButtonGroup<>("How many are playing?", List.of(1, 2));
    private final Select<String> pack = new Select<>();
    private final Select<Integer> seconds = new Select<>();
    private final IntegerField questions = new IntegerField("Questions");
    private final Div poster = Parts.box("trivia-poster");

    Lobby(Library library, NewQuiz offered, Consumer<NewQuiz> deal) {
        TriviaSettings settings = offered.settings();
        players.setItemLabelGenerator(count -> count == 1 ? "One player" : "Two players");
        players.setValue(settings.seats());

        List<String> packs =
                library.list(PackKind.QUESTIONS).stream().map(Listing::name).toList();
        pack.setLabel("Pack");
        pack.setItems(packs);
        pack.addValueChangeListener(chosen -> advertise(library.questions(chosen.getValue())));
        pack.setValue(packs.stream()
                .filter(name -> name.equals(offered.pack()))
                .findFirst()
                .orElse(packs.get(0)));

        seconds.setLabel("Timer");
        seconds.setItems(NO_TIMER, 5, 10, 15, 20, 30, 60, 120);
        seconds.setItemLabelGenerator(count -> count == NO_TIMER ? "No timer" : count + " seconds a question");
        seconds.setValue(Objects.requireNonNullElse(settings.seconds(), NO_TIMER));

        questions.setMin(1);
        questions.setMax(TriviaSettings.MOST_QUESTIONS);
        questions.setStepButtonsVisible(true);
        questions.setHelperText(
                "Games of %d for one player go on the board.".formatted(TriviaSettings.USUAL_QUESTIONS));
        questions.setValue(settings.questions());

        addClassName("trivia-lobby");
        add(
                poster,
                Parts.box(
                        "card trivia-setup",
                        players,
                        pack,
                        seconds,
                        questions,
                        Parts.mainButton("Start the show", () -> deal.accept(choices()))));
    }

    private void advertise(QuestionPack chosen) {
        poster.getStyle()
                .set("background-image", "url(%s)".formatted(chosen.background().address()));
        poster.removeAll();
        poster.add(
                new Image(chosen.host().asking().address(), "The host of " + chosen.name()),
                new Paragraph("You have 1,000 chips. See the question, place your bet, then answer."));
    }

    private NewQuiz choices() {
        Integer timer = seconds.getValue() == NO_TIMER ? null : seconds.getValue();
        // An empty field is refused with the range that it takes.
        return new NewQuiz(
                pack.getValue(),
                players.getValue(),
                timer,
                questions.getOptionalValue().orElse(0));
    }
}
