package dev.typeathon.query.games;

import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of game joins the read side: a stream becomes a document, a player's documents fold into a tally, and
 * a tally gives scores. All three are pure functions.
 *
 * @param <D> a record of what is worth knowing about one game
 * @param <T> a record of what one player's games add up to
 */
public abstract class GameProjection<D, T> {
    private static final String LIST = "onList";

    private final GameKind kind;
    private final Shelf<Game<D>> games;
    private final Shelf<T> tallies;

    protected GameProjection(GameKind kind, Class<D> detail, Class<T> tally) {
        this.kind = kind;
        this.games = Shelf.<Game<D>>of(kind.label() + "-games", Game.class, detail)
                .indexedBy(LIST, game -> listKey(game.wordList(), game.setAside()));
        this.tallies = Shelf.of(kind.label() + "-tallies", tally);
    }

    /** Reads a whole stream that has ended. Empty for a game that counts nowhere, such as one without a key. */
    protected abstract Optional<D> detail(List<LoggedEvent> stream);

    /** The tally of a player without games. */
    public abstract T empty();

    /** Adds a game that was finished and whose standing counts. Games come in finishing order. */
    protected abstract T add(T tally, Game<D> game);

    /** The player's entries on this kind's boards. */
    public abstract List<Score> scores(T tally);

    /** What is to be ranked in the place of one of those entries, when its board is narrowed to some games. */
    public Slices slices(T tally, Score entry) {
        return Slices.NONE;
    }

    public final GameKind kind() {
        return kind;
    }

    /** Whether the game with this id is of its kind. */
    public final boolean has(String game) {
        return game.startsWith(kind.prefix() + "-");
    }

    /** The last ids of its kind in a career, the latest first. It reads no further back than it must. */
    public final List<String> latestOf(List<String> career, int most) {
        return IntStream.range(0, career.size())
                .mapToObj(back -> career.get(career.size() - 1 - back))
                .filter(this::has)
                .limit(most)
                .toList();
    }

    public final Shelf<Game<D>> games() {
        return games;
    }

    public final Shelf<T> tallies() {
        return tallies;
    }

    public final T tally(Documents documents, String player) {
        return documents.find(tallies, player).orElseGet(this::empty);
    }

    /** The ids of the games on a word list that are set aside, or of those that are not. */
    public final List<String> gamesOn(Batch batch, String wordList, boolean setAside) {
        return batch.idsWhere(games, LIST, listKey(NameKey.of(wordList), setAside));
    }

    private static String listKey(@Nullable String wordList, boolean setAside) {
        return wordList == null ? "" : (setAside ? "aside/" : "counted/") + wordList;
    }

    /** The document for a game's last event. A stream that erasure has removed projects to nothing. */
    public final Optional<Game<D>> project(LoggedEvent end, List<LoggedEvent> stream) {
        if (stream.isEmpty() || !(stream.get(0).event() instanceof GameStarted started)) {
            return Optional.empty();
        }
        String wordList = started.wordList();
        boolean finished = !(end.event() instanceof GameAbandoned);
        return detail(stream)
                .map(detail -> new Game<>(
                        end.stream(),
                        kind,
                        started.player(),
                        end.position(),
                        end.time(),
                        finished,
                        started.contest(),
                        ReviewStatus.CLEAR.after(stream),
                        detail,
                        false,
                        wordList == null ? null : NameKey.of(wordList),
                        false));
    }

    public final T fold(T tally, Collection<Game<D>> more) {
        T sum = tally;
        for (Game<D> game : more) {
            sum = game.counts() ? add(sum, game) : sum;
        }
        return sum;
    }
}
