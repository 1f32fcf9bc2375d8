package dev.typeathon.command.typing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class DailyTextTest {
    @Test
    void noTextComesTwiceInThreeMonths() {
        LocalDate first = LocalDate.parse("2027-01-01");

        assertThat(first.datesUntil(first.plusMonths(3))
                        .map(day -> DailyText.of(day).text()))
                .doesNotHaveDuplicates()
                .allMatch(text -> text.length() > 100);
    }
}
