package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import java.util.List;

/** A roll that lists nobody, and counts the passes that finished erasures. */
final class MemoryRoll implements Roll {
    int passes;
    boolean away;

    @Override
    public List<Account> matching(String text, int offset, int limit) {
        return List.of();
    }

    @Override
    public List<String> streamsOf(Actor player) {
        return List.of();
    }

    @Override
    public void finishErasures() {
        if (away) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "The store is away.");
        }
        passes++;
    }
}
