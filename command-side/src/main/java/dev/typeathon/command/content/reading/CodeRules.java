package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the bomb game needs of a file of codes. */
final class CodeRules {
    private CodeRules() {}

    /** The game ignores every key that is not a letter, so a code with any other character could never be typed. */
    static String playable(String word) {
        int length = lengthOf(word);
        if (length < Limits.SHORTEST_CODE
                || length > Limits.LONGEST_CODE
                || !word.codePoints().allMatch(Character::isLetter)) {
            throw new Unusable("%s is not a code, which is %d to %d letters and nothing else."
                    .formatted(Text.quote(word), Limits.SHORTEST_CODE, Limits.LONGEST_CODE));
        }
        return word;
    }

    static void mustHaveEveryLength(List<String> codes) {
        Set<Integer> lengths = codes.stream().map(CodeRules::lengthOf).collect(Collectors.toSet());
        String missing = IntStream.rangeClosed(Limits.SHORTEST_CODE, Limits.LONGEST_CODE)
                .filter(length -> !lengths.contains(length))
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" or "));
        if (!missing.isEmpty()) {
            throw new Refusal("The file has no code of %s letters. The bomb game needs every length from %d to %d."
                    .formatted(missing, Limits.SHORTEST_CODE, Limits.LONGEST_CODE));
        }
    }

    private static int lengthOf(String word) {
        return word.codePointCount(0, word.length());
    }
}
