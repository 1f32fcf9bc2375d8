package dev.typeathon.ui.boards;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The controls that narrow a board. One that has nothing to offer is left out. */
final class FilterBar extends Div {
    private final transient Consumer<Filters> chosen;
    private transient Filters filters = Filters.NONE;

    FilterBar(Consumer<Filters> chosen) {
        this.chosen = chosen;
        addClassName("board-narrowing");
    }

    void offer(Choices choices, Filters set) {
        filters = set;
        removeAll();
        Board board = choices.board();
        addChoice(
                "Mode",
                board.modes().stream().map(Board.Mode::name).toList(),
                name -> board.mode(name).map(Board.Mode::title).orElse("All modes"),
                set.mode(),
                Filters::withMode);
        String anyPack = board.narrowsByWordList() ? "All lists" : "All packs";
        addChoice(
                board.narrowsByWordList() ? "Word list" : "Pack",
                choices.packs(),
                pack -> pack.isEmpty() ? anyPack : pack,
                set.pack(),
                Filters::withPack);
        addChoice(
                "Class",
                choices.classes().stream().map(SchoolClass::id).toList(),
                id -> choices.className(id).orElse("Everyone"),
                set.group(),
                Filters::withGroup);
        if (board.weekly()) {
            var week = new Checkbox("This week", set.thisWeek());
            week.addValueChangeListener(change -> choose(filters.withWeek(change.getValue())));
            add(week);
        }
    }

    private void addChoice(
            String label,
            List<String> values,
            Function<String, String> titleOf,
            String value,
            BiFunction<Filters, String, Filters> with) {
        if (values.isEmpty()) {
            return;
        }
        var choice = new Select<String>();
        choice.setAriaLabel(label);
        choice.setItems(Stream.concat(Stream.of(""), values.stream()).toList());
        choice.setItemLabelGenerator(titleOf::apply);
        choice.setValue(value);
        choice.addValueChangeListener(change -> choose(with.apply(filters, Objects.toString(change.getValue(), ""))));
        add(choice);
    }

    private void choose(Filters changed) {
        filters = changed;
        chosen.accept(changed);
    }
}
