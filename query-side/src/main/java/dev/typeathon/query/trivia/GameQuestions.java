package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.questions.Asking;
import dev.typeathon.query.questions.TallyWriter;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Counts the questions of games for one or two. It finds an erased player's games in their career, so it must see each
 * event before the careers do.
 */
public final class GameQuestions implements Projection {
    private final EventLog log;

    /** Read ahead for the events at hand, by game. */
    private Map<String, List<Asking>> ended = Map.of();

    public GameQuestions(EventLog log) {
        this.log = log;
    }

    @Override
    public List<Shelf<?>> shelves() {
        return Stream.concat(Stream.of(GameAskings.SHELF), TallyWriter.SHELVES.stream())
                .toList();
    }

    @Override
    public void prepare(List<LoggedEvent> events, Batch batch) {
        List<String> games = events.stream()
                .filter(logged -> logged.event() instanceof GameEnded && isTrivia(logged.stream()))
                .map(LoggedEvent::stream)
                .toList();
        ended = games.parallelStream()
                .collect(Collectors.toMap(game -> game, game -> GameAskings.in(log.stream(game))));
        TallyWriter.prepare(batch, ended.values().stream().flatMap(List::stream).toList());
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        if (event instanceof GameEnded) {
            add(batch, logged.stream(), ended.getOrDefault(logged.stream(), List.of()));
        } else if (event instanceof Decision decision && isTrivia(decision.game())) {
            review(batch, decision.game(), ReviewStatus.CLEAR.after(decision).counts());
        } else if (event instanceof Erased erased) {
            erase(batch, erased.player());
            erased.guests().forEach(guest -> erase(batch, guest));
        }
    }

    private static void add(Batch batch, String game, List<Asking> askings) {
        if (!askings.isEmpty()) {
            batch.put(GameAskings.SHELF, game, new GameAskings(askings, true));
            TallyWriter.add(batch, askings);
        }
    }

    private static void review(Batch batch, String id, boolean counts) {
        batch.find(GameAskings.SHELF, id)
                .filter(game -> game.counted() != counts)
                .ifPresent(game -> {
                    batch.put(GameAskings.SHELF, id, new GameAskings(game.askings(), counts));
                    if (counts) {
                        TallyWriter.add(batch, game.askings());
                    } else {
                        TallyWriter.remove(batch, game.askings());
                    }
                });
    }

    private static void erase(Batch batch, String player) {
        List<String> ids = Career.of(batch, player).games().stream()
                .filter(GameQuestions::isTrivia)
                .toList();
        batch.scan(GameAskings.SHELF, ids, games -> takeOut(batch, games));
    }

    private static void takeOut(Batch batch, Map<String, GameAskings> games) {
        games.keySet().forEach(game -> batch.delete(GameAskings.SHELF, game));
        TallyWriter.remove(
                batch,
                games.values().stream()
                        .filter(GameAskings::counted)
                        .flatMap(game -> game.askings().stream())
                        .toList());
    }

    private static boolean isTrivia(String game) {
        return StreamIds.prefixOf(game).equals(GameKind.TRIVIA.prefix());
    }
}
