package dev.typeathon.command.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.typeathon.command.Command;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Admission;
import dev.typeathon.command.contests.ContestCommand.AdmitToNext;
import dev.typeathon.command.contests.ContestCommand.Join;
import dev.typeathon.command.contests.ContestCommand.JoinByNickname;
import dev.typeathon.command.contests.RaceCommand.JoinAsGuest;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.NameGuest;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.events.StreamIds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What players do with contests: join one, and begin its attempts. */
public final class ContestEntry {
    /** @param begun false if the attempt was under way already, as in another tab */
    public record Seat(String game, @JsonIgnore boolean begun) {}

    private final Commands commands;
    private final NicknameJoin nicknames;
    private final boolean membersOnly;

    /** @param membersOnly whether the site is private */
    public ContestEntry(Commands commands, NicknameJoin nicknames, boolean membersOnly) {
        this.commands = commands;
        this.nicknames = nicknames;
        this.membersOnly = membersOnly;
    }

    public void join(String contest, String player) {
        commands.send(new Join(contest, player));
    }

    /**
     * Joins a player, or else a guest, whom only a race among friends takes.
     *
     * @param nickname a guest's, if they give one. It makes no account, and reserves nothing.
     */
    public void join(String contest, String playerOrGuest, @Nullable String nickname) {
        if (StreamIds.prefixOf(playerOrGuest).equals(StreamIds.GUEST)) {
            commands.sendTogether(List.of(
                    new NameGuest(playerOrGuest, nickname == null ? null : new PlayerName(nickname)),
                    new JoinAsGuest(contest, playerOrGuest)));
        } else {
            join(contest, playerOrGuest);
        }
    }

    /** Makes an account without a password, if and only if it joins. */
    public Account joinAs(String contest, String nickname) {
        if (membersOnly) {
            throw ContestRules.noNicknames();
        }
        return nicknames.join(nickname, player -> new JoinByNickname(contest, player));
    }

    /** Begins the player's next attempt, unless they are in the middle of one. */
    public Seat begin(String contest, String player) {
        Admission admission = commands.send(new AdmitToNext(contest, player));
        return new Seat(admission.game(), admission.start() != null && started(admission.start()));
    }

    private boolean started(Command<Void> start) {
        try {
            commands.send(start);
            return true;
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
            return false;
        }
    }
}
