package dev.typeathon.command.typing;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;
class DailyTextTest {
    @Test
    void noTextComesTwiceInThreeMonths() {
        LocalDate first = LocalDate.parse("2027-01-01");

        assertThat(first.datesUntil(first.plusMonths(3)).map(day -> DailyText.of(day).text())).doesNotHaveDuplicates().allMatch(text -> text.length() > 100);
    }
}
