package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.typeathon.events.typing.Unrounded;
import java.util.List;

/**
 * The plain mean of games' figures. It adds whole hundredths, so that equal means tie exactly, in any order. For pages
 * it also adds the unrounded figures, so that the mean of one game shows as that game does.
 */
public record Average(
        int games, long wpmHundredths, long accuracyHundredths, long wpmBillionths, long accuracyBillionths) {
    static final Average NONE = new Average(0, 0, 0);

    private static final long BILLION = 1_000_000_000;

    public Average(int games, long wpmHundredths, long accuracyHundredths) {
        this(
                games,
                wpmHundredths,
                accuracyHundredths,
                wpmHundredths * (BILLION / 100),
                accuracyHundredths * (BILLION / 100));
    }

    static Average of(List<Run> runs) {
        Average average = NONE;
        for (Run run : runs) {
            average = average.plus(run);
        }
        return average;
    }

    Average plus(Run run) {
        return new Average(
                games + 1,
                wpmHundredths + Math.round(run.wpm() * 100),
                accuracyHundredths + Math.round(run.accuracy() * 100),
                wpmBillionths + Math.round(run.unrounded().wpm() * BILLION),
                accuracyBillionths + Math.round(run.unrounded().accuracy() * BILLION));
    }

    @JsonProperty
    public double wpm() {
        return mean(wpmHundredths, 100);
    }

    @JsonProperty
    public double accuracy() {
        return mean(accuracyHundredths, 100);
    }

    public Unrounded unrounded() {
        return new Unrounded(mean(wpmBillionths, BILLION), mean(accuracyBillionths, BILLION));
    }

    private double mean(long sum, double partsInOne) {
        return games == 0 ? 0 : sum / (games * partsInOne);
    }
}
