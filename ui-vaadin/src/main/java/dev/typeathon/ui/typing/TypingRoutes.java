package dev.typeathon.ui.typing;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.typing.Drills;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.PrivacyPolicy;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.TypingGames;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.typing.CorrectionWords;
import dev.typeathon.query.typing.CorrectionWords.Pool;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.StartsGame;
import dev.typeathon.ui.api.BodyLimit;
import dev.typeathon.ui.games.GameAccess;
import dev.typeathon.ui.games.Games;
import dev.typeathon.ui.games.StoredGame;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Starts typing games. */
@RestController
@OpenTo(Audience.GUESTS)
class TypingRoutes {

    /**
     * @param repeat the id of a game whose text and settings to use again, in place of the fields before it
     * @param keepPrivate whether to keep the game to its player and organisers
     */
    record TypingOrder(
            @Nullable String mode,
            @Nullable Integer seconds,
            @Nullable Boolean punctuation,
            @Nullable Integer words,
            @Nullable String length,
            @Nullable String pack,
            @Nullable String text,
            @Nullable Boolean numbers,
            @Nullable String keys,
            @Nullable String repeat,
            @JsonProperty("private") @Nullable Boolean keepPrivate) {

        TextRequest request() {
            return new TextRequest(mode, seconds, punctuation, words, length, pack, text, numbers, keys);
        }
    }

    /** @param keys those of a drill */
    record NewTypingGame(
            String id,
            String mode,
            @Nullable String keys,
            @Nullable List<String> pairs,
            String text,
            @JsonUnwrapped TypingSettings settings,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean numbers,
            @Nullable String source,
            @Nullable String notice,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean practice,
            int rules,

            @JsonProperty("private") @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean isPrivate) {}

    private final TypingGames typing;
    private final CorrectionWords corrections;
    private final Games games;
    private final GameAccess access;

    TypingRoutes(TypingGames typing, CorrectionWords corrections, Games games, GameAccess access) {
        this.typing = typing;
        this.corrections = corrections;
        this.games = games;
        this.access = access;
    }

    @PostMapping("/api/typing-games")
    @StartsGame
    @BodyLimit(kilobytes = 128) // Room for the longest custom text, even with every character escaped.
    @ApiResponse(responseCode = "201")
    @Operation(summary = "Start a typing game. Its clock starts at the first key.")
    ResponseEntity<NewTypingGame> start(@RequestBody TypingOrder order, Caller caller) {
        String player = caller.actor().id();
        Supplier<Pool> words = SingletonSupplier.of(() -> corrections.of(player));
        var privacy = new PrivacyPolicy(
                Boolean.TRUE.equals(order.keepPrivate()),
                games::isPrivate,
                () -> words.get().privateWords());
        StartTyping start = typing.start(
                player,
                order.request(),
                order.repeat(),
                game -> repeatable(game, caller),
                game -> Variants.in(games.find(game).events()),
                () -> words.get().counts(),
                privacy);
        Exercise exercise = start.exercise();
        DrillSet drill = Variants.of(exercise.variants()).drill();
        return ResponseEntity.created(URI.create("/api/games/" + start.stream()))
                .body(new NewTypingGame(
                        start.stream(),
                        drill == null ? exercise.mode().label() : Drills.MODE,
                        drill == null ? null : drill.keys(),
                        drill == null ? null : drill.pairs(),
                        exercise.text(),
                        exercise.settings(),
                        Variants.of(exercise.variants()).numbers(),
                        exercise.source(),
                        exercise.notice(),
                        exercise.practice(),
                        StartTyping.rules(),
                        games.isPrivate(start.stream())));
    }

    private GameStarted repeatable(String id, Caller caller) {
        StoredGame game = games.find(id);
        access.mustRepeat(caller, game);
        return game.start();
    }
}
