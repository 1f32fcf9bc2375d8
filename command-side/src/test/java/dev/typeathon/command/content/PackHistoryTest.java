package dev.typeathon.command.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.PackCommand.Publish;
import dev.typeathon.command.content.PackCommand.Retire;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.command.content.reading.Uploads;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackEvent.Retired;
import dev.typeathon.events.content.PackEvent.WordsAdded;
import dev.typeathon.events.content.PackKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PackHistoryTest {
    private static final WordsAdded WORDS = new WordsAdded(List.of("uno", "dos"));
    private static final Published PUBLISHED = new Published(PackKind.WORDS, "Spanish", 2, null, null, "p-1");
    private static final Retired RETIRED = new Retired(PackKind.WORDS, "Spanish", "p-2");
    private static final Media DOT = new Media("0".repeat(64), "image/png");
    private static final MediaFile FILE = new MediaFile(DOT, new byte[1]);
    private static final Publish PUBLISH =
            new Publish(PackKind.WORDS, "SPANISH", List.of(WORDS, PUBLISHED), List.of(FILE));
    private static final Retire RETIRE = new Retire(PackKind.WORDS, "spanish", "p-2");

    private final AggregateTestFixture<PackHistory> fixture = new AggregateTestFixture<>(PackHistory.class);
    private final List<MediaFile> kept = new ArrayList<>();

    @BeforeEach
    void supplyAStore() {
        fixture.registerInjectableResource(new PackStore() {
            @Override
            public List<LoggedEvent> changesAfter(long position) {
                return List.of();
            }

            @Override
            public Optional<MediaFile> media(String hash) {
                return Optional.empty();
            }

            @Override
            public void keepWithCommand(List<MediaFile> files) {
                kept.addAll(files);
            }
        });
    }

    @Test
    void aNameThatIsOnOfferCannotBePublishedAgain() {
        fixture.given(WORDS, PUBLISHED)
                .when(PUBLISH)
                .expectException(Refusal.class)
                .expectNoEvents();

        assertThat(kept).isEmpty();
    }

    @Test
    void aRetiredNameIsFree() {
        fixture.given(WORDS, PUBLISHED, RETIRED).when(PUBLISH).expectEvents(WORDS, PUBLISHED);

        assertThat(kept).containsExactly(FILE);
    }

    @Test
    void aPackIsRetiredUnderItsOwnSpelling() {
        fixture.given(WORDS, PUBLISHED).when(RETIRE).expectEvents(RETIRED);
    }

    @Test
    void aPackIsRetiredOnlyOnce() {
        fixture.given(WORDS, PUBLISHED, RETIRED).when(RETIRE).expectException(Refusal.class);
    }

    @Test
    void aLargePackIsSplitIntoEventsThatKafkaTakesAndComesBackWhole() {
        Draft draft = Uploads.questions(IntStream.range(0, 2_000)
                .mapToObj(number -> number + "猫".repeat(300) + "\t猫\n")
                .collect(Collectors.joining()));

        List<PackEvent> events = Edition.events(new PackName("Cats"), draft, new Host(DOT, DOT, DOT), DOT, "p-1");

        assertThat(events)
                .allSatisfy(event ->
                        assertThat(Uploads.utf8(EventJson.write(event)).length).isLessThan(500_000));
        assertThat(((QuestionPack) Contents.of(events).pack()).questions())
                .hasSize(2_000)
                .isEqualTo(draft.questions());
    }
}
