package dev.typeathon.query.typing;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How often a player has mistyped each word. */
public record MistypedWords(Map<String, Integer> counts) {
    static final MistypedWords NONE = new MistypedWords(Map.of());

    // Pasted texts could otherwise grow a tally without end.
    private static final int MOST_WORDS = 4000;
    private static final int LONGEST_WORD = 64;

    public record Word(String word, int count) {}

    /** By count, then alphabetically. */
    public List<Word> top(int limit) {
        return counts.entrySet().stream()
                .map(entry -> new Word(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(Word::count).reversed().thenComparing(Word::word))
                .limit(limit)
                .toList();
    }

    public List<Word> badgeOfShame() {
        return top(10);
    }

    MistypedWords and(MistypedWords others) {
        var sum = new HashMap<>(counts);
        others.counts.forEach((word, count) -> sum.merge(word, count, Integer::sum));
        return new MistypedWords(sum);
    }

    MistypedWords plus(List<String> words) {
        var sum = new HashMap<>(counts);
        words.stream()
                .filter(word -> !word.isEmpty() && word.length() <= LONGEST_WORD)
                .forEach(word -> sum.merge(word, 1, Integer::sum));
        var all = new MistypedWords(sum);
        return sum.size() <= MOST_WORDS
                ? all
                : new MistypedWords(
                        all.top(MOST_WORDS / 2).stream().collect(Collectors.toMap(Word::word, Word::count)));
    }
}
