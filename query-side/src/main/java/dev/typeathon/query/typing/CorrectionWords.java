package dev.typeathon.query.typing;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.ReadModels;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a player's next correction text draws on. Games that the projector has not reached are read from the log. */
public final class CorrectionWords {
    private static final TypingProjection TYPING = new TypingProjection();
    private static final int MOST_WORDS = 50;
    private static final long MOST_EVENTS_READ = 100_000;

    /** The latest finished game may lie behind some that were restarted. */
    private static final int GAMES_LOOKED_BACK = 10;

    /**
     * @param counts how often each was mistyped: the most mistyped words, and those of the latest game
     * @param privateWords those that were mistyped in private games, and in no others
     */
    public record Pool(Map<String, Integer> counts, Set<String> privateWords) {
        /** The counts without the private words. */
        public Map<String, Integer> openCounts() {
            var open = new HashMap<>(counts);
            open.keySet().removeAll(privateWords);
            return open;
        }
    }

    private final ReadModels models;
    private final EventLog log;

    public CorrectionWords(ReadModels models, EventLog log) {
        this.models = models;
        this.log = log;
    }

    /** For the player alone. It throws {@code Unavailable} when the read models are. */
    public Pool of(String player) {
        return models.readFresh(documents -> {
            // In this order, a game that is projected meanwhile may count twice, but is never missed.
            long position = documents.position();
            Career career = Career.of(documents, player);
            TypingTally tally = TYPING.tally(documents, career.id());
            long head = log.head();
            List<LoggedEvent> news = log.outcomesBetween(Math.max(position, head - MOST_EVENTS_READ), head);
            List<Game<TypingDetail>> unprojected = finishedIn(news, player, career);
            Optional<Game<TypingDetail>> latest = Stream.concat(lastGames(documents, career), unprojected.stream())
                    .filter(Game::finished)
                    .max(Comparator.comparingLong(Game::position));
            return pool(TYPING.fold(tally, unprojected), latest, wordsHiddenIn(news, documents, career));
        });
    }

    private List<Game<TypingDetail>> finishedIn(List<LoggedEvent> news, String player, Career career) {
        // A game among the news that has been projected meanwhile is at the career's end.
        List<String> projected = TYPING.latestOf(career.games(), (int) news.stream()
                .filter(logged -> logged.event() instanceof GameEnded)
                .count());
        return news.stream()
                .filter(logged -> logged.event() instanceof Finished end
                        && end.player().equals(player)
                        && !projected.contains(logged.stream()))
                .flatMap(end -> TYPING.project(end, log.stream(end.stream())).stream())
                .map(game -> GameHidden.isPrivate(game.id(), log) ? game.asHidden() : game)
                .toList();
    }

    /** The tally still takes these for public. Whether an open game has them too is not looked into. */
    private List<String> wordsHiddenIn(List<LoggedEvent> news, Generation documents, Career career) {
        return news.stream()
                .flatMap(logged -> logged.event() instanceof GameHidden hidden
                                && documents
                                        .find(TYPING.games(), hidden.game())
                                        .filter(game -> Career.of(documents, game.player())
                                                .id()
                                                .equals(career.id()))
                                        .isPresent()
                        ? log.outcomesOf(hidden.game()).stream()
                        : Stream.empty())
                .flatMap(logged ->
                        logged.event() instanceof Finished end ? end.result().mistyped().stream() : Stream.empty())
                .toList();
    }

    private static Stream<Game<TypingDetail>> lastGames(Generation documents, Career career) {
        return documents.find(TYPING.games(), TYPING.latestOf(career.games(), GAMES_LOOKED_BACK)).values().stream();
    }

    /** A game that awaits review is in no tally, but its result has listed its words too. */
    private static Pool pool(TypingTally tally, Optional<Game<TypingDetail>> latest, List<String> justHidden) {
        MistypedWords all = tally.mistyped().and(tally.privatelyMistyped());
        var counts = new HashMap<String, Integer>();
        var privateWords = new HashSet<>(tally.privatelyMistyped().counts().keySet());
        all.top(MOST_WORDS).forEach(word -> counts.put(word.word(), word.count()));
        latest.ifPresent(game -> {
            MistypedWords its = MistypedWords.NONE.plus(game.detail().mistyped());
            its.top(MOST_WORDS)
                    .forEach(word -> counts.put(word.word(), all.counts().getOrDefault(word.word(), word.count())));
            if (game.hidden()) {
                privateWords.addAll(its.counts().keySet());
            }
        });
        privateWords.removeAll(tally.mistyped().counts().keySet());
        privateWords.addAll(justHidden);
        return new Pool(counts, privateWords);
    }
}
