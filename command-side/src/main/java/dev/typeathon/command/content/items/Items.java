package dev.typeathon.command.content.items;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each check gives the item as a pack holds it, or a {@link Refusal} that says what is wrong. */
public final class Items {
    public static final int SHORTEST_CODE = 3;
    public static final int LONGEST_CODE = 10;

    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z},;\u3001\uff0c]+");

    private static final int LONGEST_QUESTION = 1_000;
    private static final int LONGEST_ANSWER = 300;
    private static final int MOST_CHOICES = 10;
    private static final int MOST_TYPED_ANSWERS = 20;
    private static final int LONGEST_WORD = 40;
    private static final int LONGEST_QUOTE = 2_000;
    private static final int LONGEST_SOURCE = 200;

    /** The bomb game ignores every other key, so a code with one could never be typed. */
    private static final Pattern CODE =
            Pattern.compile("\\p{L}[\\p{L}\\p{M}]{%d,%d}".formatted(SHORTEST_CODE - 1, LONGEST_CODE - 1));

    private Items() {}

    public static Question question(Question raw) {
        String text = Text.checked("The question", raw.text(), LONGEST_QUESTION);
        if (text.isEmpty()) {
            throw new Refusal("The question's text is missing.");
        }
        List<String> answers = answers(raw.answers());
        List<String> wrong = answers(raw.wrong());
        if (answers.isEmpty()) {
            throw Text.refusal("%s has no right answer.", text);
        }
        int most = wrong.isEmpty() ? MOST_TYPED_ANSWERS : MOST_CHOICES;
        if (answers.size() + wrong.size() > most) {
            throw Text.refusal("%s has %s answers, and the limit is %s.", text, answers.size() + wrong.size(), most);
        }
        wrong.stream().filter(answers::contains).findFirst().ifPresent(both -> {
            throw Text.refusal("%s has %s as both a right and a wrong answer.", text, both);
        });
        return new Question(text, answers, wrong, raw.media());
    }

    /** What two questions share if a player would take them for the same. A pack holds one of them. */
    public static String identity(Question question) {
        return question.text() + '\n' + new TreeSet<>(question.answers()) + '\n' + question.media();
    }

    /** What a player is shown. Two clicked questions that share this, and not their identity, contradict each other. */
    public static String appearance(Question question) {
        return question.text() + '\n' + new TreeSet<>(question.choices()) + '\n' + question.media();
    }

    public static Quote quote(Quote raw) {
        String text = Text.checked("The quote", raw.text(), LONGEST_QUOTE);
        if (text.isEmpty()) {
            throw new Refusal("The quote's text is missing.");
        }
        return new Quote(text, Text.checked("The source", raw.source(), LONGEST_SOURCE));
    }

    public static String word(String raw) {
        String word = Text.checked(Text.quote(raw), raw, LONGEST_WORD);
        if (!WORD.matcher(word).matches()) {
            throw Text.refusal("%s is not one word, without spaces, commas or semicolons.", raw);
        }
        return word;
    }

    /** What stands between a text's spaces, commas and semicolons. None of it is checked yet. */
    public static List<String> wordsIn(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    public static boolean isCode(String word) {
        return CODE.matcher(word).matches();
    }

    public static String code(String raw) {
        String code = Text.tidy(raw);
        if (!isCode(code)) {
            throw Text.refusal(
                    "%s is not a code, which is %s to %s letters and their marks, and nothing else.",
                    code, SHORTEST_CODE, LONGEST_CODE);
        }
        return code;
    }

    /** The bomb game needs codes of every length. These are the ones that it would lack, as in "3 or 7". */
    public static String missingLengths(List<String> codes) {
        Set<Integer> lengths = codes.stream()
                .map(code -> code.codePointCount(0, code.length()))
                .collect(Collectors.toSet());
        return IntStream.rangeClosed(SHORTEST_CODE, LONGEST_CODE)
                .filter(length -> !lengths.contains(length))
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" or "));
    }

    private static List<String> answers(List<String> raw) {
        return raw.stream()
                .map(answer -> Text.checked("An answer", answer, LONGEST_ANSWER))
                .filter(answer -> !answer.isEmpty())
                .distinct()
                .toList();
    }
}
