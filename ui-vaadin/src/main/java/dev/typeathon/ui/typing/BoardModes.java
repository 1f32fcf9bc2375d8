package dev.typeathon.ui.typing;

import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.query.typing.TypingProjection;
import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.frame.Figures;
import java.util.ArrayList;
import java.util.List;

/** The modes and lengths that the typing boards can be narrowed to. */
final class BoardModes {

    private BoardModes() {}

    static List<Board.Mode> ofMainBoard() {
        var modes = new ArrayList<Board.Mode>();
        modes.add(new Board.Mode(TypingMode.TIMED.label(), "Timed"));
        TextRequest.ALL_SECONDS.forEach(
                seconds -> modes.add(mode(TypingMode.TIMED, seconds, "Timed, " + Figures.limit(seconds))));
        modes.add(new Board.Mode(TypingMode.WORDS.label(), "Words"));
        TextRequest.WORDS.forEach(words -> modes.add(mode(TypingMode.WORDS, words, "Words, " + words)));
        modes.add(new Board.Mode(TypingMode.QUOTE.label(), "Quote"));
        List.of("short", "medium", "long")
                .forEach(length -> modes.add(mode(TypingMode.QUOTE, length, "Quote, " + length)));
        return List.copyOf(modes);
    }

    static List<Board.Mode> ofSuddenDeath() {
        return TextRequest.ALL_SECONDS.stream()
                .map(seconds -> mode(TypingMode.SUDDEN_DEATH, seconds, "Up to " + Figures.limit(seconds)))
                .toList();
    }

    private static Board.Mode mode(TypingMode mode, Object length, String title) {
        return new Board.Mode(TypingProjection.modeOf(mode, length), title);
    }
}
