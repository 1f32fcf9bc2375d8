package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.Results;
import java.util.Locale;

/** What has become of an attempt. */
public enum Outcome {
    RUNNING,
    COUNTED,
    ABANDONED,
    /** It did not go far enough to rank. */
    SHORT,
    /** Its last keys arrived after the end of its round. */
    LATE,
    PENDING,
    VOIDED;

    /** An attempt that has not been judged yet is still running. */
    static Outcome of(AttemptId attempt, Results results) {
        return results.judgement(attempt)
                .map(judged -> valueOf(judged.ruling().name()))
                .orElse(RUNNING);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
