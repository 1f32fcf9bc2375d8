package dev.typeathon.query.typing;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.ReadModels;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a drill's keys went in it, and in its player's games before it. */
public final class DrillResults {

    private static final TypingProjection TYPING = new TypingProjection();
    private static final int GAMES_LOOKED_BACK = 50;

    /**
     * @param millis the mean time of a press; none if no press was timed
     * @param missed the share of misses, as a percentage
     */
    public record Standing(@Nullable Long millis, double missed) {

        static @Nullable Standing of(@Nullable KeyForm form) {
            return form == null
                    ? null
                    : new Standing(
                            form.timed() == 0 ? null : Math.round(form.millis() / form.timed()),
                            Math.round(10_000 * form.missed() / form.due()) / 100.0);
        }
    }

    /** @param key a key, or a pair of letters */
    public record Change(
            String key, @Nullable Standing before, @Nullable Standing after) {}

    private final ReadModels models;

    public DrillResults(ReadModels models) {
        this.models = models;
    }

    /** @param stream that of the drill's game, which has ended */
    public List<Change> of(DrillSet drill, List<LoggedEvent> stream) {
        String player = ((Started) stream.get(0).event()).player();
        LoggedEvent end = stream.get(stream.size() - 1);
        Map<String, KeyForm> before = models.readFresh(documents -> before(documents, player, end));
        Map<String, KeyForm> after = during(stream);
        return Stream.concat(drill.keys().codePoints().mapToObj(Character::toString), drill.pairs().stream())
                .map(key -> new Change(key, Standing.of(before.get(key)), Standing.of(after.get(key))))
                .toList();
    }

    private static Map<String, KeyForm> before(Generation documents, String player, LoggedEvent end) {
        List<String> ids = Career.of(documents, player).games();
        // From the end, where the drill is unless the projector has yet to reach it.
        int drill = documents.find(TYPING.games(), end.stream()).isPresent() ? ids.lastIndexOf(end.stream()) : -1;
        List<String> last = TYPING.latestOf(drill < 0 ? ids : ids.subList(0, drill), GAMES_LOOKED_BACK);
        List<Game<TypingDetail>> games = documents.find(TYPING.games(), last).values().stream()
                .sorted(Comparator.comparingLong(Game::position))
                .toList();
        return TYPING.fold(TypingTally.NONE, games).lately().all();
    }

    private static Map<String, KeyForm> during(List<LoggedEvent> stream) {
        List<KeyPressed> presses = stream.stream()
                .map(LoggedEvent::event)
                .filter(KeyPressed.class::isInstance)
                .map(KeyPressed.class::cast)
                .toList();
        var forms = new HashMap<String, KeyForm>();
        KeyFigures.of(presses).forEach((key, figures) -> forms.put(key, figures.asForm()));
        KeyFigures.ofPairs(presses).forEach((pair, figures) -> forms.put(pair, figures.asForm()));
        return forms;
    }
}
