package dev.typeathon.ui.tournaments;

import dev.typeathon.command.players.Account;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.query.tournaments.Member;
import dev.typeathon.query.tournaments.Table;
import dev.typeathon.query.tournaments.TournamentPhase;
import dev.typeathon.query.tournaments.TournamentState;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament, as one caller may see it.
 *
 * @param stage the latest that was opened, or 0
 * @param classTeams those of the teams that are classes
 * @param joined the latest to join, the last of them last
 * @param you none unless the caller is in it
 * @param removed true if an organiser has removed the caller, and otherwise left out
 */
record TournamentOverview(
        String code,
        String name,
        TournamentPhase phase,
        int stage,
        List<StageLine> stages,
        String url,
        List<String> teams,
        List<String> classTeams,
        boolean nicknames,
        int players,
        List<Member> joined,
        boolean hidden,
        long revision,
        @Nullable Participation you,
        @Nullable Boolean removed) {
    private static final int LATEST_SHOWN = 60;

    /** @param contest its code, once it is open */
    record StageLine(
            String name,
            String game,
            @Nullable String contest,
            @Nullable Admit admit) {}

    /**
     * @param admitted to the latest stage
     * @param points none while the caller's row is hidden
     * @param rank none while it is hidden, and until they have points
     */
    record Participation(
            @Nullable String team,
            boolean admitted,
            @Nullable Integer points,
            @Nullable Integer rank) {}

    static TournamentOverview of(TournamentState state, Caller caller, Site site) {
        List<Member> members = state.members();
        Optional<String> player = caller.account().map(Account::id);
        return new TournamentOverview(
                state.code(),
                state.name(),
                state.phase(),
                state.stage(),
                IntStream.rangeClosed(1, state.stages().size())
                        .mapToObj(number -> line(state, number))
                        .toList(),
                site.url() + Tournaments.pathOf(state.code()),
                state.teams(),
                state.classTeams(),
                state.nicknames(),
                members.size(),
                members.subList(Math.max(0, members.size() - LATEST_SHOWN), members.size()),
                state.hidden(),
                state.revision(),
                player.flatMap(state::member)
                        .map(member -> participation(state, member, caller))
                        .orElse(null),
                player.filter(state::isRemoved).isPresent() ? true : null);
    }

    private static StageLine line(TournamentState state, int number) {
        Stage stage = state.stages().get(number - 1);
        return new StageLine(
                stage.name(),
                stage.format().game().label(),
                state.contestOf(number).orElse(null),
                stage.admit());
    }

    private static Participation participation(TournamentState state, Member member, Caller caller) {
        Optional<Table.Row> row = state.table(caller.organiser()).rowOf(member.player());
        return new Participation(
                member.team(),
                state.admitted(member.player()),
                row.map(Table.Row::points).orElse(null),
                row.filter(Table.Row::placed).map(Table.Row::rank).orElse(null));
    }
}
