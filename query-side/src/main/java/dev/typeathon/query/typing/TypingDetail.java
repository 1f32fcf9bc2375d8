package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.Unrounded;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.store.Packed;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the read side keeps of a typing game.
 *
 * @param ranked whether the rules let it count in averages or on a board
 * @param keys the figures of each key of the keyboard that was due
 * @param pairs those of its commonest pairs of letters
 */
public record TypingDetail(
        TypingMode mode,
        TypingSettings settings,
        boolean practice,
        boolean ranked,
        long millis,
        double wpm,
        double raw,
        double accuracy,
        double consistency,
        int mistakes,
        List<String> mistyped,
        @Packed List<Second> series,
        @Packed Map<String, KeyFigures> keys,
        @Packed Map<String, KeyFigures> pairs,
        Unrounded unrounded,
        Variants variants,
        Effort effort) {

    /** A game that is known only to two decimals. */
    public TypingDetail(
            TypingMode mode,
            TypingSettings settings,
            boolean practice,
            boolean ranked,
            long millis,
            double wpm,
            double raw,
            double accuracy,
            double consistency,
            int mistakes,
            List<String> mistyped,
            List<Second> series,
            Map<String, KeyFigures> keys) {
        this(
                mode,
                settings,
                practice,
                ranked,
                millis,
                wpm,
                raw,
                accuracy,
                consistency,
                mistakes,
                mistyped,
                series,
                keys,
                Map.of(),
                new Unrounded(wpm, accuracy),
                Variants.NONE,
                new Effort(millis, false, false));
    }

    /** A point of the series. It is stored as an array, since its field names would be most of the document. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Second(
            double wpm,
            double accuracy,
            double secondWpm,
            @Nullable Double secondAccuracy) {}

    static TypingDetail of(
            TypingEvent.Started started, TypingResult result, boolean ranked, Map<String, KeyFigures> keys) {
        return of(started, result, started.practice(), ranked, keys);
    }

    static TypingDetail of(
            TypingEvent.Started started,
            TypingResult result,
            boolean practice,
            boolean ranked,
            Map<String, KeyFigures> keys) {
        List<Second> series = result.series().stream()
                .map(point -> new Second(point.wpm(), point.accuracy(), point.secondWpm(), point.secondAccuracy()))
                .toList();
        return new TypingDetail(
                started.mode(),
                started.settings(),
                practice,
                ranked,
                result.millis(),
                result.wpm(),
                result.raw(),
                result.accuracy(),
                result.consistency(),
                result.mistakes(),
                // A profile is public, and would give away words of a text that others have yet to type.
                started.contest() == null ? result.mistyped() : List.of(),
                series,
                keys);
    }

    TypingDetail with(Unrounded figures, Variants more, Effort spent, Map<String, KeyFigures> itsPairs) {
        return new TypingDetail(
                mode,
                settings,
                practice,
                ranked,
                millis,
                wpm,
                raw,
                accuracy,
                consistency,
                mistakes,
                wordsToCorrect(more),
                series,
                keys,
                itsPairs,
                figures,
                more,
                spent);
    }

    /** A lesson's groups of letters are no words, and a random number will not come again. */
    private List<String> wordsToCorrect(Variants more) {
        if (more.lesson() != null) {
            return List.of();
        }
        boolean randomNumbers = more.numbers() || more.drill() != null;
        return mistyped.stream()
                .filter(word -> !randomNumbers || word.chars().noneMatch(Character::isDigit))
                .toList();
    }

    TypingDetail asPractice() {
        return new TypingDetail(
                mode,
                settings,
                true,
                false,
                millis,
                wpm,
                raw,
                accuracy,
                consistency,
                mistakes,
                mistyped,
                series,
                keys,
                pairs,
                unrounded,
                variants,
                effort);
    }
}
