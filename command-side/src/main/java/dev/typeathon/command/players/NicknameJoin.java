package dev.typeathon.command.players;

import dev.typeathon.command.Command;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.events.StreamIds;
import java.util.List;
import java.util.function.Function;

/** Joining by a nickname alone. The account has no password, and lasts as long as its browser's login. */
public final class NicknameJoin {
    private final Commands commands;
    private final Accounts accounts;

    public NicknameJoin(Commands commands, Accounts accounts) {
        this.commands = commands;
        this.accounts = accounts;
    }

    /** Refuses a contest or a tournament that offers nicknames on a private site. */
    public static void mustSuitSite(boolean offered, boolean membersOnly) {
        if (offered && membersOnly) {
            throw new Refusal("This site is private, so nobody can join with a nickname alone.");
        }
    }

    /**
     * Makes the account and joins in one commit, so that a refusal or a crash leaves neither.
     *
     * @param joinOf the command that joins, given the new player's id
     */
    public Account join(String nickname, Function<String, ? extends Command<?>> joinOf) {
        String player = StreamIds.random(StreamIds.PLAYER);
        commands.sendTogether(List.of(new Register(player, new PlayerName(nickname), ""), joinOf.apply(player)));
        return accounts.withId(player).orElseThrow();
    }
}
