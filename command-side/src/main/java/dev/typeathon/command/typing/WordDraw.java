package dev.typeathon.command.typing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** Draws words at random, each by its weight, and never the same one twice running if there is another. */
final class WordDraw {
    private static final int WORDS_A_SECOND = 12;
    private static final int LONGEST_SPRINT_SECONDS = 60;
    /** 360 WPM. The fair-play checks flag a game from 350. */
    private static final int CHARACTERS_A_SECOND = 30;

    private final List<String> words;

    /** Word {@code i} holds the tickets from {@code firstTicket[i]} up to the next word's first. */
    private final long[] firstTicket;

    private WordDraw(List<String> words, ToIntFunction<String> weight) {
        this.words = words;
        this.firstTicket = new long[words.size() + 1];
        for (int at = 0; at < words.size(); at++) {
            firstTicket[at + 1] = firstTicket[at] + Math.max(1, weight.applyAsInt(words.get(at)));
        }
    }

    static WordDraw evenly(List<String> words) {
        return new WordDraw(words, word -> 1);
    }

    static WordDraw weighted(Map<String, Integer> weights) {
        return new WordDraw(List.copyOf(weights.keySet()), word -> weights.getOrDefault(word, 1));
    }

    List<String> draw(int count, RandomGenerator random) {
        var drawn = new ArrayList<String>(count);
        long withheldFrom = 0;
        long withheld = 0;
        while (drawn.size() < count) {
            long ticket = random.nextLong(firstTicket[words.size()] - withheld);
            int at = holderOf(ticket < withheldFrom ? ticket : ticket + withheld);
            drawn.add(words.get(at));
            withheldFrom = firstTicket[at];
            withheld = words.size() == 1 ? 0 : firstTicket[at + 1] - firstTicket[at];
        }
        return drawn;
    }

    /** More than anyone types in this time. A long game's text is measured in characters, which halves what is stored. */
    List<String> lasting(int seconds, RandomGenerator random) {
        if (seconds <= LONGEST_SPRINT_SECONDS) {
            return draw(seconds * WORDS_A_SECOND, random);
        }
        // With its space, the shortest word has two characters.
        List<String> plenty = draw(seconds * CHARACTERS_A_SECOND / 2, random);
        int count = 0;
        for (int left = seconds * CHARACTERS_A_SECOND; left > 0; count++) {
            left -= plenty.get(count).codePointCount(0, plenty.get(count).length()) + 1;
        }
        return plenty.subList(0, count);
    }

    private int holderOf(long ticket) {
        int found = Arrays.binarySearch(firstTicket, ticket);
        return found >= 0 ? found : -found - 2;
    }
}
