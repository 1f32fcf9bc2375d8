package dev.typeathon.ui.content;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.ClientCallable;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.catalogue.QuestionRules;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A dialog that puts one question on the trivia game's stage, and judges answers to it. It stores nothing. */
@Tag("try-question")
@JsModule("context://js/trivia/try-question.js")
@StyleSheet("context://css/trivia.css")
final class TryQuestion extends Component {
    private static final ObjectMapper JSON = EventJson.newMapper();

    private final transient Question question;

    /** @param choices none if the answer is typed */
    record Setting(
            String text, @Nullable Media media, List<String> choices, String answer, Host host, Media background) {}

    /** @param problem why a game would not take it as an answer */
    record Ruling(boolean right, @Nullable String problem) {}

    private TryQuestion(Question question, Host host, Media background, Map<String, MediaFile> unsaved) {
        this.question = question;
        var setting = new Setting(
                question.text(),
                question.media(),
                QuestionRules.shuffledChoices(question, ThreadLocalRandom.current()),
                question.answers().get(0),
                host,
                background);
        String json = JSON.valueToTree(setting).toString();
        getElement().setAttribute("data-setting", json);
        unsaved.values().stream()
                .filter(file -> json.contains(file.media().hash()))
                .forEach(file ->
                        getElement().setAttribute("data-unsaved-" + file.media().hash(), MediaRoute.unsaved(file)));
    }

    /**
     * @param owner holds the dialog, which is frozen with it if the organiser's rights end
     * @param question one that has passed its checks, saved or not
     * @param unsaved the pictures and sounds that {@link MediaRoute} does not have yet
     */
    static void open(Component owner, Question question, Host host, Media background, Map<String, MediaFile> unsaved) {
        owner.getElement().appendChild(new TryQuestion(question, host, background, unsaved).getElement());
    }

    /** A {@link Ruling}, as JSON. */
    @ClientCallable
    String judge(String given) {
        return JSON.valueToTree(ruling(given)).toString();
    }

    @ClientCallable
    void closed() {
        getElement().removeFromParent();
    }

    private Ruling ruling(String given) {
        try {
            QuestionRules.mustBeAnAnswer(question, given);
            return new Ruling(QuestionRules.accepts(question, given), null);
        } catch (Refusal refusal) {
            return new Ruling(false, refusal.getMessage());
        }
    }
}
