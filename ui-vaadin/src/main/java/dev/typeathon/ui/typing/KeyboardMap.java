package dev.typeathon.ui.typing;

import com.vaadin.flow.component.html.Div;
import dev.typeathon.query.typing.KeyFigures;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Parts;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A keyboard whose keys darken with the time that they take, and carry the share of times that they were missed. */
final class KeyboardMap extends Div {
    private static final List<String> ROWS = List.of("qwertyuiop", "asdfghjkl;'", "zxcvbnm,.?", " ");
    private static final int SHADES = 4;

    private final double quickest;
    private final double slowest;

    KeyboardMap(Map<String, KeyFigures> keys) {
        DoubleSummaryStatistics times = keys.entrySet().stream()
                .filter(key -> ROWS.stream().anyMatch(row -> row.contains(key.getKey())))
                .flatMapToDouble(key -> key.getValue().meanMillis().stream())
                .summaryStatistics();
        quickest = times.getMin();
        slowest = times.getMax();
        addClassName("keyboard-map");
        for (String letters : ROWS) {
            Div row = Parts.box("keyboard-row");
            letters.chars().mapToObj(Character::toString).forEach(key -> row.add(cap(key, keys.get(key))));
            add(row);
        }
        add(Parts.box(
                "keyboard-legend muted",
                Parts.text("keyboard-legend-slow", "more violet is slower (mean ms)"),
                Parts.text("keyboard-legend-missed", "a longer bar is missed more often")));
    }

    private Div cap(String key, @Nullable KeyFigures figures) {
        String name = key.equals(" ") ? "space" : key;
        Div cap = Parts.box("keyboard-key", Parts.text("keyboard-letter", name));
        String description = name + ": not typed yet";
        if (figures != null) {
            description = "%s: missed %d of %d".formatted(name, figures.missed(), figures.due());
            cap.getStyle().set("--missed", Figures.tenths(figures.missedPercent()));
            if (figures.meanMillis().isPresent()) {
                double millis = figures.meanMillis().getAsDouble();
                description += ", %d ms".formatted(Math.round(millis));
                cap.add(Parts.text("keyboard-time", String.valueOf(Math.round(millis))));
                cap.getStyle().set("--slow", String.valueOf(shade(millis)));
            }
        }
        cap.setClassName("untyped", figures == null);
        cap.setTitle(description);
        cap.getElement().setAttribute("role", "img").setAttribute("aria-label", description);
        return cap;
    }

    private long shade(double millis) {
        return Math.round(SHADES * (millis - quickest) / Math.max(1, slowest - quickest));
    }
}
