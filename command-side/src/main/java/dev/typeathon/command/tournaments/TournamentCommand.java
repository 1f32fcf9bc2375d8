package dev.typeathon.command.tournaments;

import dev.typeathon.command.Command;
import dev.typeathon.command.LeadingCommand;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.tournaments.TournamentIds;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What can be asked of a tournament. An author is an organiser's id, or {@code operator}. */
interface TournamentCommand {
    /** @param classes those whose names are among the plan's teams, and that are those teams */
    record Create(String code, TournamentPlan plan, List<SchoolClass> classes, String author) implements Command<Void> {
        @Override
        public String stream() {
            return TournamentIds.ofCode(code);
        }
    }

    /**
     * @param team none to keep the one that they have, or else for their class's or no team
     * @param classes the ids of those that the player is a pupil of
     */
    record Join(
            @Override String stream,
            String player,
            @Nullable String team,
            Set<String> classes,
            boolean byNickname) implements LeadingCommand {}

    record Remove(@Override String stream, String player, String author) implements LeadingCommand {}

    /** Changes nothing. Its reply is the ids of the contests whose results a stage needs in order to open. */
    record FindPrerequisites(@Override String stream, int stage) implements Command<List<String>> {}

    /** @param pack in place of the one that the stage was laid out with */
    record OpenStage(
            @Override String stream, int stage, @Nullable String pack, String author) implements LeadingCommand {}

    /** Has the tournament record what follows from these stages' results and these players' accounts, as they are now. */
    record TakeIn(@Override String stream, Set<Integer> stages, Set<String> players) implements LeadingCommand {}

    record Hide(@Override String stream, boolean hidden, String author) implements Command<Void> {}

    record Reveal(@Override String stream, int rank, String author) implements Command<Void> {}
}
