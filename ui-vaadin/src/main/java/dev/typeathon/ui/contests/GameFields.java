package dev.typeathon.ui.contests;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.Selects;
import java.util.List;
import java.util.function.Consumer;

/**
 * A choice of game, and only the settings that it has. A page with several puts each inside an element with a
 * {@code data-fields} name of its own, by which their labels are told apart after a reload.
 */
@StyleSheet("context://css/contests.css")
public final class GameFields extends Div {
    private final Select<GameKind> game = Selects.of("Game", List.of(GameKind.values()), GameKind.TYPING);
    private final TextFields typing;
    private final Select<String> codes;
    private final QuizFields quiz;

    public GameFields(Library library) {
        typing = new TextFields(library);
        codes = Selects.ofPacks("Bomb codes", library.list(PackKind.CODES));
        quiz = new QuizFields(library);
        game.setItemLabelGenerator(GameFields::title);
        game.addValueChangeListener(change -> showSettings());
        addClassName("stack");
        showSettings();
        add(Parts.box("field-grid", game, codes), typing, quiz);
    }

    public Format format() {
        return switch (game.getValue()) {
            case TYPING -> typing.format();
            case BOMB -> Format.bomb(codes.getValue());
            case TRIVIA -> quiz.format();
        };
    }

    /** A setting that the format leaves out, or a pack that is no longer on offer, leaves its field as it is. */
    public void setFormat(Format format) {
        game.setValue(format.game());
        switch (format.game()) {
            case TYPING -> typing.setFormat(format);
            case BOMB -> Selects.choose(codes, format.pack());
            case TRIVIA -> quiz.setFormat(format);
        }
    }

    public void onGameChange(Consumer<GameKind> listener) {
        game.addValueChangeListener(change -> listener.accept(change.getValue()));
    }

    private void showSettings() {
        typing.setVisible(game.getValue() == GameKind.TYPING);
        codes.setVisible(game.getValue() == GameKind.BOMB);
        quiz.setVisible(game.getValue() == GameKind.TRIVIA);
    }

    private static String title(GameKind game) {
        return switch (game) {
            case TYPING -> "Typing race";
            case BOMB -> "Bomb round";
            case TRIVIA -> "Quiz";
        };
    }
}
