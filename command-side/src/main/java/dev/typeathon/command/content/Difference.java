package dev.typeathon.command.content;

import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The edits that turn a pack into a file's items, in the file's order. As many items as can be are left alone. */
final class Difference {
    private final List<ItemEdit> edits = new ArrayList<>();
    private int lastId;

    /** An item that both have, with its place in each, and the one that stays before it. */
    private record Kept(int was, int is, @Nullable Kept previous) {}

    private Difference(int lastId) {
        this.lastId = lastId;
    }

    static List<ItemEdit> between(Contents pack, List<Item> wanted) {
        var difference = new Difference(pack.lastId());
        List<Entry> old = pack.entries();
        int was = 0;
        int is = 0;
        for (Kept kept : longestCommonRun(old, wanted)) {
            difference.bridge(
                    old.subList(was, kept.was()),
                    wanted.subList(is, kept.is()),
                    old.get(kept.was()).id());
            was = kept.was() + 1;
            is = kept.is() + 1;
        }
        difference.bridge(old.subList(was, old.size()), wanted.subList(is, wanted.size()), null);
        return difference.edits;
    }

    /** Between two items that stay, new ones take the places of old ones, so that a corrected item keeps its id. */
    private void bridge(List<Entry> gone, List<Item> come, @Nullable Integer before) {
        for (int at = 0; at < Math.max(gone.size(), come.size()); at++) {
            Item item = at < come.size() ? come.get(at) : null;
            edits.add(
                    at < gone.size()
                            ? new ItemEdit(gone.get(at).id(), item, null)
                            : new ItemEdit(++lastId, item, before));
        }
    }

    /** No item stands twice, so this is the longest rising run of old places, which patience sorting finds. */
    private static Collection<Kept> longestCommonRun(List<Entry> old, List<Item> wanted) {
        var places = new HashMap<Item, Integer>();
        for (int was = 0; was < old.size(); was++) {
            places.put(old.get(was).item(), was);
        }
        var ends = new TreeMap<Integer, Kept>();
        for (int is = 0; is < wanted.size(); is++) {
            Integer was = places.remove(wanted.get(is));
            if (was != null) {
                Integer outdone = ends.higherKey(was);
                if (outdone != null) {
                    ends.remove(outdone);
                }
                ends.put(was, new Kept(was, is, valueOf(ends.lowerEntry(was))));
            }
        }
        var run = new ArrayDeque<Kept>();
        for (Kept kept = valueOf(ends.lastEntry()); kept != null; kept = kept.previous()) {
            run.addFirst(kept);
        }
        return run;
    }

    private static @Nullable Kept valueOf(Map.@Nullable Entry<Integer, Kept> end) {
        return end == null ? null : end.getValue();
    }
}
