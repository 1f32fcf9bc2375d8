package dev.typeathon.command.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.events.content.PackKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final Contents quiz = new Desk(
                    PackKind.QUESTIONS,
                    List.of(
                            Desk.typed("Où est l’Élysée ?", "Paris"),
                            Desk.clicked("Which city is in Poland?", "Łódź", "São Paulo"),
                            Desk.typed("Ποιος έγραψε την Οδύσσεια;", "Όμηρος", "Große Frage")))
            .pack;

    @Test
    void isBlindToCaseAndAccentsInQuestionsAnswersAndChoices() {
        assertThat(ids("L'ELYSEE", quiz)).containsExactly(1);
        assertThat(ids("lodz", quiz)).containsExactly(2);
        assertThat(ids("sao", quiz)).containsExactly(2);
        assertThat(ids("ΟΔΥΣ grosse", quiz)).containsExactly(3);
        assertThat(ids("PÁRIS", quiz)).containsExactly(1);
    }

    @Test
    void needsEveryWordAndTakesNoneAsAPattern() {
        assertThat(ids("paris poland", quiz)).isEmpty();
        assertThat(ids(".*", quiz)).isEmpty();
        assertThat(ids(" ", quiz)).containsExactly(1, 2, 3);
    }

    @Test
    void putsTheVeryWordFirst() {
        assertThat(ids("a", new Desk(PackKind.WORDS, Desk.words("cat dog à hat")).pack))
                .containsExactly(3, 1, 4);
    }

    private static List<Integer> ids(String search, Contents pack) {
        return new Search(search).in(pack).stream().map(Entry::id).toList();
    }
}
