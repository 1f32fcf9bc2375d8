package dev.typeathon.command.tournaments;

import dev.typeathon.command.Commands;
import dev.typeathon.command.contests.ContestCommand.Settle;
import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.tournaments.TournamentCommand.Create;
import dev.typeathon.command.tournaments.TournamentCommand.FindPrerequisites;
import dev.typeathon.command.tournaments.TournamentCommand.Hide;
import dev.typeathon.command.tournaments.TournamentCommand.OpenStage;
import dev.typeathon.command.tournaments.TournamentCommand.Remove;
import dev.typeathon.command.tournaments.TournamentCommand.Reveal;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What organisers do with tournaments, which are named by id. An author is an organiser's id, or {@code operator}. */
public final class TournamentAdministration {
    private final Commands commands;
    private final Accounts accounts;
    private final RandomGenerator random;
    private final boolean membersOnly;

    /** @param membersOnly whether the site is private */
    public TournamentAdministration(Commands commands, Accounts accounts, RandomGenerator random, boolean membersOnly) {
        this.commands = commands;
        this.accounts = accounts;
        this.random = random;
        this.membersOnly = membersOnly;
    }

    /**
     * Returns its code.
     *
     * @param classes those whose names are among the plan's teams, and that are those teams
     */
    public String create(TournamentPlan plan, List<SchoolClass> classes, String author) {
        NicknameJoin.mustSuitSite(plan.nicknames(), membersOnly);
        String code = JoinCodes.drawForTournament(random);
        commands.send(new Create(code, plan, classes, author));
        return code;
    }

    /**
     * Opens a stage, with all whom it admits already joined. Opening it again changes nothing.
     *
     * @param pack in place of the one that the stage was laid out with, which may have been retired since
     */
    public void open(String tournament, int stage, @Nullable String pack, String author) {
        // A game that has just ended, or was just voided, may not have reached its contest yet.
        commands.send(new FindPrerequisites(tournament, stage))
                .forEach(contest -> commands.send(new Settle(contest, null)));
        commands.sendTogether(List.of(new OpenStage(tournament, stage, pack, author)));
    }

    public void remove(String tournament, String name, String author) {
        commands.sendTogether(List.of(new Remove(tournament, accounts.idOf(name), author)));
    }

    public void hide(String tournament, boolean hidden, String author) {
        commands.send(new Hide(tournament, hidden, author));
    }

    /** Reveals a hidden table from this rank down. */
    public void reveal(String tournament, int rank, String author) {
        commands.send(new Reveal(tournament, rank, author));
    }
}
