package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.trivia.TriviaProjection;
import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.frame.HelpSection;
import dev.typeathon.ui.games.KindOfGame;
import dev.typeathon.ui.games.Replay;
import dev.typeathon.ui.profile.ProfileSection;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

/** Trivia's parts of the pages that all games share. */
@Configuration(proxyBeanMethods = false)
class TriviaParts {
    @Bean
    Board triviaBoard() {
        return new Board(
                GameKind.TRIVIA,
                TriviaProjection.BOARD,
                "Trivia",
                "The best final balance in a game of ten questions for one player.",
                "Chips",
                0,
                List.of(new Board.Column("pack", "Pack", 0, "")),
                "/trivia");
    }

    @Bean
    ProfileSection triviaProfile() {
        return new TriviaProfile();
    }

    @Bean
    @Order(30)
    HelpSection triviaHelp() {
        return new TriviaHelp();
    }

    @Bean
    KindOfGame triviaKind() {
        return new TriviaKind();
    }

    @Bean
    Replay triviaReplay(ObjectMapper json) {
        return new TriviaReplay(json);
    }
}
