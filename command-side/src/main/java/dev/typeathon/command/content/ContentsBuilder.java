package dev.typeathon.command.content;

import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackEvent.ItemsEdited;
import dev.typeathon.events.content.PackEvent.Published;
import dev.typeathon.events.content.PackEvent.QuestionsAdded;
import dev.typeathon.events.content.PackEvent.QuotesAdded;
import dev.typeathon.events.content.PackEvent.Retired;
import dev.typeathon.events.content.PackEvent.WordsAdded;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Folds a pack's events into its contents. An edit costs the same however large the pack is, unless it inserts. */
final class ContentsBuilder {
    private final Map<Integer, Entry> entries = new LinkedHashMap<>();
    /** New items of the open edition, by the id of the item that they stand before. */
    private final Map<Integer, List<Entry>> inserted = new HashMap<>();

    private @Nullable EditionSaved heading;
    private int lastId;

    ContentsBuilder() {}

    ContentsBuilder(EditionSaved heading, List<Entry> entries, int lastId) {
        this.heading = heading;
        this.lastId = lastId;
        entries.forEach(this::put);
    }

    Contents take(List<? extends DomainEvent> events) {
        events.forEach(this::evolve);
        return new Contents(Objects.requireNonNull(heading), List.copyOf(entries.values()), lastId);
    }

    private void evolve(DomainEvent event) {
        if (event instanceof QuestionsAdded part) {
            part.questions().forEach(question -> append(Item.of(question)));
        } else if (event instanceof QuotesAdded part) {
            part.quotes().forEach(quote -> append(Item.of(quote)));
        } else if (event instanceof WordsAdded part) {
            part.words().forEach(word -> append(Item.of(word)));
        } else if (event instanceof ItemsEdited part) {
            part.edits().forEach(this::apply);
        } else if (event instanceof Published whole) {
            heading = new EditionSaved(
                    whole.kind(),
                    whole.name(),
                    openEdition(),
                    whole.size(),
                    true,
                    whole.host(),
                    whole.background(),
                    whole.author());
        } else if (event instanceof EditionSaved saved) {
            heading = saved;
            placeInserted();
        } else if (event instanceof Retired) {
            entries.clear();
        }
    }

    private void append(Item item) {
        apply(new ItemEdit(lastId + 1, item, null));
    }

    private void apply(ItemEdit edit) {
        lastId = Math.max(lastId, edit.id());
        Item item = edit.item();
        if (item == null) {
            entries.remove(edit.id());
        } else if (edit.before() == null) {
            put(new Entry(edit.id(), item, openEdition()));
        } else {
            inserted.computeIfAbsent(edit.before(), id -> new ArrayList<>())
                    .add(new Entry(edit.id(), item, openEdition()));
        }
    }

    private void placeInserted() {
        if (inserted.isEmpty()) {
            return;
        }
        List<Entry> older = List.copyOf(entries.values());
        entries.clear();
        for (Entry entry : older) {
            inserted.getOrDefault(entry.id(), List.of()).forEach(this::put);
            put(entry);
        }
        inserted.clear();
    }

    private void put(Entry entry) {
        entries.put(entry.id(), entry);
    }

    private int openEdition() {
        return heading == null ? 1 : heading.edition() + 1;
    }
}
