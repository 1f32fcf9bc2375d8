package dev.typeathon.command.content;

import dev.typeathon.command.content.items.Items;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Bomb codes by their length in code points. */
public final class Codes implements Pack {
    public static final int SHORTEST = Items.SHORTEST_CODE;
    public static final int LONGEST = Items.LONGEST_CODE;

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

    /** A file that lacks a length from the shortest to the longest is refused, so for those this is never empty. */
    public List<String> ofLength(int length) {
        return byLength.getOrDefault(length, List.of());
    }

    /** Every code, shortest first. */
    public List<String> all() {
        return byLength.values().stream().flatMap(List::stream).toList();
    }
}
