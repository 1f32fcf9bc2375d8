package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.typing.KeyOutcome;

/**
 * The word rules: where the typist is, and what a key does there. A caret never changes. It points to the caret before
 * the last character that is left standing, so that deleting is stepping back.
 *
 * @param place how many characters of the current word are typed
 * @param sound whether all of them are right
 * @param earned what the current word counts for as it stands
 * @param banked what the words before it count for
 * @param standing all the characters left standing
 */
record Caret(
        int word,
        int place,
        boolean sound,
        int earned,
        int banked,
        int rightWords,
        int standing,
        PersistentList<Caret> behind) {

    static final String BACKSPACE = "backspace";
    static final String DELETE_WORD = "delete-word";
    static final Caret START = new Caret(0, 0, true, 0, 0, 0, 0, PersistentList.empty());

    private static final int MOST_EXTRA_LETTERS = 20;

    /** What a key did, and where it left the caret. */
    record Stroke(KeyOutcome outcome, Caret caret) {}

    static void mustBeKey(String key) {
        if (key.codePointCount(0, key.length()) != 1 && !key.equals(BACKSPACE) && !key.equals(DELETE_WORD)) {
            throw new Refusal("\"%s\" is not a key. Send one character, backspace or delete-word.".formatted(key));
        }
    }

    Stroke press(String key, Passage passage) {
        if (key.equals(BACKSPACE) || key.equals(DELETE_WORD)) {
            return mayDelete() ? new Stroke(KeyOutcome.DELETED, delete(key.equals(DELETE_WORD))) : ignored();
        }
        int character = key.codePointAt(0);
        String expected = passage.expected(word, place);
        boolean right = expected != null && passage.same(character, expected.codePointAt(0));
        boolean space = passage.same(character, ' ');
        if (space ? place == 0 : place >= passage.length(word) + MOST_EXTRA_LETTERS) {
            return ignored();
        }
        return new Stroke(
                right ? KeyOutcome.RIGHT : KeyOutcome.WRONG, space ? space(right, passage) : letter(right, passage));
    }

    /** The characters that count towards WPM. */
    int credited() {
        return banked + earned;
    }

    private Caret letter(boolean right, Passage passage) {
        boolean stillSound = sound && right;
        int nowEarned = earnedWith(right, passage);
        boolean atLastPlace = passage.endsWith(word) && place + 1 == passage.length(word);
        if (atLastPlace && right && (sound || passage.creditsEachCharacter(word))) {
            return nextWord(stillSound, nowEarned, standing + 1);
        }
        return new Caret(word, place + 1, stillSound, nowEarned, banked, rightWords, standing + 1, behind.and(this));
    }

    private Caret space(boolean right, Passage passage) {
        return nextWord(sound && right, earnedWith(right, passage), passage.endsWith(word) ? standing : standing + 1);
    }

    private int earnedWith(boolean right, Passage passage) {
        boolean keepsCredit = (sound && right) || passage.creditsEachCharacter(word);
        return keepsCredit ? earned + (right ? 1 : 0) : 0;
    }

    /** Nothing lies behind a right word, because the typist cannot go back into it. */
    private Caret nextWord(boolean exact, int credit, int nowStanding) {
        return exact
                ? new Caret(word + 1, 0, true, 0, banked + credit, rightWords + 1, nowStanding, PersistentList.empty())
                : new Caret(word + 1, 0, true, 0, banked + credit, rightWords, nowStanding, behind.and(this));
    }

    private boolean mayDelete() {
        return !behind.isEmpty();
    }

    private Caret delete(boolean wholeWord) {
        Caret caret = behind.last();
        while (wholeWord && caret.place > 0) {
            caret = caret.behind.last();
        }
        return caret;
    }

    private Stroke ignored() {
        return new Stroke(KeyOutcome.IGNORED, this);
    }
}
