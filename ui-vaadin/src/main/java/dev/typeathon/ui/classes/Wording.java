package dev.typeathon.ui.classes;

import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import dev.typeathon.query.classes.Lack;
import dev.typeathon.query.classes.Result;
import dev.typeathon.query.classes.Status;
import dev.typeathon.query.classes.Verdict;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.typing.ModeFields;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Objects;
import java.util.stream.Collectors;

/** Assignments in words. */
final class Wording {
    private Wording() {}

    /** A target, with no more decimals than it has. */
    static String number(double target) {
        return BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
    }

    /** Such as "2 minutes, with numbers". */
    static String task(Task task) {
        String time = task.seconds() == null ? "" : ModeFields.duration(task.seconds());
        var parts = new ArrayList<String>();
        parts.add(
                switch (task.mode()) {
                    case "words" -> task.words() + " words";
                    case "quote" -> task.length() == null ? "A quote" : "A %s quote".formatted(task.length());
                    case "custom" -> "The teacher's text";
                    case "sudden-death" -> "Sudden death, " + time;
                    case "correction" -> "Mistyped words, " + time;
                    case "drill" -> task.keys() == null ? "A drill of the weakest keys" : "A drill of " + task.keys();
                    default -> time;
                });
        if (task.pack() != null) {
            parts.add("from " + task.pack());
        }
        if (Boolean.TRUE.equals(task.punctuation())) {
            parts.add("with punctuation");
        }
        if (Boolean.TRUE.equals(task.numbers())) {
            parts.add("with numbers");
        }
        return String.join(", ", parts);
    }

    static String targets(Targets targets) {
        var least = new ArrayList<String>();
        if (targets.wpm() != null && targets.wpm() > 0) {
            least.add(number(targets.wpm()) + " WPM");
        }
        if (targets.accuracy() != null && targets.accuracy() > 0) {
            least.add(number(targets.accuracy()) + "% accuracy");
        }
        return least.isEmpty() ? "Finish it to pass" : "At least " + String.join(" and ", least);
    }

    /** @param passedBefore whether another attempt passed in time */
    static String verdict(Verdict verdict, Targets targets, boolean passedBefore) {
        if (verdict.lacks().isEmpty()) {
            return verdict.status() == Status.LATE && !passedBefore ? "Passed, but after the due date." : "Passed.";
        }
        return (passedBefore ? "Your pass stands, but this attempt is not one: " : "Not passed yet: ")
                + verdict.lacks().stream()
                        .map(lack -> lack(lack, verdict.result(), targets))
                        .collect(Collectors.joining(", and "))
                + ".";
    }

    private static String lack(Lack lack, Result result, Targets targets) {
        return switch (lack) {
            case END -> "you need to type until the end";
            case LENGTH -> "a run needs 10 right words";
            case SPEED ->
                "you had %s WPM and need %s"
                        .formatted(Figures.tenths(result.shownWpm()), number(Objects.requireNonNull(targets.wpm())));
            case ACCURACY ->
                "you had %s accuracy and need %s%%"
                        .formatted(
                                Figures.percent(result.shownAccuracy()),
                                number(Objects.requireNonNull(targets.accuracy())));
            case CARE -> "at least half of your keys must be right";
            case STANDING -> "this game counts only if it is accepted in review";
        };
    }
}
