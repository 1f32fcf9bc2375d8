package dev.typeathon.command.typing;

import static java.lang.Character.UnicodeScript.HAN;
import static java.lang.Character.UnicodeScript.HIRAGANA;
import static java.lang.Character.UnicodeScript.KATAKANA;
import static java.lang.Character.UnicodeScript.KHMER;
import static java.lang.Character.UnicodeScript.LAO;
import static java.lang.Character.UnicodeScript.MYANMAR;
import static java.lang.Character.UnicodeScript.THAI;

import dev.typeathon.command.games.RulesVersion;
import dev.typeathon.events.GameKind;
import java.lang.Character.UnicodeScript;
import java.util.Set;
import java.util.stream.IntStream;

/** What differs between the versions of the word rules. A released version is never edited. */
enum TypingRules {
    V1(1, " \u00a0", "‘’ʼ“”„–—‐‑", "'''\"\"\"----", Set.of()),
    V2(
            2,
            " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000",
            "‘’ʼ‹›“”„«»–—‐‑",
            "'''''\"\"\"\"\"----",
            Set.of(HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER, MYANMAR));

    static final TypingRules NEWEST = V2;

    /** No script without spaces has an earlier character, which spares most keys a search of Unicode's table. */
    private static final int FIRST_THAI = 0x0e00;

    private final int version;
    private final String spaces;

    private final String lookAlikes;
    private final String plain;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of cannot be changed.
    private final Set<UnicodeScript> withoutSpaces;

    TypingRules(int version, String spaces, String lookAlikes, String plain, Set<UnicodeScript> withoutSpaces) {
        this.version = version;
        this.spaces = spaces;

        this.lookAlikes = lookAlikes;
        this.plain = plain;
        this.withoutSpaces = withoutSpaces;
    }

    static TypingRules of(int version) {
        RulesVersion.mustBeKnown(GameKind.TYPING, version, NEWEST.version);
        return values()[version - 1];
    }

    int version() {
        return version;
    }

    /** Where each word of a text starts and ends. Every kind of space is one {@code char}. */
    int[] wordBounds(String text) {
        IntStream.Builder bounds = IntStream.builder();
        boolean inWord = false;
        for (int at = 0; at <= text.length(); at++) {
            if (inWord != (at < text.length() && spaces.indexOf(text.charAt(at)) < 0)) {
                inWord = !inWord;
                bounds.add(at);
            }
        }
        return bounds.build().toArray();
    }

    /** The character on a plain keyboard that stands for this one. */
    int plain(int character) {
        if (spaces.indexOf(character) >= 0) {
            return ' ';
        }
        int place = lookAlikes.indexOf(character);
        return place < 0 ? character : plain.charAt(place);
    }

    boolean isOfScriptWithoutSpaces(int character) {
        return character >= FIRST_THAI && withoutSpaces.contains(UnicodeScript.of(character));
    }
}
