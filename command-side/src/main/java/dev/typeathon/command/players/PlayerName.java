package dev.typeathon.command.players;

import dev.typeathon.command.CombiningMarks;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.players.NameKey;
import java.util.regex.Pattern;

/** 2 to 32 letters and digits in any script, with {@code . _ -} between them. */
public record PlayerName(String text) {
    private static final int SHORTEST = 2;
    private static final int LONGEST = 32;
    private static final Pattern SHAPE =
            Pattern.compile("[\\p{L}\\p{Nd}]([\\p{L}\\p{M}\\p{Nd}._-]*[\\p{L}\\p{M}\\p{Nd}])?");
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\u034f\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u3164\\ufe00-\\ufe0f\\uffa0\\x{e0100}-\\x{e01ef}]");

    public PlayerName {
        text = text == null ? "" : CombiningMarks.composed(text.strip(), LONGEST);
        int length = text.codePointCount(0, text.length());
        if (length < SHORTEST
                || length > LONGEST
                || !SHAPE.matcher(text).matches()
                || INVISIBLE.matcher(text).find()) {
            throw new Refusal("A name is 2 to 32 letters and digits, with . _ or - between them.");
        }
    }

    /** What two names share if they are the same but for letter case. */
    public String key() {
        return NameKey.of(text);
    }
}
