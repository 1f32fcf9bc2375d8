package dev.typeathon.ui.boards;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.events.GameKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardAddressTest {
    private static final Board TYPING = new Board(GameKind.TYPING, "typing", "Typing", "", "WPM", 1, List.of(), "/")
            .narrowable("", List.of(new Board.Mode("timed-60", "")));
    private static final Board TRIVIA =
            new Board(GameKind.TRIVIA, "trivia", "Trivia", "", "Chips", 0, List.of(), "/trivia");

    @Test
    void anAddressHoldsAllThatThePageShows() {
        var address = new BoardAddress(TYPING, new Filters("timed-60", "cats & dogs", "l-1", true), "Zoë+1=", 2);

        assertThat(read(address.query().getQueryString())).isEqualTo(address);
        assertThat(address.query().getQueryString()).contains("page=3");
    }

    @Test
    void defaultsAreLeftOut() {
        assertThat(new BoardAddress(TRIVIA, Filters.NONE, "", 0).query().getQueryString())
                .isEqualTo("board=trivia");
    }

    @Test
    void aPageThatIsNoNumberIsTheFirst() {
        for (String page : List.of("0", "-1", "two", "99999999999", "")) {
            assertThat(read("page=" + page).page()).as(page).isZero();
        }
    }

    @Test
    void anUnknownBoardIsTheFirst() {
        assertThat(read("board=golf").board()).isEqualTo(TYPING);
    }

    @Test
    void anotherBoardKeepsTheClassAndDropsWhatItLacks() {
        BoardAddress narrowed = read("mode=timed-60&pack=home&class=l-1&week=this");

        assertThat(narrowed.withBoard(TRIVIA).filters()).isEqualTo(Filters.NONE.withGroup("l-1"));
        assertThat(read("mode=golf&week=last").filters()).isEqualTo(Filters.NONE);
    }

    @Test
    void aLongSearchIsCut() {
        assertThat(read("search=" + "a".repeat(500)).search()).hasSize(64);
    }

    @Test
    void aPageBeyondTheEndBecomesTheLast() {
        assertThat(read("page=9").within(41).page()).isEqualTo(2);
        assertThat(read("page=9").within(40).page()).isEqualTo(1);
        assertThat(read("page=9").within(0).page()).isZero();
    }

    private static BoardAddress read(String query) {
        return BoardAddress.of(QueryParameters.fromString(query), List.of(TYPING, TRIVIA));
    }
}
