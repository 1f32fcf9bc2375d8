package dev.typeathon.ui.boards;

import dev.typeathon.events.classes.SchoolClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one reader can narrow one board to. */
record Choices(Board board, List<String> packs, List<SchoolClass> classes) {
    /** Without a pack or a class that is not on offer. */
    Filters nearest(Filters wanted) {
        return wanted.withPack(packs.stream()
                        .filter(wanted.pack()::equalsIgnoreCase)
                        .findFirst()
                        .orElse(""))
                .withGroup(className(wanted.group()).isPresent() ? wanted.group() : "");
    }

    Optional<String> className(String id) {
        return classes.stream()
                .filter(group -> group.id().equals(id))
                .findFirst()
                .map(SchoolClass::name);
    }

    /** Says what the board ranks when it is narrowed so. */
    String about(Filters filters) {
        var games = new ArrayList<String>();
        board.mode(filters.mode()).ifPresent(mode -> games.add(mode.title()));
        if (!filters.pack().isEmpty() && (board.narrowsByWordList() || filters.thisWeek())) {
            games.add(filters.pack());
        }
        if (filters.thisWeek()) {
            games.add("this week, since Monday");
        }
        String ranked =
                games.isEmpty() ? board.about() : "%s: %s.".formatted(board.narrowedAbout(), String.join(" · ", games));
        return ranked
                + className(filters.group())
                        .map(" Ranks are counted within %s."::formatted)
                        .orElse("");
    }
}
