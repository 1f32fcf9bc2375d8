package dev.typeathon.command.content;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Bomb codes by their length in code points. */
public final class Codes implements Pack {
    private final String name;
    private final NavigableMap<Integer, List<String>> byLength;

    public Codes(String name, List<String> codes) {
        this.name = name;
        byLength = codes.stream()
                .collect(Collectors.groupingBy(
                        code -> code.codePointCount(0, code.length()), TreeMap::new, Collectors.toUnmodifiableList()));
    }

    public String name() {
        return name;
    }

    @Override
    public int size() {
        return byLength.values().stream().mapToInt(List::size).sum();
    }

    /** The codes of this length or, if the pack has none, of the nearest length that it has. Never empty. */
    public List<String> ofLength(int length) {
        return Collections.min(byLength.entrySet(), Comparator.comparing(codes -> Math.abs(codes.getKey() - length)))
                .getValue();
    }

    /** Every code, shortest first. */
    public List<String> all() {
        return byLength.values().stream().flatMap(List::stream).toList();
    }
}
