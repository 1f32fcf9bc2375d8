package dev.typeathon.command.tournaments;

import dev.typeathon.command.Commands;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.tournaments.TournamentCommand.Join;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

    /**
     * @param team none to keep the one that they have, or else for their class's or no team
     * @param classes those that the player is a pupil of
     */
    public void join(String tournament, String player, @Nullable String team, List<SchoolClass> classes) {
        Set<String> ids = classes.stream().map(SchoolClass::id).collect(Collectors.toSet());
        commands.sendTogether(List.of(new Join(tournament, player, team, ids, false)));
    }

    /** Makes an account without a password, if and only if it joins. */
    public Account joinAs(String tournament, String nickname, @Nullable String team) {
        if (membersOnly) {
            throw TournamentRules.noNicknames();
        }
        return nicknames.join(nickname, player -> new Join(tournament, player, team, Set.of(), true));
    }
}
