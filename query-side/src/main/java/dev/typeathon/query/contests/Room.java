package dev.typeathon.query.contests;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.GhostsChosen;
import dev.typeathon.events.contests.ContestEvent.RematchCalled;
import dev.typeathon.events.contests.Judgement;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Score;
import dev.typeathon.query.contests.Ghosts.Ghost;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a race among friends has beyond any other contest: guests, ghosts, and the races before the latest rematch. */
public final class Room {
    /** As many as a projector shows. Ghosts give way to friends who join. */
    private static final int LANES = 8;

    /** Pages send their keys this often, so ghosts would otherwise seem that far ahead. */
    private static final long KEYS_BEHIND_MILLIS = 500;

    /** @param race its number in the room, from 1 */
    public record EarlierRace(int race, List<Place> places) {}

    public record Place(int rank, String name, double wpm, String game) {}

    private record Placed(AttemptId attempt, double wpm) {}

    private final LiveContest contest;
    private final Ghosts ghosts;
    private final List<List<Placed>> earlier = new ArrayList<>();

    Room(LiveContest contest, EventLog log, Ghosts ghosts) {
        this.contest = contest;
        this.ghosts = ghosts;
    }

    /** The number of the latest race, from 1. */
    public int race() {
        return earlier.size() + 1;
    }

    /** The round with which the latest race begins. */
    public int firstRound() {
        return contest.programme().firstRound();
    }

    /** None once the host is erased. */
    public Optional<String> hostName() {
        return contest.programme()
                .host()
                .flatMap(contest::entrant)
                .map(Entrant::name)
                .filter(name -> !name.isEmpty());
    }

    public int emptyLanes() {
        return Math.max(0, LANES - contest.entrants().size());
    }

    public List<String> ghostNames() {
        return running().map(Ghost::name).toList();
    }

    /** The ids of its guests, by the names that it shows for them. */
    public Map<String, String> guests() {
        return contest.entrants().stream()
                .filter(entrant -> entrant.nickname().isPresent())
                .collect(Collectors.toMap(Entrant::name, Entrant::id));
    }

    /** The id under which a person is in it. A guest who has registered since keeps their lane. */
    public Optional<String> seatOf(Predicate<String> isTheirs) {
        return contest.programme().players().stream().filter(isTheirs).findFirst();
    }

    /** Whether this game of this player was part of a race before the latest rematch. */
    public boolean isEarlier(String game, String player) {
        return contest.programme().attemptsOf(player).stream()
                .noneMatch(number -> new AttemptId(player, number)
                        .gameIn(contest.id(), GameKind.TYPING)
                        .equals(game));
    }

    /** The latest first, without those who have left the room. */
    public List<EarlierRace> earlierRaces() {
        Map<String, String> names = contest.entrants().stream().collect(Collectors.toMap(Entrant::id, Entrant::name));
        var races = new ArrayList<EarlierRace>();
        for (int race = earlier.size(); race > 0; race--) {
            var places = new ArrayList<Place>();
            for (Placed placed : earlier.get(race - 1)) {
                String name = names.get(placed.attempt().player());
                if (name != null) {
                    places.add(new Place(
                            places.size() + 1,
                            name,
                            placed.wpm(),
                            placed.attempt().gameIn(contest.id(), GameKind.TYPING)));
                }
            }
            races.add(new EarlierRace(race, places));
        }
        return races;
    }

    /** Takes any event of the log. */
    void take(LoggedEvent logged) {
        ghosts.take(logged);
    }

    /** Takes an event of the contest, before its results do. */
    void evolve(ContestEvent event) {
        Results results = contest.results();
        if (event instanceof GhostsChosen chosen) {
            ghosts.choose(chosen.games());
        } else if (event instanceof RematchCalled) {
            earlier.add(results.places().stream()
                    .map(place -> new Placed(
                            place,
                            ((Score) results.judgement(place)
                                            .map(Judgement::score)
                                            .orElseThrow())
                                    .wpm()))
                    .toList());
        }
    }

    /** Gives each guest a name that nobody else in the room has. */
    static void nameGuests(Collection<Entrant> inOrderOfJoining) {
        var names = new Namesakes();
        for (Entrant entrant : inOrderOfJoining) {
            entrant.nickname()
                    .ifPresent(nickname ->
                            entrant.call(names.next(nickname.isEmpty() ? "A guest" : nickname + " (guest)")));
        }
    }

    /**
     * Puts each ghost before the first lane that is slower, or that does not count. The players keep their order.
     *
     * @param clock the time of the round, while it is run
     */
    Race withGhosts(Race race, Optional<Long> clock, boolean forReplay) {
        boolean ended = contest.results().endOf(race.round()).isPresent();
        long millis = ended ? Long.MAX_VALUE : clock.orElse(0L) - KEYS_BEHIND_MILLIS;
        var lanes = new ArrayList<>(race.lanes());
        for (Ghost ghost : running().toList()) {
            Lane lane = ghost.pace().lane(ghost.name(), race, millis, forReplay);
            int at = 0;
            while (at < lanes.size() && staysAhead(lanes.get(at), lane)) {
                at++;
            }
            lanes.add(at, lane);
        }
        return new Race(race.round(), race.seconds(), race.characters(), lanes);
    }

    /** Until it is home, a player's speed is that of their last whole second, so the distance says more. */
    private static boolean staysAhead(Lane lane, Lane ghost) {
        if (lane.outcome() == Outcome.RUNNING) {
            return lane.characters() >= ghost.characters();
        }
        return lane.outcome() == Outcome.COUNTED && lane.wpm() >= ghost.wpm();
    }

    private Stream<Ghost> running() {
        return ghosts.all().stream().limit(emptyLanes());
    }
}
