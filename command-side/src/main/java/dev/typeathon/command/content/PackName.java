package dev.typeathon.command.content;

import dev.typeathon.command.CombiningMarks;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.players.NameKey;
import java.util.regex.Pattern;

/** Up to 60 letters and digits in any script, with spaces and plain punctuation after the first. */
public record PackName(String text) {
    public static final int LONGEST = 60;

    private static final Pattern SHAPE =
            Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .,:!?'\u2019&+#()_\u2013-]*");

    public PackName {
        text = CombiningMarks.composed(text.strip().replaceAll(" +", " "), LONGEST);
        if (text.codePointCount(0, text.length()) > LONGEST
                || !SHAPE.matcher(text).matches()) {
            throw new Refusal(
                    "A pack's name begins with a letter or digit, and has up to 60 letters, digits, spaces and . , : ! ? ' & + # ( ) _ -");
        }
    }

    /** A name has one stream in any letter case, so that of two publications at once only one gets it. */
    static String streamOf(PackKind kind, String name) {
        return StreamIds.derived(StreamIds.PACK, kind.label(), NameKey.of(name));
    }
}
