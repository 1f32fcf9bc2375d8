package dev.typeathon.query.store;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The full pages of {@link LongList}s, one to a document. Adding an item costs the same however long its list is. */
public final class Pages<T> {
    static final int SIZE = 50;

    private final Shelf<Page<T>> shelf;

    record Page<T>(@Packed List<T> items) {}

    public Pages(String name, Class<T> item) {
        shelf = Shelf.of(name, Page.class, item);
    }

    /** List it before the owners' shelf, so that a reader finds every page that an owner counts. */
    public Shelf<?> shelf() {
        return shelf;
    }

    /** A view that reads a page only when it comes to it. */
    public List<T> view(Documents documents, String owner, LongList<T> list) {
        return new View(documents, owner, list);
    }

    public LongList<T> add(Batch batch, String owner, LongList<T> list, T item) {
        var latest = new ArrayList<>(list.latest());
        latest.add(item);
        if (latest.size() < SIZE) {
            return new LongList<>(list.pages(), latest);
        }
        batch.put(shelf, idOf(owner, list.pages()), new Page<>(latest));
        return new LongList<>(list.pages() + 1, List.of());
    }

    /** Writes only the pages that come out differently. */
    public LongList<T> replace(Batch batch, String owner, LongList<T> list, List<T> items) {
        int pages = items.size() / SIZE;
        Map<String, Page<T>> before = batch.find(shelf, ids(owner, 0, Math.min(pages, list.pages())));
        for (int number = 0; number < pages; number++) {
            var page = new Page<>(List.copyOf(items.subList(number * SIZE, (number + 1) * SIZE)));
            if (!page.equals(before.get(idOf(owner, number)))) {
                batch.put(shelf, idOf(owner, number), page);
            }
        }
        ids(owner, pages, list.pages()).forEach(id -> batch.delete(shelf, id));
        return new LongList<>(pages, List.copyOf(items.subList(pages * SIZE, items.size())));
    }

    public void delete(Batch batch, String owner, LongList<T> list) {
        replace(batch, owner, list, List.of());
    }

    private static List<String> ids(String owner, int from, int to) {
        return IntStream.range(from, to).mapToObj(number -> idOf(owner, number)).toList();
    }

    private static String idOf(String owner, int number) {
        return owner + " " + number;
    }

    private final class View extends AbstractList<T> {
        private final Documents documents;
        private final String owner;
        private final LongList<T> list;
        private final Map<Integer, List<T>> read = new ConcurrentHashMap<>();

        View(Documents documents, String owner, LongList<T> list) {
            this.documents = documents;
            this.owner = owner;
            this.list = list;
        }

        @Override
        public T get(int index) {
            int number = Objects.checkIndex(index, size()) / SIZE;
            return (number == list.pages() ? list.latest() : read.computeIfAbsent(number, this::page))
                    .get(index % SIZE);
        }

        @Override
        public int size() {
            return list.size();
        }

        private List<T> page(int number) {
            String id = idOf(owner, number);
            return documents
                    .find(shelf, id)
                    .orElseThrow(() -> new DamagedDocument(shelf.name(), new NoSuchElementException(id)))
                    .items();
        }
    }
}
