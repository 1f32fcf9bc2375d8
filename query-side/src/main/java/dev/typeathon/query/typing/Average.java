package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** The plain mean of games' figures. It adds whole hundredths, so that equal means tie exactly, in any order. */
public record Average(int games, long wpmHundredths, long accuracyHundredths) {
    static final Average NONE = new Average(0, 0, 0);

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
                accuracyHundredths + Math.round(run.accuracy() * 100));
    }

    @JsonProperty
    public double wpm() {
        return mean(wpmHundredths);
    }

    @JsonProperty
    public double accuracy() {
        return mean(accuracyHundredths);
    }

    private double mean(long hundredths) {
        return games == 0 ? 0 : hundredths / (games * 100.0);
    }
}
