package dev.typeathon.ui.typing;

import dev.typeathon.command.typing.DailyText;
import dev.typeathon.query.players.Careers;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.query.typing.DailyTally;
import dev.typeathon.query.typing.TypingProjection;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.StartsGame;
import io.swagger.v3.oas.annotations.Operation;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Today's text. It is for players, since a visitor could rehearse it and then log in. */
@RestController
@OpenTo(Audience.PLAYERS)
class TodayRoutes {
    /**
     * @param first the id of the game that counts, once it has been started
     * @param streak none while the read models are down
     */
    record Today(
            String day, @Nullable String first, @Nullable Streak streak) {}

    record Streak(int days, int longest) {}

    record DailyAttempt(String game) {}

    private final DailyText daily;
    private final Careers careers;

    TodayRoutes(DailyText daily, Careers careers) {
        this.daily = daily;
        this.careers = careers;
    }

    @GetMapping("/api/today")
    @Operation(summary = "The caller's attempt at today's text, and their streak.")
    Today today(Caller caller) {
        String player = caller.actor().id();
        LocalDate day = daily.today();
        return new Today(day.toString(), daily.firstAttempt(player, day).orElse(null), streakOf(player, day));
    }

    @PostMapping("/api/today/attempts")
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "A typing game on today's text: the first attempt until that has ended, and then practice.")
    DailyAttempt attempt(Caller caller) {
        return new DailyAttempt(daily.attempt(caller.actor().id()));
    }

    private @Nullable Streak streakOf(String player, LocalDate day) {
        try {
            DailyTally tally = careers.tally(new TypingProjection(), player).daily();
            return new Streak(tally.streakOn(day), tally.longestStreak());
        } catch (Unavailable away) {
            return null;
        }
    }
}
