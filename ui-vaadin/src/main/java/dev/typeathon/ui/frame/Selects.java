package dev.typeathon.ui.frame;

import com.vaadin.flow.component.select.Select;
import dev.typeathon.command.content.Listing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drop-down lists in which something is always chosen. */
public final class Selects {
    private Selects() {}

    public static <T> Select<T> of(String label, List<T> items, T chosen) {
        var select = new Select<T>();
        select.setLabel(label);
        select.setItems(items);
        select.setValue(chosen);
        return select;
    }

    /** @param packs with the default first */
    public static Select<String> ofPacks(String label, List<Listing> packs) {
        return of(
                label, packs.stream().map(Listing::name).toList(), packs.get(0).name());
    }

    /** Chooses an item, if the list has it. */
    public static <T> void choose(Select<T> select, @Nullable T item) {
        if (item != null && select.getListDataView().contains(item)) {
            select.setValue(item);
        }
    }
}
