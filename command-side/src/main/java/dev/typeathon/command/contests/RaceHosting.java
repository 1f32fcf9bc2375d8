package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.SetUp;
import dev.typeathon.command.contests.GhostCandidates.Candidate;
import dev.typeathon.command.contests.RaceCommand.CallRematch;
import dev.typeathon.command.contests.RaceCommand.ChooseGhosts;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.contests.Format;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What players do with races among friends, beyond what any contest offers. */
public final class RaceHosting {
    static final int MOST_OPEN = 10;

    private final Commands commands;
    private final RaceIndex index;
    private final GhostCandidates ghosts;
    private final RandomGenerator random;

    /** One host's requests take turns on a node, so that a burst of them cannot pass the limit together. */
    private final List<Object> turns = Stream.generate(Object::new).limit(64).toList();

    public RaceHosting(Commands commands, RaceIndex index, EventLog log, Accounts accounts, RandomGenerator random) {
        this.commands = commands;
        this.index = index;
        this.ghosts = new GhostCandidates(index, log, accounts);
        this.random = random;
    }

    /**
     * Returns its code.
     *
     * @param name none for one that names nobody, since a race's stream outlives its host's erasure
     */
    public String open(@Nullable String name, Format format, String host) {
        RacePlan plan = RacePlan.of(Objects.requireNonNullElse(name, "Race among friends"), format);
        synchronized (turns.get(Math.floorMod(host.hashCode(), turns.size()))) {
            if (index.openRacesOf(host) >= MOST_OPEN) {
                throw Refusal.conflict(
                        "You have %d races open. Use or close one of them: Contests lists them.".formatted(MOST_OPEN));
            }
            String code = JoinCodes.draw(random);
            commands.send(new SetUp(code, plan, host));
            return code;
        }
    }

    public void rematch(String race, String author) {
        commands.send(new CallRematch(race, author));
    }

    public void fillWithGhosts(String race) {
        List<Candidate> candidates = ghosts.latestFirst();
        if (candidates.isEmpty()) {
            throw Refusal.conflict("There is no stored game to make a ghost of. Finish a typing game first.");
        }
        commands.send(new ChooseGhosts(race, candidates));
    }

    public void sendGhostsAway(String race) {
        commands.send(new ChooseGhosts(race, List.of()));
    }
}
