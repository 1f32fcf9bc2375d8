package dev.typeathon.command.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Quote;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random edits and replacements, held against a plain list. */
class EditPropertiesTest {
    private static final int STEPS = 40;

    @Property(seed = "1", tries = 120)
    void aPackIsWhatItsEditsMakeOfAListAlsoWhenItIsReadFromTheLog(@ForAll long seed, @ForAll PackKind kind)
            throws JsonProcessingException {
        var random = new Random(seed);
        List<Item> model = shuffled(kind, List.of(), random);
        var desk = new Desk(kind, model);
        Contents first = desk.pack;
        int published = desk.stream.size();
        int editions = 1;

        for (int step = 0; step < STEPS; step++) {
            List<Item> wanted = new ArrayList<>(model);
            Runnable edit = nextEdit(desk, wanted, random);
            boolean allowed =
                    Set.copyOf(wanted).size() == wanted.size() && (!desk.pack.playable() || isPlayable(kind, wanted));
            if (allowed) {
                edit.run();
                editions += wanted.equals(model) ? 0 : 1;
                model = wanted;
            } else {
                assertThatThrownBy(edit::run).isInstanceOf(Refusal.class);
            }
            assertThat(desk.pack.items()).isEqualTo(model);
            assertThat(desk.pack.edition()).isEqualTo(editions);
        }

        var stored = new ArrayList<DomainEvent>();
        var json = EventJson.newMapper();
        for (PackEvent event : desk.stream) {
            stored.add(json.readValue(EventJson.write(event), event.getClass()));
        }
        assertThat(Contents.of(stored).entries()).isEqualTo(desk.pack.entries());
        assertThat(first.after(stored.subList(published, stored.size())).entries())
                .isEqualTo(desk.pack.entries());
    }

    /** Does to the list what the edit that it returns should do to the pack. */
    private static Runnable nextEdit(Desk desk, List<Item> list, Random random) {
        PackKind kind = desk.pack.kind();
        int choice = list.isEmpty() ? 0 : random.nextInt(4);
        Item item = item(kind, random);
        if (choice == 0) {
            if (item.word() == null || !list.contains(item)) {
                list.add(item);
            }
            return () -> desk.edit(Change.add(item));
        }
        if (choice == 1) {
            List<Item> file = shuffled(kind, list, random);
            list.clear();
            list.addAll(file);
            return () -> desk.replace(desk.pack.edition(), file);
        }
        int at = random.nextInt(list.size());
        int id = desk.pack.entries().get(at).id();
        if (choice == 2) {
            list.set(at, item);
            return () -> desk.edit(Change.set(id, item));
        }
        list.remove(at);
        return () -> desk.edit(Change.delete(id));
    }

    /** The list with some items dropped, inserted and moved. */
    private static List<Item> shuffled(PackKind kind, List<Item> list, Random random) {
        var items = new ArrayList<>(list);
        items.removeIf(item -> random.nextInt(5) == 0);
        for (int more = random.nextInt(8); more > 0; more--) {
            items.add(random.nextInt(items.size() + 1), item(kind, random));
            Collections.swap(items, random.nextInt(items.size()), random.nextInt(items.size()));
        }
        return items.stream().distinct().toList();
    }

    private static Item item(PackKind kind, Random random) {
        String text = Character.toString('a' + random.nextInt(6)).repeat(3 + random.nextInt(8));
        return switch (kind) {
            case QUESTIONS -> Desk.typed(text, "é" + random.nextInt(2));
            case QUOTES -> Item.of(new Quote(text, random.nextBoolean() ? "" : "猫"));
            case WORDS, CODES -> Item.of(text);
        };
    }

    private static boolean isPlayable(PackKind kind, List<Item> items) {
        return kind == PackKind.CODES
                ? items.stream().map(item -> item.text().length()).distinct().count() == 8
                : !items.isEmpty();
    }
}
