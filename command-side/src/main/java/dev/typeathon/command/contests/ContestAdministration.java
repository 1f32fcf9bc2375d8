package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.contests.ContestCommand.Cancel;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.DecideLateResult;
import dev.typeathon.command.contests.ContestCommand.Grant;
import dev.typeathon.command.contests.ContestCommand.RemovePlayer;
import dev.typeathon.command.contests.ContestCommand.Rename;
import dev.typeathon.command.contests.ContestCommand.SetUp;
import dev.typeathon.command.contests.ContestCommand.Settle;
import dev.typeathon.command.contests.ContestCommand.StartRound;
import dev.typeathon.command.contests.ContestCommand.StopRound;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.Staff;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What organisers and teachers do with contests, and a host with their race. An author is a player's id, or {@code operator}. */
public final class ContestAdministration {
    private final Commands commands;
    private final Accounts accounts;
    private final RandomGenerator random;
    private final boolean membersOnly;

    /** @param membersOnly whether the site is private */
    public ContestAdministration(Commands commands, Accounts accounts, RandomGenerator random, boolean membersOnly) {
        this.commands = commands;
        this.accounts = accounts;
        this.random = random;
        this.membersOnly = membersOnly;
    }

    /** Returns its code. */
    public String create(Plan plan, String author) {
        NicknameJoin.mustSuitSite(plan.nicknames(), membersOnly);
        String code = JoinCodes.draw(random);
        commands.send(new SetUp(code, plan, author));
        return code;
    }

    /** The same for an organiser or a teacher, who has fewer packs to choose from. */
    public String hold(Plan plan, Staff staff) {
        return create(!staff.organiser() && plan instanceof QuizPlan quiz ? new TeachersQuiz(quiz) : plan, staff.id());
    }

    public void startRound(String contest, String author) {
        commands.send(new StartRound(contest, ContestCommand.WHICHEVER, author));
    }

    /** @param round none for the latest */
    public void stopRound(String contest, @Nullable Integer round, String author) {
        commands.send(new StopRound(contest, Objects.requireNonNullElse(round, ContestCommand.WHICHEVER), author));
        settle(contest);
    }

    public void close(String contest, String author) {
        commands.send(new Close(contest, author));
        settle(contest);
    }

    public void cancel(String contest, String author) {
        commands.send(new Cancel(contest, author));
        settle(contest);
    }

    public void rename(String contest, String name, String author) {
        commands.send(new Rename(contest, name, author));
    }

    public void grant(String contest, String name, String author) {
        commands.send(new Grant(contest, accounts.idOf(name), author));
    }

    public void remove(String contest, String name, String author) {
        remove(contest, name, Map.of(), author);
    }

    /** @param guests the ids of the contest's guests, by the names that it shows for them */
    public void remove(String contest, String name, Map<String, String> guests, String author) {
        commands.send(new RemovePlayer(
                contest, Objects.requireNonNullElseGet(guests.get(name), () -> accounts.idOf(name)), author));
    }

    public void decideLateResult(String contest, String game, boolean counts, String reason, String author) {
        commands.send(new DecideLateResult(contest, game, counts, author, reason));
    }

    /** So that the result is there with the reply. After a crash, {@link SettleContests} does the same. */
    private void settle(String contest) {
        commands.send(new Settle(contest, Set.of()));
    }
}
