package dev.typeathon.ui.registry;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.bomb.BombParts;
import dev.typeathon.ui.frame.HelpSection;
import dev.typeathon.ui.frame.NavigationLink;
import dev.typeathon.ui.frame.PerGame;
import dev.typeathon.ui.games.GameParts;
import dev.typeathon.ui.games.KindOfGame;
import dev.typeathon.ui.games.Replay;
import dev.typeathon.ui.profile.ProfileSection;
import dev.typeathon.ui.trivia.TriviaParts;
import dev.typeathon.ui.typing.TypingParts;
import java.time.Clock;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Registers each game, and hands each shared page the part that it needs. A game that is left out does not compile. */
@Configuration(proxyBeanMethods = false)
class GameRegistry {
    private final PerGame<GameParts> games;

    GameRegistry(Clock clock, ObjectMapper json) {
        games = new PerGame<>(kind -> switch (kind) {
            case TYPING -> TypingParts.of(clock);
            case BOMB -> BombParts.of(clock);
            case TRIVIA -> TriviaParts.of(json);
        });
    }

    @Bean
    PerGame<NavigationLink> gameLinks() {
        return games.map(GameParts::link);
    }

    @Bean
    PerGame<KindOfGame> kindsOfGame() {
        return games.map(GameParts::api);
    }

    @Bean
    PerGame<Replay> replays() {
        return games.map(GameParts::replay);
    }

    @Bean
    PerGame<ProfileSection> profileSections() {
        return games.map(GameParts::profile);
    }

    @Bean
    PerGame<List<Board>> gameBoards() {
        return games.map(GameParts::boards);
    }

    @Bean
    PerGame<HelpSection> gameHelp() {
        return games.map(GameParts::help);
    }
}
