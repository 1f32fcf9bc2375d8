package dev.typeathon.query.classes;

import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.typing.TypingDetail;
import java.util.Optional;

/**
 * A player's first and latest game, among those whose speeds can be compared.
 *
 * @param games how many of those there are
 */
public record Trend(Result first, Result latest, int games) {
    /** The WPM gained, between the figures as they are shown. None until there are two games. */
    public Optional<Double> change() {
        return games < 2 ? Optional.empty() : Optional.of(Result.tenths(latest.shownWpm() - first.shownWpm()));
    }

    /**
     * It follows ranked games and attempts, but for those of another pace: a list for practice is easy, a sudden death
     * is typed with care, and correction games and drills are made of hard words.
     */
    static boolean follows(Game<TypingDetail> game) {
        TypingDetail typed = game.detail();
        Attempt attempt = Attempt.of(game);
        return attempt.counts()
                && !attempt.result().mostlyWrong()
                && !game.setAside()
                && (typed.ranked() || typed.variants().assignment() != null)
                && typed.mode() != TypingMode.SUDDEN_DEATH
                && typed.mode() != TypingMode.CORRECTION
                && typed.variants().drill() == null;
    }
}
