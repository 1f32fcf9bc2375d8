package dev.typeathon.query.typing;

import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.query.players.Careers;
import java.util.List;
import java.util.Map;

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

    /** How each key and pair of letters has gone lately. */
    public Map<String, KeyForm> keyForms(String player) {
        return careers.tally(TYPING, player).lately().all();
    }

    public List<PersonalBest> bests(String player) {
        return careers.tally(TYPING, player).bests();
    }
}
