package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.Format;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fields of a request that say what a contest, a race or a stage plays. */
public interface FormatFields {
    @Nullable
    String game();

    @Nullable
    String mode();

    @Nullable
    Integer seconds();

    @Nullable
    Boolean punctuation();

    @Nullable
    Integer words();

    @Nullable
    String length();

    @Nullable
    String pack();

    @Nullable
    String text();

    @Nullable
    Integer attempts();

    @Nullable
    Integer questions();

    default Format format() {
        String asked = game();
        GameKind game = asked == null
                ? GameKind.TYPING
                : Arrays.stream(GameKind.values())
                        .filter(kind -> kind.label().equals(asked))
                        .findFirst()
                        .orElseThrow(() -> new Refusal("\"game\" must be typing, bomb or trivia."));
        return new Format(
                game, mode(), seconds(), punctuation(), words(), length(), pack(), text(), attempts(), questions());
    }
}
