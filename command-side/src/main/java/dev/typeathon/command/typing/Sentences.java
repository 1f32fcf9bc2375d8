package dev.typeathon.command.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Dresses random words as sentences: a capital, perhaps a comma, a closing mark, and now and then quotation marks. */
final class Sentences {

    private static final int SHORTEST = 4;
    private static final int LONGEST = 11;

    /** Full stops are the commonest, as in prose. */
    private static final String CLOSING_MARKS = "....?!";

    private static final int QUOTED_ONE_IN = 5;

    private final RandomGenerator random;

    Sentences(RandomGenerator random) {
        this.random = random;
    }

    List<String> punctuate(List<String> words) {
        var dressed = new ArrayList<>(words);
        int start = 0;
        while (start < dressed.size()) {
            int end = start + random.nextInt(SHORTEST, LONGEST + 1);
            if (dressed.size() - end < SHORTEST) {
                end = dressed.size();
            }
            dress(dressed.subList(start, end));
            start = end;
        }
        return dressed;
    }

    private void dress(List<String> sentence) {
        int last = sentence.size() - 1;
        sentence.set(0, capitalised(sentence.get(0)));
        if (sentence.size() > SHORTEST && random.nextBoolean()) {
            append(sentence, random.nextInt(1, last - 1), ',');
        }
        append(sentence, last, CLOSING_MARKS.charAt(random.nextInt(CLOSING_MARKS.length())));
        if (random.nextInt(QUOTED_ONE_IN) == 0) {
            sentence.set(0, '"' + sentence.get(0));
            append(sentence, last, '"');
        }
    }

    private static void append(List<String> sentence, int word, char mark) {
        sentence.set(word, sentence.get(word) + mark);
    }

    private static String capitalised(String word) {
        int first = word.codePointAt(0);
        return Character.toString(Character.toTitleCase(first)) + word.substring(Character.charCount(first));
    }
}
