package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.players.Preferences;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Where a keyboard has its characters: four rows, from the digits down, each from the key under the left little finger
 * on. They are xkeyboard-config's us, fr, de, us(dvorak) and us(colemak). AZERTY's digits, which need Shift, stand for their keys.
 */
public enum KeyboardLayout {
    QWERTY("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"),
    AZERTY("1234567890)=", "azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!"),
    QWERTZ("1234567890ß´", "qwertzuiopü+", "asdfghjklöä", "yxcvbnm,.-"),
    DVORAK("1234567890[]", "',.pyfgcrl/=", "aoeuidhtns-", ";qjkxbmwvz"),
    COLEMAK("1234567890-=", "qwfpgjluy;[]", "arstdhneio'", "zxcvbkm,./");

    /** The finger for each place in a row, on every layout. */
    public static final List<String> FINGERS = List.of(
            "left little",
            "left ring",
            "left middle",
            "left index",
            "left index",
            "right index",
            "right index",
            "right middle",
            "right ring",
            "right little",
            "right little",
            "right little");

    private final String digits;
    private final String top;
    private final String home;
    private final String bottom;

    KeyboardLayout(String digits, String top, String home, String bottom) {
        this.digits = digits;
        this.top = top;
        this.home = home;
        this.bottom = bottom;
    }

    public static KeyboardLayout named(String label) {
        return Arrays.stream(values())
                .filter(layout -> layout.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new Refusal("\"layout\" must be one of %s; not \"%.40s\"."
                        .formatted(String.join(", ", Preferences.LAYOUTS), label)));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public List<String> rows() {
        return List.of(digits, top, home, bottom);
    }

    String homeRow() {
        return home;
    }

    /** The home row's key that the other hand's same finger has. */
    char opposite(char homeKey) {
        return home.charAt(9 - home.indexOf(homeKey));
    }
}
