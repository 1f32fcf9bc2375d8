package dev.typeathon.query.players;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.query.boards.BoardRow;
import dev.typeathon.query.boards.BoardWriter;
import dev.typeathon.query.games.EndedGames;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameKinds;
import dev.typeathon.query.games.GameProjection;
import dev.typeathon.query.projecting.OversizedEvent;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Projects players and their games into game documents, careers, tallies and board rows. */
public final class CareerProjection implements Projection {
    /** More would not fit one commit, and perhaps not the memory. */
    private static final int MOST_GAMES_MARKED = 1_000;

    private final EventLog log;
    private final GameKinds kinds;

    /** Read ahead for the events at hand. */
    private List<EndedGames<?, ?>> endedGames = List.of();

    /** The games that the events at hand make private. */
    private List<String> hiddenGames = List.of();

    /**
     * Whether each word list is practice, as the log says now and not as it said then. So a rebuild meets every game as it
     * is to end up, and never folds a career again for a mark.
     */
    private final Map<String, Boolean> practice = new HashMap<>();

    public CareerProjection(EventLog log, GameKinds kinds) {
        this.log = log;
        this.kinds = kinds;
    }

    @Override
    public List<Shelf<?>> shelves() {
        return Stream.of(
                        kinds.shelves(),
                        List.<Shelf<?>>of(StoredCareer.GAMES.shelf(), StoredCareer.SHELF, StoredCareer.NAMES),
                        BoardWriter.SHELVES)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void prepare(List<LoggedEvent> events, Batch batch) {
        practice.clear();
        endedGames = kinds.all().stream()
                .<EndedGames<?, ?>>map(kind -> EndedGames.among(events, kind, log))
                .toList();
        hiddenGames = events.stream()
                .flatMap(logged -> logged.event() instanceof GameHidden one ? Stream.of(one.game()) : Stream.empty())
                .toList();
        List<String> registered = events.stream()
                .flatMap(logged ->
                        logged.event() instanceof PlayerEvent.Registered one ? Stream.of(one.player()) : Stream.empty())
                .toList();
        var everyone = new HashSet<>(registered);
        for (EndedGames<?, ?> ended : endedGames) {
            var players = new HashSet<>(registered);
            ended.byId().values().forEach(game -> players.add(game.player()));
            batch.find(ended.kind().tallies(), players);
            everyone.addAll(players);
        }
        batch.find(StoredCareer.SHELF, everyone);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        if (event instanceof GameEnded) {
            endedGames.forEach(games -> addGame(batch, games, logged.stream()));
        } else if (event instanceof Decision decision) {
            kinds.of(decision.game()).ifPresent(kind -> review(batch, kind, decision));
        } else if (event instanceof GameHidden hidden) {
            kinds.of(hidden.game()).ifPresent(kind -> hide(batch, kind, hidden.game()));
        } else if (event instanceof PracticeSet set) {
            kinds.all().forEach(kind -> followMark(batch, kind, set.name(), logged.position()));
        } else if (event instanceof PlayerEvent.Registered registered) {
            change(batch, registered.player(), career -> name(batch, career.registeredAt(logged), registered.name()));
        } else if (event instanceof PlayerEvent.Renamed renamed) {
            change(batch, renamed.player(), career -> name(batch, career, renamed.name()));
        } else if (event instanceof PlayerEvent.Suspended suspended) {
            change(batch, suspended.player(), career -> career.withSuspension(true));
        } else if (event instanceof PlayerEvent.Reinstated reinstated) {
            change(batch, reinstated.player(), career -> career.withSuspension(false));
        } else if (event instanceof PlayerEvent.GuestClaimed claimed) {
            claim(batch, claimed.player(), StoredCareer.under(batch, claimed.guest()));
        } else if (event instanceof PlayerEvent.Erased erased) {
            erased.guests().forEach(guest -> erase(batch, StoredCareer.under(batch, guest)));
            erase(batch, StoredCareer.under(batch, erased.player()));
        }
    }

    private <D> void review(Batch batch, GameProjection<D, ?> kind, Decision decision) {
        batch.find(kind.games(), decision.game()).ifPresent(game -> {
            batch.put(kind.games(), game.id(), game.with(game.standing().after(decision)));
            change(batch, game.player(), career -> refold(batch, kind, career));
        });
    }

    /** A game that has no document yet is found to be private when it ends. */
    private <D> void hide(Batch batch, GameProjection<D, ?> kind, String id) {
        if (batch.find(kind.games(), id).filter(game -> !game.hidden()).isEmpty()) {
            return;
        }
        // One request hides all practice on a text, and adding the career up for each would hold everyone back.
        var players = new HashSet<String>();
        for (Game<D> game :
                batch.find(kind.games(), GameKinds.only(kind, hiddenGames)).values()) {
            if (!game.hidden()) {
                batch.put(kind.games(), game.id(), game.asHidden());
                if (game.counts()) {
                    players.add(StoredCareer.of(batch, game.player()).id());
                }
            }
        }
        players.forEach(player -> change(batch, player, career -> refold(batch, kind, career)));
    }

    private <D> void followMark(Batch batch, GameProjection<D, ?> kind, String wordList, long position) {
        boolean marked = isPractice(NameKey.of(wordList));
        List<String> ids = kind.gamesOn(batch, wordList, !marked);
        if (ids.size() > MOST_GAMES_MARKED) {
            throw new OversizedEvent(position);
        }
        var players = new HashSet<String>();
        for (Game<D> game : batch.find(kind.games(), ids).values()) {
            batch.put(kind.games(), game.id(), game.withSetAside(marked));
            players.add(StoredCareer.of(batch, game.player()).id());
        }
        players.forEach(player -> change(batch, player, career -> refold(batch, kind, career)));
    }

    private boolean isPractice(@Nullable String wordList) {
        return wordList != null && practice.computeIfAbsent(wordList, name -> PracticeSet.holdsFor(name, log));
    }

    private <D, T> void addGame(Batch batch, EndedGames<D, T> ended, String id) {
        GameProjection<D, T> kind = ended.kind();
        Optional.ofNullable(ended.byId().get(id))
                .map(game -> game.withSetAside(isPractice(game.wordList())))
                .ifPresent(game -> change(batch, List.of(kind), game.player(), career -> {
                    batch.put(kind.games(), game.id(), game);
                    batch.put(kind.tallies(), career.id(), kind.fold(kind.tally(batch, career.id()), List.of(game)));
                    return career.withGames(StoredCareer.GAMES.add(batch, career.id(), career.games(), game.id()));
                }));
    }

    private void claim(Batch batch, String player, StoredCareer guest) {
        if (guest.claimedBy() != null) {
            return;
        }
        kinds.all().forEach(kind -> batch.delete(kind.tallies(), guest.id()));
        batch.put(StoredCareer.SHELF, guest.id(), guest.handedTo(player));
        if (guest.gamesStarted() > 0) {
            change(batch, player, career -> merge(batch, career, guest));
            StoredCareer.GAMES.delete(batch, guest.id(), guest.games());
        }
    }

    private StoredCareer merge(Batch batch, StoredCareer career, StoredCareer guest) {
        var ids = new ArrayList<>(career.gamesIn(batch));
        ids.addAll(guest.gamesIn(batch));
        var byPosition = new TreeMap<Long, String>();
        for (GameProjection<?, ?> kind : kinds.all()) {
            batch.scan(
                    kind.games(),
                    GameKinds.only(kind, ids),
                    games -> games.forEach((id, game) -> byPosition.put(game.position(), id)));
        }
        StoredCareer merged = career.withGames(
                StoredCareer.GAMES.replace(batch, career.id(), career.games(), List.copyOf(byPosition.values())));
        kinds.all().forEach(kind -> refold(batch, kind, merged));
        return merged;
    }

    private void erase(Batch batch, StoredCareer career) {
        BoardWriter.replace(batch, rows(batch, kinds.all(), career), List.of());
        releaseName(batch, career);
        for (GameProjection<?, ?> kind : kinds.all()) {
            GameKinds.only(kind, career.gamesIn(batch)).forEach(game -> batch.delete(kind.games(), game));
            batch.delete(kind.tallies(), career.id());
        }
        StoredCareer.GAMES.delete(batch, career.id(), career.games());
        batch.delete(StoredCareer.SHELF, career.id());
    }

    /** Changes a career, and with it whichever board rows come out differently. */
    private void change(Batch batch, String player, UnaryOperator<StoredCareer> change) {
        change(batch, kinds.all(), player, change);
    }

    /** @param touched the kinds of game whose rows it can change */
    private static void change(
            Batch batch, List<GameProjection<?, ?>> touched, String player, UnaryOperator<StoredCareer> change) {
        StoredCareer before = StoredCareer.of(batch, player);
        List<BoardRow> rowsBefore = rows(batch, touched, before);
        StoredCareer after = change.apply(before);
        batch.put(StoredCareer.SHELF, after.id(), after);
        BoardWriter.replace(batch, rowsBefore, rows(batch, touched, after));
    }

    private static <D, T> StoredCareer refold(Batch batch, GameProjection<D, T> kind, StoredCareer career) {
        batch.put(kind.tallies(), career.id(), kind.empty());
        batch.scan(
                kind.games(),
                GameKinds.only(kind, career.gamesIn(batch)),
                games -> batch.put(
                        kind.tallies(), career.id(), kind.fold(kind.tally(batch, career.id()), games.values())));
        return career;
    }

    private static List<BoardRow> rows(Batch batch, List<GameProjection<?, ?>> kinds, StoredCareer career) {
        String name = career.name();
        if (name == null || career.suspended()) {
            return List.of();
        }
        return kinds.stream().flatMap(kind -> rows(batch, kind, career, name)).toList();
    }

    private static <T> Stream<BoardRow> rows(Batch batch, GameProjection<?, T> kind, StoredCareer career, String name) {
        T tally = kind.tally(batch, career.id());
        return kind.scores(tally).stream()
                .map(score -> new BoardRow(
                        career.id(), name, NameKey.of(name), career.registered(), score, kind.slices(tally, score)));
    }

    private static StoredCareer name(Batch batch, StoredCareer career, String name) {
        releaseName(batch, career);
        batch.put(StoredCareer.NAMES, NameKey.of(name), career.id());
        return career.withName(name);
    }

    private static void releaseName(Batch batch, StoredCareer career) {
        if (career.name() != null) {
            batch.delete(StoredCareer.NAMES, NameKey.of(career.name()));
        }
    }
}
