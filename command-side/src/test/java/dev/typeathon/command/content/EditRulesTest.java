package dev.typeathon.command.content;

import static dev.typeathon.command.content.Desk.clicked;
import static dev.typeathon.command.content.Desk.typed;
import static dev.typeathon.command.content.Desk.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.command.content.reading.Limits;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackEvent.ItemsEdited;
import dev.typeathon.events.content.PackEvent.Retired;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EditRulesTest {
    private static final Item PERU = typed("The capital of Peru?", "Lina");
    private static final Item MENDED = typed("The capital of Peru?", "Lima");
    private static final Item CHILE = typed("The capital of Chile?", "Santiago");
    private static final Item CUBA = typed("The capital of Cuba?", "Havana");

    private final Desk desk = new Desk(PackKind.QUESTIONS, List.of(PERU, CHILE));

    @Test
    void anEditStoresOnlyWhatChanged() {
        int before = desk.stream.size();

        desk.edit(Change.set(1, typed(" The capital  of Peru?", "Lima ")), Change.set(2, CHILE));

        assertThat(desk.stream.subList(before, desk.stream.size()))
                .containsExactly(
                        new ItemsEdited(List.of(new ItemEdit(1, MENDED, null))),
                        new EditionSaved(PackKind.QUESTIONS, "Pack", 2, 2, true, desk.pack.host(), Desk.DOT, "p-1"));
        assertThat(desk.pack.items()).containsExactly(MENDED, CHILE);
    }

    @Test
    void anEditThatIsSentTwiceIsSavedOnce() {
        Change[] changes = {Change.set(1, MENDED), Change.delete(2), Change.add(CUBA)};

        assertThat(desk.edit(1, List.of(), changes)).isEqualTo(new Saved(2, 2, true, List.of(3), false));
        assertThat(desk.edit(1, List.of(), changes)).isEqualTo(new Saved(2, 2, false, List.of(), false));
        assertThat(desk.pack.edition()).isEqualTo(2);
    }

    @Test
    void nobodyOverwritesOrDeletesAChangeThatTheyHaveNotSeen() {
        desk.edit(Change.set(1, MENDED));

        for (Change late : List.of(Change.set(1, CUBA), Change.delete(1))) {
            assertThatThrownBy(() -> desk.edit(1, List.of(), late))
                    .isInstanceOfSatisfying(
                            Refusal.class,
                            refusal -> assertThat(refusal.facts()).containsEntry("edition", 2))
                    .hasMessage("Someone else has changed item 1, in edition 2.");
        }
        assertThatThrownBy(() -> desk.replace(1, List.of(CUBA))).hasMessageContaining("the file would undo that");
    }

    @Test
    void editsOfDifferentItemsAreBothKeptAndTheSecondEditorIsTold() {
        desk.edit(Change.set(1, MENDED));

        assertThat(desk.edit(1, List.of(), Change.set(2, CUBA)).merged()).isTrue();
        assertThat(desk.pack.items()).containsExactly(MENDED, CUBA);
    }

    @Test
    void anIdIsNeverUsedAgainEvenAfterARetirement() {
        var again = new ArrayList<PackEvent>(List.of(new Retired(PackKind.QUESTIONS, "Pack", "p-1")));
        again.addAll(Edition.whole(
                PackKind.QUESTIONS, new PackName("Pack"), List.of(CUBA), desk.pack.host(), Desk.DOT, "p-1"));
        desk.store(again);

        assertThat(desk.pack.entries()).containsExactly(new Entry(3, CUBA, 2));
        assertThatThrownBy(() -> desk.edit(1, List.of(), Change.set(1, MENDED)))
                .hasMessageContaining("has deleted item 1");
        assertThatThrownBy(() -> desk.edit(Change.delete(4))).hasMessageContaining("has no item 4");
    }

    @Test
    void anItemPassesTheChecksOfAFileAndStandsOnce() {
        assertThatThrownBy(() -> desk.edit(Change.add(typed("Why?")))).hasMessageContaining("no right answer");
        assertThatThrownBy(() -> desk.edit(Change.add(CHILE))).hasMessageContaining("already holds");
        assertThatThrownBy(() -> desk.edit(Change.set(1, CHILE))).hasMessageContaining("already holds");
        assertThatThrownBy(() -> desk.edit(Change.add(CUBA), Change.add(CUBA))).hasMessageContaining("already holds");
        assertThatThrownBy(() -> desk.edit(Change.set(1, CUBA), Change.delete(1)))
                .hasMessageContaining("twice");
    }

    @Test
    void aContradictionCannotBeMadeButAnOldOneDoesNotBlockAnEdit() {
        var quiz =
                new Desk(PackKind.QUESTIONS, List.of(clicked("Odd?", "1", "2", "3"), clicked("Odd?", "2", "1", "3")));

        assertThatThrownBy(() -> quiz.edit(Change.add(clicked("Odd?", "3", "1", "2"))))
                .hasMessageContaining("another right answer");
        assertThat(quiz.edit(Change.set(2, clicked("Odd?", "3", "1", "2"))).changed())
                .isTrue();
    }

    @Test
    void codesAreOfferedOnceTheyHaveEveryLengthAndThenKeepThem() {
        var codes = new Desk(PackKind.CODES, List.of());
        codes.edit(words("abc abcd abcde abcdef abcdefgh abcdefghij").stream()
                .map(Change::add)
                .toArray(Change[]::new));
        assertThat(codes.pack.playable()).isFalse();
        assertThat(codes.pack.lack()).isEqualTo("a code of 7 or 9 letters");

        codes.edit(Change.add(Item.of("abcdefg")), Change.add(Item.of("abcdefghi")));

        assertThat(codes.pack.playable()).isTrue();
        assertThatThrownBy(() -> codes.edit(Change.set(1, Item.of("wxyz"))))
                .hasMessageContaining("a code of 3 letters");
        assertThatThrownBy(() -> desk.edit(Change.delete(1), Change.delete(2))).hasMessageContaining("retire the pack");
    }

    @Test
    void wordsThatThePackHasDoNotKeepTheOthersOut() {
        var list = new Desk(PackKind.WORDS, words("a b"));

        assertThat(list.edit(Change.add(Item.of("b")), Change.add(Item.of("c"))).added())
                .containsExactly(3);
        list.edit(Change.add(Item.of("a")), Change.delete(1));

        assertThat(list.pack.items()).isEqualTo(words("b c a"));
    }

    @Test
    void aPackHoldsAtMost50000Items() {
        var full = new Desk(
                PackKind.WORDS,
                IntStream.range(0, Limits.MOST_ITEMS)
                        .mapToObj(n -> Item.of("w" + n))
                        .toList());

        assertThatThrownBy(() -> full.edit(Change.add(Item.of("more")))).hasMessageContaining("at most 50,000");
        assertThat(full.edit(Change.add(Item.of("more")), Change.delete(7)).size())
                .isEqualTo(Limits.MOST_ITEMS);
    }

    @Test
    void mediaMustExistAndOnlyThoseInUseAreKept() {
        MediaFile used = file('a', "image/png", 1);
        MediaFile sound = file('b', "audio/wav", 1);
        String address = used.media().address();

        assertThatThrownBy(() -> desk.edit(Change.add(showing(used)))).hasMessageContaining("No picture or sound");
        assertThatThrownBy(() -> desk.edit(1, List.of(used), Change.add(typed("Which?", address))))
                .hasMessageContaining("cannot be typed");
        assertThatThrownBy(() -> desk.edit(
                        1,
                        List.of(sound),
                        Change.add(clicked("Which?", "None", sound.media().address()))))
                .hasMessageContaining("not a sound");
        desk.edit(1, List.of(used, sound), Change.add(clicked("Which?", address, "None")));

        assertThat(desk.stored.values()).containsExactly(used);
    }

    @Test
    void mediaCannotGrowPast18Megabytes() {
        MediaFile first = file('a', "image/png", 10 << 20);
        MediaFile second = file('b', "image/png", 9 << 20);
        desk.edit(1, List.of(first), Change.set(1, showing(first)));

        assertThatThrownBy(() -> desk.edit(2, List.of(second), Change.add(showing(second))))
                .hasMessageContaining("18 MB");
        assertThat(desk.edit(2, List.of(second), Change.set(1, showing(second))).changed())
                .isTrue();
    }

    @Test
    void aFileIsStoredAsItsDifferenceFromThePack() {
        var list = new Desk(PackKind.WORDS, words("a b c d e f"));

        assertThat(list.replace(1, words("a b c d e f"))).isEmpty();
        assertThat(list.replace(1, words("f a b x d e")))
                .containsExactly(
                        new ItemEdit(7, Item.of("f"), 1),
                        new ItemEdit(3, Item.of("x"), null),
                        new ItemEdit(6, null, null));
    }

    @Test
    void aLargeEditIsSplitIntoEventsThatKafkaTakes() {
        List<Item> cats = IntStream.range(0, 2_000)
                .mapToObj(n -> typed(n + "猫".repeat(300), "猫"))
                .toList();

        desk.replace(1, cats);

        assertThat(desk.stream)
                .allSatisfy(event -> assertThat(EventJson.write(event).getBytes(StandardCharsets.UTF_8).length)
                        .isLessThan(500_000));
        assertThat(desk.pack.items()).isEqualTo(cats);
    }

    private static MediaFile file(char digit, String type, int bytes) {
        return new MediaFile(new Media(String.valueOf(digit).repeat(64), type), new byte[bytes]);
    }

    private static Item showing(MediaFile file) {
        return Item.of(new Question("What is this?", List.of("That"), List.of(), file.media()));
    }
}
