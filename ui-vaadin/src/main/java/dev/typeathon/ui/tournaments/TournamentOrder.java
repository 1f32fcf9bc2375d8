package dev.typeathon.ui.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.tournaments.TournamentPlan;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.ui.contests.FormatFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A new tournament, as the API takes it.
 *
 * @param classes the ids of those that are teams too
 */
record TournamentOrder(
        @Nullable String name,
        @Nullable List<@Nullable String> teams,
        @Nullable List<@Nullable String> classes,
        boolean nicknames,
        boolean hideTable,
        @Nullable List<@Nullable StageOrder> stages) {
    /** @param game typing unless given */
    record StageOrder(
            @Nullable String name,
            @Override @Nullable String game,
            @Override @Nullable String mode,
            @Override @Nullable Integer seconds,
            @Override @Nullable Boolean punctuation,
            @Override @Nullable Integer words,
            @Override @Nullable String length,
            @Override @Nullable String pack,
            @Override @Nullable String text,
            @Override @Nullable Integer attempts,
            @Override @Nullable Integer questions,
            @Nullable AdmitOrder admit)
            implements FormatFields {}

    record AdmitOrder(
            @Nullable List<@Nullable String> teams,
            @Nullable Integer top,
            @Nullable List<@Nullable Integer> of) {
        Admit admit() {
            return new Admit(teams == null ? null : whole("teams", teams), top, of == null ? null : whole("of", of));
        }
    }

    List<String> classIds() {
        return whole("classes", classes);
    }

    TournamentPlan plan(List<SchoolClass> entered) {
        var laidOut = new ArrayList<Stage>();
        for (StageOrder stage : whole("stages", stages)) {
            try {
                laidOut.add(new Stage(
                        Objects.requireNonNullElse(stage.name(), ""),
                        stage.format(),
                        stage.admit() == null ? null : stage.admit().admit()));
            } catch (Refusal refusal) {
                throw new Refusal("Stage %d: %s".formatted(laidOut.size() + 1, refusal.getMessage()));
            }
        }
        return new TournamentPlan(
                Objects.requireNonNullElse(name, ""),
                teamNames(whole("teams", teams), entered),
                nicknames,
                hideTable,
                laidOut);
    }

    static List<String> teamNames(List<String> named, List<SchoolClass> classes) {
        return Stream.concat(named.stream(), classes.stream().map(SchoolClass::name))
                .toList();
    }

    private static <T> List<T> whole(String field, @Nullable List<@Nullable T> items) {
        var whole = new ArrayList<T>();
        if (items != null) {
            for (T item : items) {
                if (item == null) {
                    throw new Refusal("\"%s\" cannot hold null.".formatted(field));
                }
                whole.add(item);
            }
        }
        return whole;
    }
}
