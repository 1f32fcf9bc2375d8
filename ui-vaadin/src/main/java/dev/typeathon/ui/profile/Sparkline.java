package dev.typeathon.ui.profile;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A series as a line the size of a word. */
final class Sparkline extends Svg {
    /** @param values none below zero */
    Sparkline(List<Double> values) {
        long top = Math.max(1, values.stream().mapToLong(Math::round).max().orElse(0));
        String points = IntStream.range(0, values.size())
                .mapToObj(index -> index + "," + (top - Math.round(values.get(index))))
                .collect(Collectors.joining(" "));
        setSvg("""
                <svg class="sparkline" viewBox="0 0 %s %s" preserveAspectRatio="none" aria-hidden="true">\
                <polyline points="%s"/></svg>""".formatted(Math.max(1, values.size() - 1), top, points));
    }
}
