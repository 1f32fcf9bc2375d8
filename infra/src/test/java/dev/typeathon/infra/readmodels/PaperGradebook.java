package dev.typeathon.infra.readmodels;

import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.infra.readmodels.Schoolroom.Run;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A gradebook worked out afresh from a plain list of games, with none of the read side's code. */
final class PaperGradebook {
    /** One game, whose figures are in hundredths. Its standing is {@code clear}, {@code flagged} or {@code void}. */
    static final class Played {
        String id = "";
        String pupil = "";

        @Nullable
        String assignment;

        boolean practice;
        boolean unclaimed;
        Run run = Run.WHOLE;
        int wpm;
        int accuracy;
        Instant endedAt = Instant.EPOCH;
        String standing = "clear";

        boolean halfRight() {
            return reaches(accuracy, 50.0, null);
        }

        boolean counts() {
            return standing.equals("clear")
                    && EnumSet.of(Run.WHOLE, Run.PAUSED, Run.SUDDEN_DEATH).contains(run);
        }
    }

    record Cell(String status, @Nullable String best, int attempts, boolean awaitsReview) {}

    record Line(
            long seconds,
            @Nullable Instant lastActive,
            @Nullable String firstGame,
            @Nullable String latestGame,
            Map<String, Cell> cells) {}

    final List<Played> games = new ArrayList<>();
    final Map<String, Targets> targets = new LinkedHashMap<>();

    /** By assignment and pupil. */
    final Map<List<String>, Allowance> allowances = new HashMap<>();

    Line lineOf(String pupil, String classId, Instant now) {
        List<Played> own = games.stream()
                .filter(game -> game.pupil.equals(pupil) && !game.unclaimed && game.run != Run.LEFT_WITHOUT_A_KEY)
                .toList();
        List<Played> standing =
                own.stream().filter(game -> !game.standing.equals("void")).toList();
        List<String> comparable = own.stream()
                .filter(game -> game.counts() && game.run != Run.SUDDEN_DEATH && game.halfRight())
                .filter(game -> game.assignment == null ? !game.practice : game.assignment.startsWith(classId))
                .map(game -> game.id)
                .toList();
        var cells = new HashMap<String, Cell>();
        targets.forEach((assignment, usual) -> cells.put(
                assignment,
                cellOf(
                        own.stream()
                                .filter(game -> assignment.equals(game.assignment))
                                .toList(),
                        usual,
                        allowances.getOrDefault(List.of(assignment, pupil), Allowance.NONE))));
        return new Line(
                standing.stream()
                        .filter(game -> weekOf(game.endedAt) == weekOf(now))
                        .mapToLong(game -> game.run.secondsOfTyping)
                        .sum(),
                standing.stream()
                        .map(game -> game.endedAt)
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                comparable.isEmpty() ? null : comparable.get(0),
                comparable.isEmpty() ? null : comparable.get(comparable.size() - 1),
                cells);
    }

    /** The state that this attempt alone would give. */
    static String statusBy(Played game, Targets only) {
        return cellOf(List.of(game), only, Allowance.NONE).status();
    }

    private static Cell cellOf(List<Played> attempts, Targets usual, Allowance own) {
        String status = attempts.isEmpty() ? "not-started" : "tried";
        Played best = null;
        long bestRank = -1;
        for (Played game : attempts.stream().filter(Played::counts).toList()) {
            boolean meets = (usual.accuracy() != null || game.halfRight())
                    && reaches(game.wpm, usual.wpm(), own.wpm())
                    && reaches(game.accuracy, usual.accuracy(), own.accuracy());
            boolean inTime =
                    !game.endedAt.isAfter(usual.due()) || (own.due() != null && !game.endedAt.isAfter(own.due()));
            if (meets && !status.equals("passed")) {
                status = inTime ? "passed" : "late";
            }
            long rank = (meets ? 1_000_000_000_000L : 0) + game.wpm * 100_000L + game.accuracy;
            if (rank > bestRank) {
                best = game;
                bestRank = rank;
            }
        }
        return new Cell(
                status,
                best == null ? null : best.id,
                attempts.size(),
                attempts.stream().anyMatch(game -> game.standing.equals("flagged")));
    }

    /** Either target will do, and the figure is taken to one decimal. */
    private static boolean reaches(int hundredths, @Nullable Double usual, @Nullable Double own) {
        int tenths = (hundredths + 5) / 10;
        return usual == null || tenths >= usual * 10 || (own != null && tenths >= own * 10);
    }

    /** The fifth of January 1970 was a Monday. */
    private static long weekOf(Instant moment) {
        return (moment.atZone(ZoneId.systemDefault()).toLocalDate().toEpochDay() - 4) / 7;
    }
}
