package dev.typeathon.query.tournaments;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.ContestEvent.Renamed;
import dev.typeathon.events.contests.ContestEvent.Reopened;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import dev.typeathon.events.tournaments.TournamentEvent.PointsAwarded;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked;
import dev.typeathon.events.tournaments.TournamentEvent.StageReopened;
import dev.typeathon.events.tournaments.TournamentEvent.TableHidden;
import dev.typeathon.events.tournaments.TournamentEvent.TableRevealed;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who stands on the podium of each contest and tournament. Races among friends have none. */
public final class Podiums implements Projection {
    private static final int PLACES = 3;
    private static final int MOST_REACHED = 1_000;
    private static final Shelf<Heading> HEADINGS = Shelf.of("podium-headings", Heading.class);
    private static final Shelf<Steps> STEPS = Shelf.of("podiums", Steps.class);
    private static final Shelf<Reached> REACHED = Shelf.of("podiums-by-player", Reached.class);

    /** @param stages none in a contest */
    record Heading(
            String code, String name, int stages, @Nullable String stageOf) {}

    /** @param revealedFrom the best place that everyone may see */
    record Steps(
            List<String> players,
            boolean decided,
            int revealedFrom,
            @Nullable Instant at) {
        static final Steps EMPTY = new Steps(List.of(), false, 1, null);

        Steps holding(Stream<String> ranked) {
            return new Steps(ranked.limit(PLACES).toList(), decided, revealedFrom, at);
        }

        Steps decidedAt(Instant time) {
            return new Steps(players, true, revealedFrom, at == null ? time : at);
        }

        Steps undecided() {
            return new Steps(players, false, revealedFrom, at);
        }

        Steps revealing(int rank) {
            return new Steps(players, decided, rank, at);
        }
    }

    /** The ids of the latest contests and tournaments in whose best three a player is. */
    record Reached(List<String> streams) {}

    /** The latest first. What a hidden table has not revealed is left out, whoever asks. */
    public static List<Podium> of(String player, Documents documents) {
        List<String> streams = reachedBy(player, documents);
        Map<String, Heading> headings = documents.find(HEADINGS, streams);
        var podiums = new ArrayList<Podium>();
        documents.find(STEPS, streams).forEach((stream, steps) -> {
            Heading heading = headings.get(stream);
            int place = steps.players().indexOf(player) + 1;
            if (heading != null && steps.decided() && steps.at() != null && place >= steps.revealedFrom()) {
                podiums.add(new Podium(
                        heading.code(), heading.name(), heading.stages() > 0, heading.stageOf(), place, steps.at()));
            }
        });
        podiums.sort(Comparator.comparing(Podium::at).reversed());
        return podiums;
    }

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(HEADINGS, STEPS, REACHED);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        String stream = logged.stream();
        DomainEvent event = logged.event();
        if (event instanceof Terms terms) {
            batch.put(HEADINGS, stream, new Heading(terms.code(), terms.name(), 0, null));
        } else if (event instanceof Created terms) {
            batch.put(
                    HEADINGS,
                    stream,
                    new Heading(terms.code(), terms.name(), terms.stages().size(), null));
        } else if (event instanceof Erased erased) {
            batch.delete(REACHED, erased.player());
        } else if (event instanceof ContestEvent || event instanceof TournamentEvent) {
            batch.find(HEADINGS, stream).ifPresent(heading -> follow(logged, heading, batch));
        }
    }

    private static void follow(LoggedEvent logged, Heading heading, Batch batch) {
        String stream = logged.stream();
        DomainEvent event = logged.event();
        if (event instanceof RaceHosted || event instanceof Cancelled) {
            change(stream, steps -> Steps.EMPTY, batch);
            batch.delete(STEPS, stream);
            batch.delete(HEADINGS, stream);
        } else if (event instanceof Renamed renamed) {
            batch.put(HEADINGS, stream, new Heading(heading.code(), renamed.name(), 0, heading.stageOf()));
        } else if (event instanceof Staged staged) {
            batch.find(HEADINGS, TournamentIds.ofCode(staged.tournament()))
                    .ifPresent(whole ->
                            batch.put(HEADINGS, stream, new Heading(heading.code(), heading.name(), 0, whole.name())));
        } else if (event instanceof Decided decided) {
            change(
                    stream,
                    steps -> steps.holding(decided.places().stream().map(AttemptId::player))
                            .decidedAt(logged.time()),
                    batch);
        } else if (event instanceof Ranked ranked) {
            change(stream, steps -> steps.holding(ranked.players().stream().map(Ranked.PlayerTotal::player)), batch);
        } else if (event instanceof PointsAwarded points && points.stage() == heading.stages()) {
            change(stream, steps -> steps.decidedAt(logged.time()), batch);
        } else if (event instanceof Reopened
                || (event instanceof StageReopened reopened && reopened.stage() == heading.stages())) {
            change(stream, Steps::undecided, batch);
        } else if (event instanceof TableHidden) {
            change(stream, steps -> steps.revealing(PLACES + 1), batch);
        } else if (event instanceof TableRevealed revealed) {
            change(stream, steps -> steps.revealing(revealed.rank()), batch);
        }
    }

    private static void change(String stream, UnaryOperator<Steps> change, Batch batch) {
        Steps before = batch.find(STEPS, stream).orElse(Steps.EMPTY);
        Steps after = change.apply(before);
        batch.put(STEPS, stream, after);
        Stream.concat(before.players().stream(), after.players().stream())
                .distinct()
                .forEach(player -> {
                    var streams = new LinkedHashSet<>(reachedBy(player, batch));
                    if (after.players().contains(player) ? streams.add(stream) : streams.remove(stream)) {
                        batch.put(
                                REACHED,
                                player,
                                new Reached(streams.stream()
                                        .skip(Math.max(0, streams.size() - MOST_REACHED))
                                        .toList()));
                    }
                });
    }

    private static List<String> reachedBy(String player, Documents documents) {
        return documents.find(REACHED, player).map(Reached::streams).orElse(List.of());
    }
}
