package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.util.Map;
import java.util.function.Supplier;

/** Holds the questions of every format to the same rules, and to each other. */
record QuestionValidator(ItemCollector<Question> collector, Attachments attachments, Map<String, Integer> firstLines) {
    void add(int line, Supplier<Question> raw) {
        collector.attempt(line, () -> {
            Question question = attachments.attach(raw.get());
            Integer twin = firstLines.get(Items.identity(question));
            if (twin == null) {
                compare(line, question);
                firstLines.put(Items.identity(question), line);
            } else {
                String where = twin == line ? "more than once" : "on line " + twin + " too";
                collector.note(line, "%s stands " + where + ". The pack will hold it once.", question.text());
            }
            return question;
        });
    }

    /** A word may have two meanings, so two typed questions may differ in their answer. Two clicked ones cannot. */
    private void compare(int line, Question question) {
        if (!question.typed() && question.answers().size() > 1) {
            collector.note(line, "%s has several right choices, and any one of them wins.", question.text());
        }
        Integer other = firstLines.putIfAbsent("\n" + Items.appearance(question), line);
        if (other != null && question.typed()) {
            collector.note(line, "%s has another answer on line %s. To take both, write a|b.", question.text(), other);
        } else if (other != null) {
            throw Text.refusal("%s contradicts line %s, where another choice is right.", question.text(), other);
        }
    }
}
