package dev.typeathon.infra.bots;

import dev.typeathon.command.games.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Makes up the keys that a person of some speed would press: unevenly, with mistakes, most of them repaired. */
public final class Fingers {
    private static final double MISTAKES = 0.03;
    private static final double REPAIRED = 0.8;
    /** Of the logarithm of the time between keys. */
    private static final double SPREAD = 0.4;

    private final double meanMillis;
    private final RandomGenerator random;

    public Fingers(double wpm, RandomGenerator random) {
        meanMillis = 60_000 / (wpm * 5);
        this.random = random;
    }

    /** The keys for a text, from time 0 until the text or the time runs out. The last word is always repaired. */
    public List<Key> type(String text, long limitMillis) {
        var keys = new ArrayList<Key>();
        double now = 0;
        int lastWord = text.lastIndexOf(' ');
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            for (String key : keysFor(Character.toString(text.codePointAt(at)), at > lastWord)) {
                if (now > limitMillis) {
                    return keys;
                }
                keys.add(new Key((long) now, key));
                now += meanMillis * Math.exp(SPREAD * random.nextGaussian() - SPREAD * SPREAD / 2);
            }
        }
        return keys;
    }

    private List<String> keysFor(String character, boolean mustEndRight) {
        if (character.equals(" ") || random.nextDouble() >= MISTAKES) {
            return List.of(character);
        }
        String slip = Character.toString('a' + random.nextInt(26));
        if (slip.equals(character)) {
            return List.of(character);
        }
        return mustEndRight || random.nextDouble() < REPAIRED ? List.of(slip, "backspace", character) : List.of(slip);
    }
}
