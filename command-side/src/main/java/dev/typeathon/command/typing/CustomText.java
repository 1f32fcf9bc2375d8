package dev.typeathon.command.typing;

import dev.typeathon.command.CombiningMarks;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.Ligatures;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pasted text, made typeable: line breaks and tabs become single spaces, and what cannot be seen is dropped. */
final class CustomText {

    private static final int LONGEST = 10_000;
    private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}+");

    /** The two joiners stay, because Persian and Indic keyboards have keys for them. */
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}&&[^\\p{IsWhite_Space}\\u200c\\u200d]]");

    private CustomText() {}

    static String tidy(@Nullable String pasted) {
        String seen = Ligatures.spelledOut(
                UNSEEN.matcher(Objects.requireNonNullElse(pasted, "")).replaceAll(""));
        String text = Normalizer.normalize(
                CombiningMarks.mustBeFew(SPACE.matcher(seen).replaceAll(" ").strip()), Normalizer.Form.NFC);
        int length = text.codePointCount(0, text.length());
        if (length == 0) {
            throw new Refusal("A custom game needs a \"text\" with at least one word.");
        }
        if (length > LONGEST) {
            throw new Refusal("A custom text has at most 10,000 characters; this one has %d.".formatted(length));
        }
        return text;
    }
}
