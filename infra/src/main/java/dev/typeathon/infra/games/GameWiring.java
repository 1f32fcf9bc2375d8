package dev.typeathon.infra.games;

import dev.typeathon.command.bomb.BombGames;
import dev.typeathon.command.fairplay.GameReviews;
import dev.typeathon.command.typing.ClimbLadders;
import dev.typeathon.command.typing.DailyText;
import dev.typeathon.command.typing.HideCopies;
import dev.typeathon.command.typing.HidingPractice;
import dev.typeathon.command.typing.Ladders;
import dev.typeathon.command.typing.TypingGames;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The command side knows no Spring, so its use cases for games are named here. */
@Configuration(proxyBeanMethods = false)
@Import({
    BombGames.class,
    DailyText.class,
    GameReviews.class,
    ClimbLadders.class,
    HideCopies.class,
    Ladders.class,
    HidingPractice.class,
    TypingGames.class
})
class GameWiring {}
