package dev.typeathon.command.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.players.Preferences;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings to change. The others stay, so that a page which was opened earlier undoes nothing. */
public record PreferenceChange(
        @Nullable String textSize,
        @Nullable String theme,
        @Nullable String layout,
        @Nullable Boolean liveWpm) {

    public static PreferenceChange to(Preferences all) {
        return new PreferenceChange(all.textSize(), all.theme(), all.layout(), all.liveWpm());
    }

    /** @throws Refusal if a value is not on offer */
    public Preferences appliedTo(Preferences before) {
        return new Preferences(
                oneOf(Preferences.TEXT_SIZES, "textSize", Objects.requireNonNullElse(textSize, before.textSize())),
                oneOf(Preferences.THEMES, "theme", Objects.requireNonNullElse(theme, before.theme())),
                oneOf(Preferences.LAYOUTS, "layout", Objects.requireNonNullElse(layout, before.layout())),
                Objects.requireNonNullElse(liveWpm, before.liveWpm()));
    }

    private static String oneOf(List<String> offered, String setting, String value) {
        if (!offered.contains(value)) {
            throw new Refusal("\"%s\" must be one of %s.".formatted(setting, String.join(", ", offered)));
        }
        return value;
    }
}
