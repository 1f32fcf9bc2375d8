package dev.typeathon.ui.typing;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.query.typing.Average;
import dev.typeathon.query.typing.PersonalBest;
import dev.typeathon.query.typing.Run;
import dev.typeathon.query.typing.TypingTally;
import dev.typeathon.ui.api.Decimals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A typing tally as the API gives it. */
final class TypingFigures {
    private TypingFigures() {}

    record Means(double wpm, double accuracy) {
        static Means of(Average average) {
            return new Means(Decimals.two(average.wpm()), Decimals.two(average.accuracy()));
        }
    }

    record SuddenDeath(double best, int games) {}

    record Best(
            TypingMode mode,
            TypingSettings settings,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean numbers,
            double wpm,
            double accuracy,
            String game) {}

    static Map<String, Object> of(TypingTally tally) {
        var figures = new LinkedHashMap<String, Object>();
        figures.put("games", tally.allTime().games());
        figures.put("allTime", Means.of(tally.allTime()));
        figures.put("lastTen", Means.of(tally.lastTen()));
        figures.put("mistyped", tally.mistyped().badgeOfShame());
        figures.put(
                "suddenDeath",
                new SuddenDeath(tally.bestSuddenDeath().map(Run::wpm).orElse(0.0), tally.suddenDeathRuns()));
        figures.put("bests", bests(tally.bests()));
        return figures;
    }

    static List<Best> bests(List<PersonalBest> bests) {
        return bests.stream()
                .map(best -> new Best(
                        best.mode(),
                        best.settings(),
                        best.numbers(),
                        best.run().wpm(),
                        best.run().accuracy(),
                        best.run().game()))
                .toList();
    }
}
