package dev.typeathon.command.fairplay;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.typing.Playing;
import dev.typeathon.events.reviews.ReviewEvent.Accepted;
import dev.typeathon.events.reviews.ReviewEvent.Restored;
import dev.typeathon.events.reviews.ReviewEvent.Voided;
import dev.typeathon.events.reviews.ReviewStatus;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.FixtureConfiguration;
import org.junit.jupiter.api.Test;

class ReviewTest {

    private final FixtureConfiguration<Review> fixture = new AggregateTestFixture<>(Review.class);

    private static ReviewGame decide(ReviewStatus atEnd, Verdict verdict) {
        return new ReviewGame("r-t-game", "t-game", "p-ann", atEnd, verdict, "p-org", " Seen it. ");
    }

    @Test
    void aFlaggedGameCanBeAccepted() {
        fixture.givenNoPriorActivity()
                .when(decide(ReviewStatus.PENDING, Verdict.ACCEPT))
                .expectEvents(new Accepted("t-game", "p-ann", "p-org", "Seen it."));
    }

    @Test
    void anyGameCanBeVoided() {
        fixture.givenNoPriorActivity()
                .when(decide(ReviewStatus.CLEAR, Verdict.VOID))
                .expectEvents(new Voided("t-game", "p-ann", "p-org", "Seen it."));
    }

    @Test
    void aVoidedGameCanBeRestored() {
        fixture.givenCommands(decide(ReviewStatus.PENDING, Verdict.VOID))
                .when(decide(ReviewStatus.PENDING, Verdict.RESTORE))
                .expectEvents(new Restored("t-game", "p-ann", "p-org", "Seen it."));
    }

    @Test
    void anOrganiserWhoComesSecondIsToldOfTheFirstDecision() {
        fixture.givenCommands(decide(ReviewStatus.PENDING, Verdict.VOID))
                .when(decide(ReviewStatus.PENDING, Verdict.ACCEPT))
                .expectExceptionMessage("There is nothing to accept: this game is voided.");
    }

    @Test
    void aDecisionNeedsAFinishedGameAndAReason() {
        assertThatThrownBy(
                        () -> ReviewGame.of(Playing.play("go").keys("g").stream(), Verdict.VOID, "p-org", "Why not."))
                .hasMessageContaining("finished");
        assertThatThrownBy(() -> ReviewGame.of(Playing.play("go").keys("go").stream(), Verdict.VOID, "p-org", " "))
                .hasMessageContaining("reason");
    }
}
