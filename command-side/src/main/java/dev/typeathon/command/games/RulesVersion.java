package dev.typeathon.command.games;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.GameKind;

/** A game is played, replayed and verified by the rules that it was started under, and by no others. */
public final class RulesVersion {

    private RulesVersion() {}

    /** @param newest the version that new games of this kind get; a release keeps all those before it */
    public static void mustBeKnown(GameKind kind, int version, int newest) {
        if (version < 1 || version > newest) {
            throw Refusal.conflict("This release does not know version %d of the %s rules. Its newest is %d."
                    .formatted(version, kind.label(), newest));
        }
    }
}
