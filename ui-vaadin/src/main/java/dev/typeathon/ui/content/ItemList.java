package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Change;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.command.content.Search;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.query.Paging;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One page of the items that match a search, each with what can be done to it. */
final class ItemList extends Div {
    private static final int ITEMS_A_PAGE = 25;
    private static final int WORDS_A_PAGE = 60;
    private static final int LONGEST_ROW_NAME = 80;

    private final transient OpenPack pack;
    private final transient QuestionFigures figures;
    private final transient Listener listener;
    private final transient IntConsumer edit;
    private final TextField search = new TextField("Search");
    private final IntegerField pageNumber = new IntegerField("Page");
    private final Text count = new Text("");
    private final Div rows = new Div();
    private final Div confirming = Parts.box("pack-confirming");
    private final Pager pager = new Pager(this::turnTo);
    private final Map<Integer, NativeButton> editButtons = new LinkedHashMap<>();
    private int page;

    interface Listener {
        void listed(Contents contents, String search, int page);
    }

    /** @param edit is given the id of the item to open */
    ItemList(OpenPack pack, PackAddress asked, QuestionFigures figures, Listener listener, IntConsumer edit) {
        this.pack = pack;
        this.figures = figures;
        this.listener = listener;
        this.edit = edit;
        page = asked.page();
        search.setValue(asked.search());
        search.setMaxLength(Search.LONGEST);
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        search.addValueChangeListener(typed -> {
            if (typed.isFromClient()) {
                show(0);
            }
        });
        pageNumber.addValueChangeListener(typed -> {
            if (typed.isFromClient()) {
                show(Math.max(1, Objects.requireNonNullElse(typed.getValue(), 1)) - 1);
            }
        });
        addClassNames("card", "pack-list");
        add(Parts.box("pack-search", search, pageNumber), Parts.status("muted", count), rows, pager, confirming);
    }

    void refresh() {
        show(page);
    }

    /** Where a new item stands. */
    void showEnd() {
        search.clear();
        show(Integer.MAX_VALUE);
    }

    /** Says whether that item is on the page. */
    boolean focusOn(@Nullable Integer id) {
        Optional<NativeButton> button = Optional.ofNullable(id).map(editButtons::get);
        button.ifPresent(NativeButton::focus);
        return button.isPresent();
    }

    private void turnTo(int wanted) {
        show(wanted);
        scrollIntoView();
    }

    private void show(int wanted) {
        Contents contents = pack.latest();
        List<Entry> found = new Search(search.getValue()).in(contents);
        int size = hasWords() ? WORDS_A_PAGE : ITEMS_A_PAGE;
        int lastPage = Math.max(0, found.size() - 1) / size;
        page = Math.max(0, Math.min(wanted, lastPage));
        var paging = new Paging(size, page * size);
        pager.show(paging, found.size());
        pageNumber.setValue(page + 1);
        pageNumber.setSuffixComponent(Parts.text("muted", "of " + (lastPage + 1)));
        pageNumber.setVisible(lastPage > 0);
        search.setVisible(contents.size() > 0);
        count.setText(
                search.getValue().isBlank() || found.isEmpty()
                        ? ""
                        : "Found " + Listed.count(found.size(), pack.kind().label()) + ".");
        editButtons.clear();
        rows.removeAll();
        if (contents.size() == 0) {
            rows.add(Parts.empty(
                    "No %s yet".formatted(pack.kind().label()), "Add the first, or fill the pack from a file."));
        } else if (found.isEmpty()) {
            rows.add(Parts.empty("Nothing matches", "Try fewer words, or a part of one."));
        } else {
            rows.add(rowsOf(paging.cut(found), contents));
        }
        listener.listed(contents, search.getValue(), page);
    }

    private boolean hasWords() {
        return pack.kind() == PackKind.WORDS || pack.kind() == PackKind.CODES;
    }

    private Component rowsOf(List<Entry> entries, Contents contents) {
        Map<Question, Component> beside = pack.kind() == PackKind.QUESTIONS ? figuresOf(entries, contents) : Map.of();
        var items = new UnorderedList();
        items.addClassName("pack-items");
        items.setClassName("short", hasWords());
        for (Entry entry : entries) {
            var row = new ListItem(new ItemSummary(entry.item()), buttonsOf(entry, contents.edition()));
            Optional.ofNullable(entry.item().question())
                    .map(beside::get)
                    .ifPresent(shown -> row.add(Parts.box("pack-beside", shown)));
            items.add(row);
        }
        return items;
    }

    private Map<Question, Component> figuresOf(List<Entry> entries, Contents contents) {
        var ids = new LinkedHashMap<Question, Integer>();
        entries.forEach(entry -> ids.put(entry.item().asQuestion(), entry.id()));
        return figures.beside(
                contents,
                List.copyOf(ids.keySet()),
                pack.editable()
                        ? (question, answer) ->
                                accept(Objects.requireNonNull(ids.get(question)), question, answer, contents.edition())
                        : null);
    }

    private Div buttonsOf(Entry entry, int edition) {
        String row = nameOf(entry.item());
        Div buttons = Parts.box("pack-item-buttons");
        Question question = entry.item().question();
        if (question != null) {
            buttons.add(AdminParts.rowButton("Try", row, () -> pack.tryOut(this, question, Map.of())));
        }
        if (pack.editable()) {
            NativeButton open = AdminParts.rowButton("Edit", row, () -> edit.accept(entry.id()));
            NativeButton delete = AdminParts.rowButton("Delete", row, () -> askToDelete(entry, edition));
            delete.addClassName("danger");
            editButtons.put(entry.id(), open);
            buttons.add(open, delete);
        }
        return buttons;
    }

    private void accept(int id, Question question, String answer, int seen) {
        List<String> answers =
                Stream.concat(question.answers().stream(), Stream.of(answer)).toList();
        var wider = new Question(question.text(), answers, question.wrong(), question.media());
        save(Change.set(id, Item.of(wider)), seen, "From now on “%s” is right too.".formatted(answer));
    }

    private void askToDelete(Entry entry, int seen) {
        var dialog = new ConfirmDialog(
                "Delete this %s?".formatted(pack.noun()),
                "“%s” leaves the pack. The games that used it stay as they are.".formatted(nameOf(entry.item())),
                "Delete it",
                confirmed -> save(Change.delete(entry.id()), seen, "Deleted."),
                "Keep it",
                cancelled -> focusOn(entry.id()));
        confirming.removeAll();
        confirming.add(dialog);
        dialog.open();
    }

    /** The rows are drawn anew, so the focus is given to the one that then stands in this one's place. */
    private void save(Change change, int seen, String done) {
        int place = new ArrayList<>(editButtons.keySet()).indexOf(change.id());
        try {
            pack.save(seen, List.of(change), List.of(), done);
        } catch (Refusal refusal) {
            Notices.problem(refusal.onPage()
                    + (OpenPack.isOvertaken(refusal) ? " Nothing was saved; the list shows how it is now." : ""));
        }
        refresh();
        editButtons.values().stream()
                .limit(place + 1L)
                .reduce((earlier, later) -> later)
                .ifPresent(NativeButton::focus);
    }

    private static String nameOf(Item item) {
        String text = item.text();
        return text.codePointCount(0, text.length()) <= LONGEST_ROW_NAME
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_ROW_NAME)) + "…";
    }
}
