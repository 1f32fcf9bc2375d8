package dev.typeathon.ui.export;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.query.BadQuery;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @deprecated Use {@link dev.typeathon.query.export.Selection}. */
@Deprecated
public record Selection(Instant since, @Nullable Actor player) {
    public static Selection of(@Nullable String since, @Nullable String name, Accounts accounts) {
        var players = new AccountDirectory(accounts);
        try {
            var moved = dev.typeathon.query.export.Selection.of(since, name, players);
            return new Selection(
                    moved.since(), name == null || moved.owners() == null ? null : players.actorNamed(name.strip()));
        } catch (BadQuery e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    dev.typeathon.query.export.Selection moved() {
        return new dev.typeathon.query.export.Selection(since, player == null ? null : AccountDirectory.idsOf(player));
    }
}
