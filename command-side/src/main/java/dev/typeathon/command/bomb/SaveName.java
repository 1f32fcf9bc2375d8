package dev.typeathon.command.bomb;

import dev.typeathon.command.CombiningMarks;
import dev.typeathon.command.Refusal;

/** What a player calls a save. It is only ever compared, in any letter case, and never names a file. */
public record SaveName(String text) {
    private static final int LONGEST = 40;

    public SaveName {
        text = CombiningMarks.composed(text.strip(), LONGEST);
        if (text.isEmpty() || text.codePointCount(0, text.length()) > LONGEST) {
            throw new Refusal("A save needs a name of 1 to %d characters.".formatted(LONGEST));
        }
        if (text.codePoints().anyMatch(SaveName::isUnprintable)) {
            throw new Refusal("A save's name cannot hold a line break or another control character.");
        }
    }

    private static boolean isUnprintable(int point) {
        return Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE;
    }
}
