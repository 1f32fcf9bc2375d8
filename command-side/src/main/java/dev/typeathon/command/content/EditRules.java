package dev.typeathon.command.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.content.reading.Limits;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides on the edits of someone who has seen a certain edition. Nobody overwrites what they have not seen, and what is
 * already so is no change, which makes an edit that is sent twice harmless.
 */
final class EditRules {
    static final int MOST_CHANGES = 1_000;

    private final Contents pack;
    private final int seen;

    EditRules(Contents pack, int seen) {
        if (seen < 1 || seen > pack.edition()) {
            throw new Refusal(
                    "The pack %s has no edition %d. Its latest is %d.".formatted(pack.name(), seen, pack.edition()));
        }
        this.pack = pack;
        this.seen = seen;
    }

    Revision edit(List<Change> changes, PackMedia media) {
        if (changes.size() > MOST_CHANGES) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    "One edit has at most 1,000 changes. For more, replace the pack from a file.");
        }
        var old = new HashMap<Integer, Entry>();
        var items = new LinkedHashMap<Integer, Item>();
        // Adding one of these is no change. Words come many at a time, and nobody knows which a long list has.
        var there = new HashSet<Item>();
        Set<Integer> touched = changes.stream()
                .flatMap(change -> Stream.ofNullable(change.id()))
                .collect(Collectors.toSet());
        for (Entry entry : pack.entries()) {
            old.put(entry.id(), entry);
            items.put(entry.id(), entry.item());
            if (!touched.contains(entry.id())
                    && (entry.edition() > seen || entry.item().word() != null)) {
                there.add(entry.item());
            }
        }
        var edits = new ArrayList<ItemEdit>();
        var named = new HashSet<Integer>();
        int lastId = pack.lastId();
        for (Change change : changes) {
            Integer id = change.id();
            Item item = change.item() == null ? null : checked(change.item(), media);
            if (id != null) {
                if (!named.add(id)) {
                    throw new Refusal("The edit names item %d twice.".formatted(id));
                }
                alteration(id, old.get(id), item).ifPresent(edits::add);
            } else if (item == null) {
                throw new Refusal("A change needs the id of an item to delete, an item to add, or both.");
            } else if (!there.contains(item)) {
                edits.add(new ItemEdit(++lastId, item, null));
            }
        }
        for (ItemEdit edit : edits) {
            Optional.ofNullable(edit.item())
                    .ifPresentOrElse(item -> items.put(edit.id(), item), () -> items.remove(edit.id()));
        }
        mustNotClash(edits, items, old);
        var revision = new Revision(pack, edits, List.copyOf(items.values()), pack.host(), pack.background());
        mustStayUsable(revision);
        if (!PackMedia.usedBy(revision.edited(), null, null).isEmpty()) {
            media.mustFit(
                    PackMedia.usedBy(pack.items(), pack.host(), pack.background()),
                    PackMedia.usedBy(revision.items(), pack.host(), pack.background()));
        }
        return revision;
    }

    /** A file overwrites every item, so here any edition that was not seen stands in the way. */
    Revision replace(List<Item> items, @Nullable Host host, @Nullable Media background) {
        var revision = new Revision(
                pack,
                Difference.between(pack, items),
                items,
                host == null ? pack.host() : host,
                background == null ? pack.background() : background);
        if (revision.changes() && seen < pack.edition()) {
            throw overtaken(
                    "Someone else has changed %s meanwhile, and the file would undo that.".formatted(pack.name()));
        }
        mustStayUsable(revision);
        return revision;
    }

    private Item checked(Item item, PackMedia media) {
        return switch (pack.kind()) {
            case QUESTIONS -> Item.of(media.checked(Items.question(item.asQuestion())));
            case QUOTES -> Item.of(Items.quote(item.asQuote()));
            case WORDS -> Item.of(Items.word(item.text()));
            case CODES -> Item.of(Items.code(item.text()));
        };
    }

    private Optional<ItemEdit> alteration(int id, @Nullable Entry entry, @Nullable Item item) {
        if (id < 1 || id > pack.lastId()) {
            throw Refusal.unknown("The pack %s has no item %d.".formatted(pack.name(), id));
        }
        if (entry == null ? item == null : entry.item().equals(item)) {
            return Optional.empty();
        }
        if (entry == null) {
            throw overtaken("Someone else has deleted item %d.".formatted(id))
                    .onPage("Someone else has deleted this meanwhile.");
        }
        if (entry.edition() > seen) {
            throw overtaken("Someone else has changed item %d, in edition %d.".formatted(id, entry.edition()))
                    .onPage("Someone else has changed this meanwhile.");
        }
        return Optional.of(new ItemEdit(id, item, null));
    }

    private Refusal overtaken(String message) {
        return new Refusal(Refusal.Kind.CONFLICT, message, Map.of("edition", pack.edition()));
    }

    private static void mustNotClash(List<ItemEdit> edits, Map<Integer, Item> items, Map<Integer, Entry> old) {
        var editedByText = new HashMap<String, Map<Integer, Item>>();
        for (ItemEdit edit : edits) {
            Item item = edit.item();
            if (item != null) {
                editedByText
                        .computeIfAbsent(item.text(), text -> new HashMap<>())
                        .put(edit.id(), item);
            }
        }
        items.forEach((otherId, other) -> editedByText
                .getOrDefault(other.text(), Map.of())
                .forEach((id, item) -> {
                    if (id.equals(otherId)) {
                        return;
                    }
                    if (areTheSame(item, other)) {
                        throw new Refusal("The pack already holds %s.".formatted(Text.quote(item.text())));
                    }
                    // A contradiction that came with a file must not keep its questions from being mended one by one.
                    Entry was = old.get(id);
                    Entry otherWas = old.get(otherId);
                    if (lookAlike(item, other)
                            && !(was != null && otherWas != null && lookAlike(was.item(), otherWas.item()))) {
                        throw new Refusal("The pack already asks %s with these choices, and another right answer."
                                .formatted(Text.quote(item.text())));
                    }
                }));
    }

    private static boolean areTheSame(Item one, Item other) {
        Question question = one.question();
        return question == null
                ? one.equals(other)
                : Items.identity(question).equals(Items.identity(other.asQuestion()));
    }

    private static boolean lookAlike(Item one, Item other) {
        Question question = one.question();
        return question != null
                && !question.typed()
                && Items.appearance(question).equals(Items.appearance(other.asQuestion()));
    }

    /** Contests and tournaments that are under way may draw on it again, so a pack that was playable stays so. */
    private void mustStayUsable(Revision revision) {
        if (revision.items().size() > Limits.MOST_ITEMS) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "A pack holds at most 50,000 items.");
        }
        String lack = revision.lack();
        if (pack.playable() && !lack.isEmpty()) {
            throw new Refusal(
                    "Games need this pack to have %s. Add another first, or retire the pack.".formatted(lack));
        }
    }
}
