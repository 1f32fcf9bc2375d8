package dev.typeathon.ui.contests;

import com.vaadin.flow.component.Component;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.contests.ContestList;
import dev.typeathon.query.contests.ContestList.Status;
import dev.typeathon.ui.contests.OwnContests.OwnContest;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Parts;
import java.time.Instant;

/** The rows of the organisers' list of contests, and of a player's own. */
final class ListRows {
    private ListRows() {}

    static Component of(ContestList.Entry contest) {
        String kind = contest.live() ? liveKind(contest.game()) : "Window";
        String stage = contest.tournament() == null ? "" : " in tournament " + contest.tournament();
        return row(
                Contests.pathOf(contest.code()),
                contest.name(),
                contest.code(),
                kind + stage,
                contest.status(),
                contest.createdAt());
    }

    static Component of(OwnContest own) {
        GameKind game = own.game();
        String kind =
                game == null ? "Tournament" : own.kind().equals("race") ? "Race among friends" : contestKind(game);
        return row(own.path(), own.name(), own.code(), kind, own.status(), own.createdAt());
    }

    private static String liveKind(GameKind game) {
        return game == GameKind.TYPING ? "Live race" : contestKind(game);
    }

    private static String contestKind(GameKind game) {
        return switch (game) {
            case TYPING -> "Typing contest";
            case BOMB -> "Bomb round";
            case TRIVIA -> "Quiz";
        };
    }

    private static Component row(String path, String name, String code, String kind, Status status, Instant createdAt) {
        String end = status == Status.OPEN ? "" : ", " + status.label();
        return Parts.box(
                "row spread",
                Parts.link(path, name),
                Parts.text("badge", code),
                Parts.text("muted", kind + ", created " + Moments.spell(createdAt) + end));
    }
}
