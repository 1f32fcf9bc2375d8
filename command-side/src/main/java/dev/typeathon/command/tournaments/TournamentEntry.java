package dev.typeathon.command.tournaments;

import dev.typeathon.command.Commands;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.tournaments.TournamentCommand.Join;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joining a tournament, which is named by id. The same commit joins the open stage, if that admits the player. */
public final class TournamentEntry {
    private final Commands commands;
    private final NicknameJoin nicknames;
    private final boolean membersOnly;

    /** @param membersOnly whether the site is private */
    public TournamentEntry(Commands commands, NicknameJoin nicknames, boolean membersOnly) {
        this.commands = commands;
        this.nicknames = nicknames;
        this.membersOnly = membersOnly;
    }

    /** @param team none to have no team, or to keep the one that they have */
    public void join(String tournament, String player, @Nullable String team) {
        commands.sendTogether(List.of(new Join(tournament, player, team, false)));
    }

    /** Makes an account without a password, if and only if it joins. */
    public Account joinAs(String tournament, String nickname, @Nullable String team) {
        if (membersOnly) {
            throw TournamentRules.noNicknames();
        }
        return nicknames.join(nickname, player -> new Join(tournament, player, team, true));
    }
}
