package dev.typeathon.command.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.Plan;
import dev.typeathon.command.contests.Titles;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A tournament, as it is asked for.
 *
 * @param nicknames whether a visitor may join with a nickname alone
 * @param hideTable whether the overall table is hidden when the last stage opens
 */
public record TournamentPlan(
        String name, List<String> teams, boolean nicknames, boolean hideTable, List<Stage> stages) {
    public static final int MOST_STAGES = 20;
    public static final int MOST_TEAMS = 50;
    public static final int MOST_PLAYERS = 1_000;

    private static final int CLASSIC_FINALISTS = 3;

    public TournamentPlan {
        name = Titles.checked("A tournament", name);
        teams = Teams.checked(teams);
        if (stages.isEmpty() || stages.size() > MOST_STAGES) {
            throw new Refusal("A tournament has 1 to %d stages.".formatted(MOST_STAGES));
        }
        var checked = new ArrayList<Stage>();
        for (Stage stage : stages) {
            int number = checked.size() + 1;
            String title = Titles.checked("Stage " + number, stage.name());
            try {
                checked.add(new Stage(
                        title,
                        stage.format(),
                        stage.admit() == null ? null : Admission.checked(stage.admit(), number, teams)));
            } catch (Refusal refusal) {
                throw naming(number, title, refusal);
            }
        }
        stages = List.copyOf(checked);
    }

    /** A heat, a bomb round and a quiz for everyone, and a final for the best three of each. */
    public static TournamentPlan classicEvening() {
        return new TournamentPlan(
                "The classic evening",
                List.of(),
                false,
                true,
                List.of(
                        new Stage("Heat", timedRace(30), null),
                        new Stage("Bomb round", Format.bomb(null), null),
                        new Stage("Quiz", Format.quiz(null, 5, null), null),
                        new Stage("Final", timedRace(30), Admit.best(CLASSIC_FINALISTS, List.of(1, 2, 3)))));
    }

    /** Tries each stage out, so that a bad setting is refused now, and not in front of the room. */
    Created creation(String code, String author, Library library, RandomGenerator random, Instant now) {
        var tried = new ArrayList<Stage>();
        for (Stage stage : stages) {
            try {
                var terms = (Terms) Plan.of(stage.name(), stage.format(), null, false)
                        .opening(code, author, library, random, now)
                        .get(0);
                tried.add(new Stage(stage.name(), used(stage.format(), terms.format()), stage.admit()));
            } catch (Refusal refusal) {
                throw naming(tried.size() + 1, stage.name(), refusal);
            }
        }
        return new Created(code, name, teams, nicknames, hideTable, List.copyOf(tried), author);
    }

    /** Leaves out the settings that the game ignored, since nothing has checked those. */
    private static Format used(Format asked, Format taken) {
        return new Format(
                taken.game(),
                taken.mode(),
                taken.seconds(),
                taken.punctuation(),
                taken.words(),
                asked.length() == null ? null : taken.length(),
                taken.pack(),
                "custom".equals(taken.mode()) ? asked.text() : null,
                taken.attempts(),
                taken.questions());
    }

    private static Format timedRace(int seconds) {
        return new Format(GameKind.TYPING, "timed", seconds, null, null, null, null, null, null, null);
    }

    private static Refusal naming(int number, String name, Refusal refusal) {
        String stage = "Stage %d (%s): ".formatted(number, name);
        return new Refusal(stage + refusal.getMessage()).onPage(stage + refusal.onPage());
    }
}
