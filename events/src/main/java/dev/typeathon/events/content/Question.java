package dev.typeathon.events.content;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question whose answer is typed, or clicked if it has wrong choices. A choice that is a picture is its {@link
 * Media#address}.
 *
 * @param answers every right answer; the first is the one to show
 */
public record Question(
        String text,
        List<String> answers,
        List<String> wrong,
        @Nullable Media media) {
    public Question {
        answers = List.copyOf(answers);
        wrong = List.copyOf(wrong);
    }

    public boolean typed() {
        return wrong.isEmpty();
    }

    /** The right choices and then the wrong ones, to be shuffled; none if the answer is typed. */
    public List<String> choices() {
        return typed()
                ? List.of()
                : Stream.concat(answers.stream(), wrong.stream()).toList();
    }

    /** Whether one wrong try gives the answer away. A flash card has no choices, so there the answer alone tells. */
    public boolean trueOrFalse() {
        return typed()
                ? isTruthValue(answers.get(0))
                : choices().size() == 2 && choices().stream().allMatch(Question::isTruthValue);
    }

    private static boolean isTruthValue(String text) {
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
    }
}
