package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.typeathon.command.catalogue.QuestionRules;
import dev.typeathon.command.content.Contents;
import dev.typeathon.events.content.Question;
import dev.typeathon.query.questions.Figures;
import dev.typeathon.query.questions.QuestionTallies;
import dev.typeathon.query.questions.WrongAnswer;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.frame.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What stands beside a question in the editor: how it has fared, and the wrong answers that could be accepted. */
@Service
class QuestionFigures {
    private static final int MOST_OFFERED = 5;

    private final QuestionTallies tallies;

    @StyleSheet("context://css/question-figures.css")
    private static final class Panel extends Div {
        Panel(Component... parts) {
            super(parts);
            addClassName("question-figures");
        }
    }

    QuestionFigures(ReadModels models) {
        this.tallies = new QuestionTallies(models);
    }

    /**
     * A component for each question of a page, also while the read models are down.
     *
     * @param accept is given a question, and a typed answer that should be right from now on; none if the pack
     *     cannot be changed
     */
    Map<Question, Component> beside(Contents pack, List<Question> page, @Nullable BiConsumer<Question, String> accept) {
        var panels = new HashMap<Question, Component>();
        List<Question> edition =
                pack.entries().stream().map(entry -> entry.item().asQuestion()).toList();
        try {
            tallies.of(pack.name(), page, edition)
                    .forEach((question, figures) -> panels.put(question, panel(question, figures, accept)));
        } catch (Unavailable e) {
            page.forEach(question ->
                    panels.put(question, new Panel(Parts.text("muted", "Its figures are unavailable just now."))));
        }
        return panels;
    }

    private static Panel panel(Question question, Figures figures, @Nullable BiConsumer<Question, String> accept) {
        var panel = new Panel(Parts.text("muted", summary(figures)));
        ListItem[] offers = figures.wrong().stream()
                .filter(answer -> !QuestionRules.accepts(question, answer.text()))
                .limit(MOST_OFFERED)
                .map(answer -> offer(question, answer, accept))
                .toArray(ListItem[]::new);
        if (offers.length > 0) {
            var list = new UnorderedList(offers);
            list.getElement().setAttribute("aria-label", "Commonest wrong answers");
            panel.add(list);
        }
        return panel;
    }

    private static String summary(Figures figures) {
        if (figures.asked() == 0) {
            return "Not asked yet";
        }
        return String.format(
                Locale.ENGLISH,
                "Asked %s, answered rightly %s (%d%%)",
                times(figures.asked()),
                times(figures.right()),
                Math.round(100.0 * figures.right() / figures.asked()));
    }

    private static ListItem offer(
            Question question, WrongAnswer answer, @Nullable BiConsumer<Question, String> accept) {
        Span text = Parts.text("wrong-answer", answer.text());
        text.getElement().setAttribute("dir", "auto");
        var row = new ListItem(text, Parts.text("muted", times(answer.count())));
        if (accept != null) {
            NativeButton button = Parts.button("Accept this too", () -> accept.accept(question, answer.text()));
            button.setAriaLabel("Accept this too: " + answer.text());
            row.add(button);
        }
        return row;
    }

    private static String times(long count) {
        return count == 1 ? "once" : String.format(Locale.ENGLISH, "%,d times", count);
    }
}
