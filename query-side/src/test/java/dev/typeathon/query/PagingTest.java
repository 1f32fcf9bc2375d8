package dev.typeathon.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PagingTest {
    @Test
    void aPageEndsWithTheList() {
        assertThat(new Paging(2, 2).cut(List.of("a", "b", "c"))).containsExactly("c");
        assertThat(new Paging(Paging.MAX_LIMIT, Integer.MAX_VALUE).cut(List.of("a")))
                .isEmpty();
    }

    @Test
    void aLimitOrOffsetOutOfBoundsIsNamed() {
        assertThatThrownBy(() -> Paging.of(0, null)).hasMessage("The limit must be from 1 to 1000.");
        assertThatThrownBy(() -> Paging.of(1001, null)).isInstanceOf(BadQuery.class);
        assertThatThrownBy(() -> Paging.of(null, -1)).hasMessage("The offset cannot be negative.");
    }
}
