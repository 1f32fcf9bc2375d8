package dev.typeathon.ui.contests;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Admit;
import dev.typeathon.command.contests.ContestCommand.Join;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Turn;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.players.Door;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Lets players into a contest, and into its attempts. */
@Component
class Entrance {
    /** @param begun false if the attempt was under way already, as in another tab */
    record Seat(String game, @JsonIgnore boolean begun) {}

    private final Commands commands;
    private final Contests contests;
    private final Door door;
    private final Site site;

    Entrance(Commands commands, Contests contests, Door door, Site site) {
        this.commands = commands;
        this.contests = contests;
        this.door = door;
        this.site = site;
    }

    void join(String code, String player) {
        commands.send(new Join(contests.idOf(code), player));
    }

    boolean takesNicknames(ContestState state) {
        return state.terms().nicknames() && !site.membersOnly() && !state.shut();
    }

    /** Makes an account without a password, and logs the current view's browser in to it. */
    void joinAs(String code, String nickname) {
        if (!contests.read(code, this::takesNicknames)) {
            throw Refusal.forbidden("This contest cannot be joined with a nickname.");
        }
        Account account = door.open(new PlayerName(nickname), "");
        join(code, account.id());
        door.enter(account, Contests.pathOf(code));
    }

    /** Begins the player's next attempt, unless they are in the middle of one. */
    Seat begin(String code, String player) {
        Turn turn = contests.read(code, state -> turnOf(player, state));
        if (turn.game() != null) {
            return new Seat(turn.game(), false);
        }
        StartTyping start = commands.send(new Admit(contests.idOf(code), player, Objects.requireNonNull(turn.next())));
        try {
            commands.send(start);
            return new Seat(start.stream(), true);
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
            return new Seat(start.stream(), false);
        }
    }

    private static Turn turnOf(String player, ContestState state) {
        Turn turn = state.turnOf(player).orElseThrow(() -> Refusal.forbidden("Join this contest first."));
        if (turn.game() != null || turn.next() != null) {
            return turn;
        }
        if (state.shut()) {
            throw Refusal.conflict("This contest has closed.");
        }
        if (turn.attemptsLeft() == 0) {
            throw Refusal.conflict("You have no attempt left. An organiser can grant another.");
        }
        throw Refusal.conflict(
                state.terms().window() == null
                        ? "Your next round has not been started yet."
                        : "This contest has not opened yet.");
    }
}
