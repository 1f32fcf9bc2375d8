package dev.typeathon.ui.boards;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.typing.TypingProjection;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

@Configuration(proxyBeanMethods = false)
class TypingBoards {
    private static final List<Board.Column> ACCURACY = List.of(new Board.Column("accuracy", "Accuracy", 1, "%"));

    @Bean
    @Order(1)
    Board mainBoard() {
        return new Board(
                GameKind.TYPING,
                TypingProjection.MAIN_BOARD,
                "Typing",
                "The average of each player's last ten timed, words and quote games.",
                "WPM",
                1,
                ACCURACY,
                "/");
    }

    @Bean
    @Order(2)
    Board suddenDeathBoard() {
        return new Board(
                GameKind.TYPING,
                TypingProjection.SUDDEN_DEATH_BOARD,
                "Sudden death",
                "Each player's fastest run before the first mistake. A run needs ten right words.",
                "WPM",
                1,
                ACCURACY,
                "/");
    }
}
