package dev.typeathon.command.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
}
