package dev.typeathon.command.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.Plan;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.tournaments.Stage;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A stage's contest. It was tried out when the tournament was laid out, so only its pack can fail it now.
 *
 * @param pack in place of the one that it was laid out with
 */
record StagePlan(int number, Stage stage, @Nullable String pack) implements Plan {
    /** A nickname joins the tournament, and never a stage. */
    @Override
    public boolean nicknames() {
        return false;
    }

    @Override
    public List<? extends DomainEvent> opening(
            String code, String author, Library library, RandomGenerator random, Instant now) {
        Format format = pack == null ? stage.format() : stage.format().withPack(pack);
        try {
            return Plan.of(stage.name(), format, null, nicknames()).opening(code, author, library, random, now);
        } catch (Refusal refusal) {
            String cause = "Stage %d (%s) cannot open. ".formatted(number, stage.name());
            String cure = refusal.kind() == Refusal.Kind.UNKNOWN ? " Publish its pack again" : " Edit its pack";
            throw new Refusal(
                            pack == null ? Refusal.Kind.CONFLICT : Refusal.Kind.INVALID,
                            cause + refusal.getMessage() + cure + ", or send another \"pack\".")
                    .onPage(cause + refusal.onPage() + cure + ".");
        }
    }
}
