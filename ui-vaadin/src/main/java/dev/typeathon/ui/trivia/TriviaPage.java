package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.command.trivia.TriviaSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lobby and the game. They run in the browser and speak only to the API, so they outlive the Vaadin session. */
@Tag("trivia-page")
@JsModule("context://js/trivia/page.js")
final class TriviaPage extends Component {
    /** What the page opens with. */
    sealed interface Opening {}

    record Lobby(List<Listing> packs, int usualQuestions, int mostQuestions) implements Opening {
        Lobby(List<Listing> packs) {
            this(packs, TriviaSettings.USUAL_QUESTIONS, TriviaSettings.MOST_QUESTIONS);
        }
    }

    /** @param left as {@link TimeLeft} gives it */
    record Game(Table table, @Nullable Long left) implements Opening {}

    TriviaPage(Opening opening, boolean guest, ObjectMapper json) {
        getElement()
                .setAttribute("data-opening", json.valueToTree(opening).toString())
                .setAttribute("data-guest", guest);
    }
}
