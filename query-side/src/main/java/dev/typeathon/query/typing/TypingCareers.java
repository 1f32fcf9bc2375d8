package dev.typeathon.query.typing;

import dev.typeathon.query.players.Careers;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Queries about one player's or guest's typing, by id. Each throws {@link Unavailable} when the read models are. */
public final class TypingCareers {
    private static final TypingProjection TYPING = new TypingProjection();

    private final Careers careers;

    public TypingCareers(Careers careers) {
        this.careers = careers;
    }

    /** The most mistyped words first. Those of private games are among them, so they are for the player alone. */
    public List<MistypedWords.Word> mistyped(String player, int limit) {
        TypingTally tally = careers.tally(TYPING, player);
        return tally.mistyped().and(tally.privatelyMistyped()).top(limit);
    }

    /** The words that were mistyped in private games, and in no others. */
    public Set<String> privateWords(String player) {
        TypingTally tally = careers.tally(TYPING, player);
        return tally.privatelyMistyped().counts().keySet().stream()
                .filter(word -> !tally.mistyped().counts().containsKey(word))
                .collect(Collectors.toSet());
    }

    public List<PersonalBest> bests(String player) {
        return careers.tally(TYPING, player).bests();
    }
}
