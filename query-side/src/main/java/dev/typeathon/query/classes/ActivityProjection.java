package dev.typeathon.query.classes;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameKinds;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import dev.typeathon.query.typing.TypingDetail;
import dev.typeathon.query.typing.TypingProjection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps the activity of every registered player, since any of them may join a class tomorrow. It reads careers and games'
 * documents, so it comes after their projection.
 */
public final class ActivityProjection implements Projection {
    private static final TypingProjection TYPING = new TypingProjection();

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(Activity.SHELF);
    }

    @Override
    public void prepare(List<LoggedEvent> events, Batch batch) {
        batch.find(
                Activity.SHELF,
                events.stream()
                        .flatMap(logged -> logged.event() instanceof GameEnded ended && TYPING.has(logged.stream())
                                ? Stream.of(ended.player())
                                : Stream.empty())
                        .collect(Collectors.toSet()));
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        if (event instanceof GameEnded && TYPING.has(logged.stream())) {
            batch.find(TYPING.games(), logged.stream()).ifPresent(game -> add(batch, game));
        } else if (event instanceof Decision decision && TYPING.has(decision.game())) {
            batch.find(TYPING.games(), decision.game()).ifPresent(game -> refold(batch, game.player()));
        } else if (event instanceof PracticeSet set) {
            playersOn(batch, set.name()).forEach(player -> refold(batch, player));
        } else if (event instanceof PlayerEvent.GuestClaimed claimed) {
            refold(batch, claimed.player());
        } else if (event instanceof PlayerEvent.Erased erased) {
            batch.delete(Activity.SHELF, erased.player());
        }
    }

    private static Set<String> playersOn(Batch batch, String wordList) {
        List<String> ids = Stream.of(true, false)
                .flatMap(setAside -> TYPING.gamesOn(batch, wordList, setAside).stream())
                .toList();
        var players = new HashSet<String>();
        batch.scan(TYPING.games(), ids, games -> games.values().forEach(game -> players.add(game.player())));
        return players;
    }

    private static void add(Batch batch, Game<TypingDetail> game) {
        Career career = Career.of(batch, game.player());
        if (career.name() != null) {
            Activity before = batch.find(Activity.SHELF, career.id()).orElse(Activity.NONE);
            batch.put(Activity.SHELF, career.id(), before.plus(game));
        }
    }

    private static void refold(Batch batch, String player) {
        Career career = Career.of(batch, player);
        if (career.name() == null) {
            return;
        }
        batch.put(Activity.SHELF, career.id(), Activity.NONE);
        batch.scan(
                TYPING.games(),
                GameKinds.only(TYPING, career.games()),
                games -> games.values().forEach(game -> add(batch, game)));
    }
}
