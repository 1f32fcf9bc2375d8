package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Holds the questions of every format to the same rules, and to each other. */
final class QuestionValidator {
    private final ItemCollector<Question> collector;
    private final Attachments attachments;
    private final Map<String, Integer> linesByIdentity = new HashMap<>();
    private final Map<String, Integer> linesByAppearance = new HashMap<>();

    QuestionValidator(ItemCollector<Question> collector, Attachments attachments) {
        this.collector = collector;
        this.attachments = attachments;
    }

    ItemCollector<Question> collector() {
        return collector;
    }

    void add(int line, Supplier<RawQuestion> raw) {
        collector.attempt(line, () -> {
            Question question = attachments.attach(raw.get());
            Integer twin = linesByIdentity.get(Items.identity(question));
            if (twin == null) {
                compare(line, question);
                linesByIdentity.put(Items.identity(question), line);
            } else {
                String where = twin == line ? "more than once" : "on line " + twin + " too";
                collector.note(
                        line,
                        "%s stands %s. The pack will hold it once.".formatted(Text.quote(question.text()), where));
            }
            return question;
        });
    }

    /** A word may have two meanings, so two typed questions may differ in their answer. Two clicked ones cannot. */
    private void compare(int line, Question question) {
        Integer other = linesByAppearance.putIfAbsent(Items.appearance(question), line);
        if (other != null && !question.typed()) {
            throw new Refusal("%s contradicts line %s, which has the same choices and another right answer."
                    .formatted(Text.quote(question.text()), other));
        }
        if (other != null) {
            collector.note(
                    line,
                    "%s has another answer on line %s, and each takes only its own. To take both, write them as a|b."
                            .formatted(Text.quote(question.text()), other));
        }
    }
}
