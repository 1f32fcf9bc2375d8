package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.store.Packed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a player's finished typing games add up to. Practice adds only to the mistyped words and the keys.
 *
 * @param recent the latest games that are in the averages, oldest first
 * @param suddenDeathRuns those on a fresh text, also the ones too short to rank
 * @param mistyped in games that anyone can watch
 * @param attemptKeys of attempts at assignments, which are kept apart since their times would give away a mark
 * @param privatelyMistyped in private games; only the player's own correction games may draw on these
 * @param slices for the narrowed boards
 */
public record TypingTally(
        Average allTime,
        List<Run> recent,
        int suddenDeathRuns,
        List<PersonalBest> bests,
        MistypedWords mistyped,
        @Packed Map<String, KeyFigures> keys,
        @Packed Map<String, KeyFigures> attemptKeys,
        MistypedWords privatelyMistyped,
        @Packed RecentKeys lately,
        @Packed Slices slices,
        DailyTally daily) {

    public static final TypingTally NONE =
            new TypingTally(Average.NONE, List.of(), 0, List.of(), MistypedWords.NONE, Map.of());

    /** The games in the average that ranks a player. With fewer, their place is provisional. */
    public static final int FORM = 10;

    private static final int GRAPHED = 100;

    /** Each pack has bests of its own, and packs have no limit. The slowest makes room. */
    private static final int MOST_BESTS_A_MODE = 100;

    /** Enough for the first game on the graph to have a whole average too. */
    private static final int RECENT = GRAPHED + FORM - 1;

    /** The tally of a player without private games. */
    public TypingTally(
            Average allTime,
            List<Run> recent,
            int suddenDeathRuns,
            List<PersonalBest> bests,
            MistypedWords mistyped,
            Map<String, KeyFigures> keys) {
        this(
                allTime,
                recent,
                suddenDeathRuns,
                bests,
                mistyped,
                keys,
                Map.of(),
                MistypedWords.NONE,
                RecentKeys.NONE,
                Slices.NONE,
                DailyTally.NONE);
    }

    @JsonProperty
    public Average lastTen() {
        return Average.of(last(FORM, recent));
    }

    @JsonProperty
    public boolean provisional() {
        return allTime.games() < FORM;
    }

    /** A game that is in the averages, numbered from 1, and the last-10 average as it then stood. */
    public record Step(int game, double wpm, double accuracy, double lastTenWpm, double lastTenAccuracy) {}

    /** The latest games, oldest first. */
    public List<Step> progress() {
        int forgotten = allTime.games() - recent.size();
        return IntStream.range(Math.max(0, recent.size() - GRAPHED), recent.size())
                .mapToObj(index -> {
                    Run run = recent.get(index);
                    Average form = Average.of(last(FORM, recent.subList(0, index + 1)));
                    return new Step(forgotten + index + 1, run.wpm(), run.accuracy(), form.wpm(), form.accuracy());
                })
                .toList();
    }

    public Optional<Run> bestSuddenDeath() {
        return bests.stream()
                .filter(best -> best.mode() == TypingMode.SUDDEN_DEATH)
                .map(PersonalBest::run)
                .reduce((best, other) -> other.beats(best) ? other : best);
    }

    TypingTally plus(String id, TypingDetail game) {
        return plus(id, game, mistyped.plus(game.mistyped()), privatelyMistyped);
    }

    TypingTally plusPrivate(String id, TypingDetail game) {
        return plus(id, game, mistyped, privatelyMistyped.plus(game.mistyped()));
    }

    private TypingTally plus(String id, TypingDetail game, MistypedWords openWords, MistypedWords privateWords) {
        var run = new Run(id, game.wpm(), game.accuracy(), game.unrounded());
        boolean suddenDeath = game.mode() == TypingMode.SUDDEN_DEATH;
        boolean averaged = game.ranked() && !suddenDeath;
        boolean attempt = game.variants().assignment() != null;
        return new TypingTally(
                averaged ? allTime.plus(run) : allTime,
                averaged ? recentWith(run) : recent,
                suddenDeathRuns + (suddenDeath && !game.practice() ? 1 : 0),
                game.ranked()
                        ? bestsWith(new PersonalBest(
                                game.mode(),
                                game.settings(),
                                run,
                                game.variants().numbers()))
                        : bests,
                openWords,
                attempt ? keys : KeyFigures.sum(keys, game.keys()),
                attempt ? KeyFigures.sum(attemptKeys, game.keys()) : attemptKeys,
                privateWords,
                lately.plus(game),
                slices,
                daily);
    }

    TypingTally with(Slices changed, DailyTally days) {
        return new TypingTally(
                allTime,
                recent,
                suddenDeathRuns,
                bests,
                mistyped,
                keys,
                attemptKeys,
                privatelyMistyped,
                lately,
                changed,
                days);
    }

    private List<Run> recentWith(Run run) {
        var runs = new ArrayList<>(last(RECENT - 1, recent));
        runs.add(run);
        return runs;
    }

    private List<PersonalBest> bestsWith(PersonalBest candidate) {
        if (bests.stream()
                .anyMatch(best -> best.rivals(candidate) && !candidate.run().beats(best.run()))) {
            return bests;
        }
        var changed = new ArrayList<>(bests);
        changed.removeIf(candidate::rivals);
        changed.add(candidate);
        List<PersonalBest> ofMode =
                changed.stream().filter(best -> best.mode() == candidate.mode()).toList();
        if (ofMode.size() > MOST_BESTS_A_MODE) {
            changed.remove(Collections.min(
                    ofMode, Comparator.comparingDouble(best -> best.run().wpm())));
        }
        changed.sort(PersonalBest.BY_MODE);
        return changed;
    }

    private static List<Run> last(int count, List<Run> runs) {
        return runs.subList(Math.max(0, runs.size() - count), runs.size());
    }
}
