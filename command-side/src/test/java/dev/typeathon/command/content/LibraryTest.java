package dev.typeathon.command.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    private final Library library = Library.shipped();

    @ParameterizedTest
    @EnumSource
    void everyShippedPackReadsWithoutAProblem(PackKind kind) {
        for (String name : ShippedPacks.names(kind)) {
            Draft draft = ShippedPacks.draft(kind, name);

            assertThat(draft.reading().problems()).as(name).isEmpty();
            assertThat(draft.size()).as(name).isGreaterThanOrEqualTo(30);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"computing", "MUSIC"})
    void aShippedQuizHasEveryWayOfAskingAndItsMedia(String name) {
        QuestionPack pack = library.questions(name);

        assertThat(pack.questions())
                .anyMatch(Question::typed)
                .anyMatch(Question::trueOrFalse)
                .anyMatch(question -> question.media() != null);
        assertThat(pack.host().right()).isNotEqualTo(pack.host().wrong());
        assertThat(library.media(pack.background().hash())).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "dutch,vriend",
        "french,école",
        "german,Straße",
        "italian,città",
        "polish,słońce",
        "portuguese,coração",
        "russian,книга",
        "spanish,niño"
    })
    void aLanguageHasAboutTwoHundredWordsOfLettersAlone(String language, String one) {
        assertThat(library.words(language + "-200").words())
                .contains(one)
                .hasSizeBetween(190, 210)
                .doesNotHaveDuplicates()
                .allMatch(word -> word.matches("\\p{L}+"));
    }

    @Test
    void anOrganisersPackKeepsANameThatALaterReleaseShips() {
        var own = new ArrayList<LoggedEvent>();
        for (PackEvent event :
                Edition.whole(PackKind.WORDS, new PackName("German-200"), Desk.words("eins zwei"), null, null, "p-1")) {
            own.add(new LoggedEvent(
                    own.size() + 1, PackName.streamOf(PackKind.WORDS, "german-200"), own.size(), Instant.EPOCH, event));
        }
        var both = new Library(new OnePack(own), new OnePack(own));

        assertThat(both.words("german-200").words()).containsExactly("eins", "zwei");
        assertThat(both.shippedNamed(PackKind.WORDS, "german-200")).isEmpty();
        assertThat(both.shippedNamed(PackKind.WORDS, "FRENCH-200")).contains("french-200");
        assertThat(both.names(PackKind.WORDS))
                .isEqualTo(both.list(PackKind.WORDS).stream().map(Listing::name).toList());
        assertThat(both.list(PackKind.WORDS))
                .extracting(Listing::name)
                .startsWith("english-200")
                .endsWith("German-200")
                .doesNotContain("german-200");
    }

    @Test
    void noNameMeansTheDefaultAndAnUnknownOneIsRefused() {
        assertThat(library.words(null).name()).isEqualTo("english-200");
        assertThatThrownBy(() -> library.words("../codes/english"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no pack of words");
    }

    @Test
    void aCodesLengthIsCountedInCodePoints() {
        var codes = new Codes("odd", List.of("abc", "𐐨𐐩𐐪", "abcdef"));

        assertThat(codes.ofLength(3)).containsExactly("abc", "𐐨𐐩𐐪");
    }

    /** A store that holds one published pack. */
    private record OnePack(List<LoggedEvent> events) implements EventLog, PackStore {
        @Override
        public List<LoggedEvent> stream(String id) {
            return events;
        }

        @Override
        public List<LoggedEvent> changesAfter(long position) {
            return position < head() ? List.of(events.get(events.size() - 1)) : List.of();
        }

        @Override
        public long head() {
            return events.size();
        }

        @Override
        public List<LoggedEvent> after(long position, int limit) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<LoggedEvent> outcomesBetween(long after, long upTo) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Optional<MediaFile> media(String hash) {
            return Optional.empty();
        }

        @Override
        public void keepWithCommand(List<MediaFile> files) {
            throw new UnsupportedOperationException();
        }
    }
}
