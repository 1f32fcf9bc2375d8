package dev.typeathon.ui.bomb;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.bomb.BombProjection;
import dev.typeathon.ui.boards.Board;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

@Configuration(proxyBeanMethods = false)
class BombBoard {
    @Bean
    @Order(3)
    Board bestBombScores() {
        return new Board(
                GameKind.BOMB,
                BombProjection.BOARD,
                "Bomb",
                "Each player's best score. A game that was loaded from a save does not count.",
                "Score",
                0,
                List.of(new Board.Column("defused", "Defused", 0, "")),
                "/bomb");
    }
}
