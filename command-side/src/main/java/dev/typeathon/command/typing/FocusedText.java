package dev.typeathon.command.typing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One text in the making, whose words take turns to hold each of some keys, and repeat as little as they can. */
final class FocusedText {

    /** Enough to choose from for the longest text, and few enough that a huge list costs little. */
    private static final int MOST_CHOICES = 400;

    /** No word is to be more than one in this many, while there is another to take. */
    private static final int WORDS_TO_A_REPEAT = 10;

    /**
     * The least share of a text's letters that some of them are to have.
     *
     * @param letters in lower case
     */
    record Quota(String letters, double share) {

        static final Quota NONE = new Quota("", 0);

        /** How many of the letters this text has beyond its share; negative if it falls short. */
        double surplus(String text) {
            return text.codePoints()
                    .filter(Character::isLetter)
                    .mapToDouble(letter -> (letters.indexOf(Character.toLowerCase(letter)) < 0 ? 0 : 1) - share)
                    .sum();
        }
    }

    private record Word(String text, String folded, double surplus) {}

    private final List<Word> richestFirst;
    private final List<String> targets;
    private final Random random;
    private final Map<String, List<Word>> holders = new HashMap<>();
    private final Map<Word, Integer> uses = new HashMap<>();
    private final List<Word> chosen = new ArrayList<>();

    private FocusedText(List<String> words, List<String> targets, Quota quota, RandomGenerator random) {
        this.random = new Random(random.nextLong());
        this.targets = targets;
        var all = new ArrayList<Word>();
        words.forEach(word -> all.add(new Word(word, folded(word), quota.surplus(word))));
        Collections.shuffle(all, this.random);
        all.sort(Comparator.comparingDouble(Word::surplus).reversed());
        this.richestFirst = all;
    }

    /**
     * It meets the quota unless no choice of these words can.
     *
     * @param targets keys or pairs, each of which some word has; one that is listed twice gets two turns
     */
    static String of(List<String> words, List<String> targets, Quota quota, int count, RandomGenerator random) {
        var text = new FocusedText(words, targets, quota, random);
        text.fill(count);
        text.enrich(text::holdersFor);
        // After the first round each target is in the text, so the other places may go to whichever is richest.
        text.enrich(place -> place < targets.size() ? text.holdersFor(place) : text.holdersOf(""));
        return text.shuffled();
    }

    /** In lower case, letter for letter. */
    static String folded(String text) {
        return text.codePoints()
                .map(Character::toLowerCase)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private void fill(int count) {
        int mostUses = Math.max(2, count / WORDS_TO_A_REPEAT);
        for (int place = 0; place < count; place++) {
            Word word = leastUsed(holdersFor(place)).orElseThrow();
            if (place >= targets.size() && usesOf(word) >= mostUses) {
                word = leastUsed(holdersOf("")).orElseThrow();
            }
            chosen.add(word);
            uses.merge(word, 1, Integer::sum);
        }
    }

    /** Trades the poorest word for a richer one, until the quota is met or no word has a richer to make way for. */
    private void enrich(IntFunction<List<Word>> choicesFor) {
        Set<Integer> settled = new HashSet<>();
        while (chosen.stream().mapToDouble(Word::surplus).sum() < 0 && settled.size() < chosen.size()) {
            int place = IntStream.range(0, chosen.size())
                    .boxed()
                    .filter(open -> !settled.contains(open))
                    .min(Comparator.comparingDouble(open -> chosen.get(open).surplus()))
                    .orElseThrow();
            double poorest = chosen.get(place).surplus();
            leastUsed(choicesFor.apply(place).stream()
                            .filter(word -> word.surplus() > poorest)
                            .toList())
                    .ifPresentOrElse(richer -> replace(place, richer), () -> settled.add(place));
        }
    }

    private void replace(int place, Word word) {
        uses.merge(chosen.set(place, word), -1, Integer::sum);
        uses.merge(word, 1, Integer::sum);
    }

    private List<Word> holdersFor(int place) {
        return holdersOf(targets.get(place % targets.size()));
    }

    private List<Word> holdersOf(String target) {
        return holders.computeIfAbsent(
                target,
                key -> richestFirst.stream()
                        .filter(word -> word.folded().contains(key))
                        .limit(MOST_CHOICES)
                        .toList());
    }

    private Optional<Word> leastUsed(List<Word> words) {
        int least = words.stream().mapToInt(this::usesOf).min().orElse(0);
        List<Word> due = words.stream().filter(word -> usesOf(word) == least).toList();
        return due.isEmpty() ? Optional.empty() : Optional.of(due.get(random.nextInt(due.size())));
    }

    private int usesOf(Word word) {
        return uses.getOrDefault(word, 0);
    }

    /** Puts each word at a random place, and not beside itself if there is another. */
    private String shuffled() {
        var text = new ArrayList<String>();
        Collections.shuffle(chosen, random);
        // The commonest come last, when there are enough others to stand between them.
        chosen.sort(Comparator.comparingInt(this::usesOf));
        for (Word word : chosen) {
            int[] apart = IntStream.rangeClosed(0, text.size())
                    .filter(at -> !text.subList(Math.max(0, at - 1), Math.min(text.size(), at + 1))
                            .contains(word.text()))
                    .toArray();
            text.add(apart.length == 0 ? 0 : apart[random.nextInt(apart.length)], word.text());
        }
        return String.join(" ", text);
    }
}
