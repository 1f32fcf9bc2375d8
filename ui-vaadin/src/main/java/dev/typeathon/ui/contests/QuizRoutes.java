package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.QuizPlay;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.trivia.Bets;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveQuiz;
import dev.typeathon.query.contests.QuizScene;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Required;
import io.swagger.v3.oas.annotations.Operation;
import java.math.BigDecimal;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A quiz for the room, for its phones, its projector and its host. */
@RestController
@RequestMapping("/api/contests/{code}/trivia")
@OpenTo(Audience.EVERYONE)
class QuizRoutes {

    record QuizBet(@Nullable Integer number, @Nullable BigDecimal amount) {}

    record QuizAnswer(@Nullable Integer number, @Nullable String text) {}

    record QuizNext(@Nullable Integer number) {}

    private final Contests contests;
    private final Hosts hosts;
    private final QuizPlay play;
    private final Clock clock;

    QuizRoutes(Contests contests, Hosts hosts, QuizPlay play, Clock clock) {
        this.hosts = hosts;
        this.contests = contests;
        this.play = play;
        this.clock = clock;
    }

    @GetMapping
    @Operation(summary = "A quiz's current question, with the caller's part in it and, once it is judged, its outcome.")
    QuizScene scene(@PathVariable String code, Caller caller) {
        return contests.read(
                code,
                state -> quizOf(state)
                        .scene(playerOf(caller), caller.holds(state), clock.instant())
                        .orElseThrow(() -> Refusal.conflict("This quiz has not been started yet.")));
    }

    @GetMapping("/poster")
    @Operation(summary = "The background and the host of a quiz's pack.")
    QuizScene.Theme poster(@PathVariable String code) {
        return contests.glance(code, state -> quizOf(state).theme());
    }

    @GetMapping("/questions/{number}")
    @Operation(summary = "A judged question as it stood; once the contest is over, or to whoever holds it.")
    QuizScene judged(@PathVariable String code, @PathVariable int number, Caller caller) {
        return contests.read(code, state -> {
            LiveQuiz quiz = quizOf(state);
            if (!caller.holds(state) && !state.phase().over()) {
                throw Refusal.forbidden("A quiz can be replayed once it is over.");
            }
            return quiz.judged(number, playerOf(caller), caller.holds(state))
                    .orElseThrow(() -> Refusal.unknown("This quiz has no judged question %d.".formatted(number)));
        });
    }

    @PostMapping("/bets")
    @OpenTo(Audience.PLAYERS)
    @Operation(summary = "Bet on a question. The first bet stands, and sending it again changes nothing.")
    QuizScene bet(@PathVariable String code, @RequestBody QuizBet bet, Caller caller) {
        play.bet(
                idOf(code),
                caller.actor().id(),
                Required.field("number", bet.number()),
                Bets.wholeChips(Required.field("amount", bet.amount())));
        return scene(code, caller);
    }

    @PostMapping("/answers")
    @OpenTo(Audience.PLAYERS)
    @Operation(summary = "Answer a question. The first answer stands, and sending it again changes nothing.")
    QuizScene answer(@PathVariable String code, @RequestBody QuizAnswer answer, Caller caller) {
        play.answer(
                idOf(code),
                caller.actor().id(),
                Required.field("number", answer.number()),
                Required.field("text", answer.text()));
        return scene(code, caller);
    }

    @PostMapping("/accept")
    @OpenTo(Audience.STAFF)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Let an answer to the judged question count for all who gave it.")
    void accept(@PathVariable String code, @RequestBody QuizAnswer answer, Caller caller) {
        play.accept(
                idOfHeld(code, caller),
                Required.field("number", answer.number()),
                Required.field("text", answer.text()),
                caller.author());
    }

    @PostMapping("/next")
    @OpenTo(Audience.STAFF)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Move on from a judged question, to the next or to the end. Sending it twice moves once.")
    void next(@PathVariable String code, @RequestBody QuizNext next, Caller caller) {
        play.next(idOfHeld(code, caller), Required.field("number", next.number()), caller.author());
    }

    private String idOfHeld(String code, Caller caller) {
        hosts.idOfHeld(code, caller);
        return idOf(code);
    }

    private String idOf(String code) {
        return contests.glance(
                code, state -> state.quiz().map(quiz -> state.id()).orElseThrow(QuizRoutes::noQuiz));
    }

    private static LiveQuiz quizOf(ContestState state) {
        return state.quiz().orElseThrow(QuizRoutes::noQuiz);
    }

    private static Refusal noQuiz() {
        return Refusal.unknown("This contest is not a quiz.");
    }

    private static @Nullable String playerOf(Caller caller) {
        return caller.account().map(Account::id).orElse(null);
    }
}
