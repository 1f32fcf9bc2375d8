package dev.typeathon.events.players;

import java.util.List;
import java.util.Optional;

/**
 * How the pages look to one person.
 *
 * @param textSize {@code normal}, {@code large} or {@code largest}
 * @param theme {@code device}, {@code light}, {@code dark} or {@code contrast}
 * @param layout the keyboard's: {@code qwerty}, {@code azerty}, {@code qwertz}, {@code dvorak} or {@code colemak}
 * @param liveWpm whether the speed shows while they type
 */
public record Preferences(String textSize, String theme, String layout, boolean liveWpm) {
    public static final List<String> TEXT_SIZES = List.of("normal", "large", "largest");
    public static final List<String> THEMES = List.of("device", "light", "dark", "contrast");
    public static final List<String> LAYOUTS = List.of("qwerty", "azerty", "qwertz", "dvorak", "colemak");
    public static final Preferences DEFAULT = new Preferences("normal", "device", "qwerty", false);

    /** One word, for a column or a cookie. */
    public String packed() {
        return String.join(".", textSize, theme, layout, Boolean.toString(liveWpm));
    }

    /** Empty for anything but what {@link #packed()} gives for settings that are on offer. */
    public static Optional<Preferences> unpack(String packed) {
        String[] parts = packed.split("\\.", -1);
        return parts.length == 4
                        && TEXT_SIZES.contains(parts[0])
                        && THEMES.contains(parts[1])
                        && LAYOUTS.contains(parts[2])
                ? Optional.of(new Preferences(parts[0], parts[1], parts[2], Boolean.parseBoolean(parts[3])))
                : Optional.empty();
    }
}
