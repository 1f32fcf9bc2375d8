package dev.typeathon.query.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.bson.BsonDocument;
import org.bson.Document;
import org.bson.codecs.DocumentCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelfTest {
    private static final Shelf<Lap> LAPS = Shelf.of("laps", Lap.class);
    private static final Lap LAP = new Lap("ada", null, 3, Instant.ofEpochMilli(5), List.of(1L, 2L));

    record Lap(
            String runner,
            String note,
            long metres,
            Instant at,
            @Packed List<Long> splits) {
        @JsonProperty
        double kilometres() {
            return metres / 1_000.0;
        }
    }

    record Box<T>(T content) {}

    record Counts(Map<String, Integer> byWord) {}

    @Test
    void aComponentIsAFieldOfItsOwnTypeUnlessItIsPacked() {
        assertThat(LAPS.write("1", LAP)).isEqualTo(BsonDocument.parse("""
                {_id: '1', runner: 'ada', note: null, metres: NumberLong(3), at: {$date: 5}, splits: '[1,2]',
                 kilometres: 0.003}"""));
        assertThat(LAPS.read(stored(LAPS, LAP))).isEqualTo(LAP);
    }

    @Property(seed = "1", tries = 300)
    void anyTextIsASafeKeyAndComesBackExactly(
            @ForAll @Size(max = 8)
                    Map<@Chars({'.', '$', '%', '\0', '2', '5', 'E', '\\', 'é'}) @StringLength(max = 4) String, Integer>
                            words) {
        Shelf<Counts> shelf = Shelf.of("counts", Counts.class);

        Document document = stored(shelf, new Counts(words));

        assertThat(document.get("byWord", Document.class).keySet()).allMatch(name -> name.matches("[^.$\\x00]+"));
        assertThat(shelf.read(document).byWord()).isEqualTo(words);
    }

    @Test
    void valuesThatBsonHasNoTypeForLoseNothing() {
        assertComesBack(Instant.class, Instant.ofEpochSecond(1, 1));
        assertComesBack(BigInteger.class, BigInteger.TEN.pow(40));
        assertComesBack(byte[].class, new byte[] {1, 2});
    }

    @ParameterizedTest
    @ValueSource(strings = {"{metres: 'far'}", "{metres: null}", "{at: true}", "{splits: '[1,'}", "{runner: {a: 1}}"})
    void aFieldOfAnotherTypeIsDamage(String change) {
        Document document = stored(LAPS, LAP);
        document.putAll(Document.parse(change));

        assertThatThrownBy(() -> LAPS.read(document)).isInstanceOf(DamagedDocument.class);
    }

    @Test
    void aMissingFieldIsDamage() {
        Document document = stored(LAPS, LAP);
        document.remove("note");

        assertThatThrownBy(() -> LAPS.read(document)).isInstanceOf(DamagedDocument.class);
        assertThatThrownBy(() -> Shelf.of("names", String.class).read(new Document("_id", "1")))
                .isInstanceOf(DamagedDocument.class);
    }

    @Test
    void anIndexMayRepeatAComponentButNotHideIt() {
        assertThat(LAPS.read(stored(LAPS.indexedBy("runner", Lap::runner), LAP)))
                .isEqualTo(LAP);
        assertThatThrownBy(() -> LAPS.indexedBy("runner", lap -> "bo").write("1", LAP))
                .hasMessageContaining("hides a component");
    }

    private static <T> void assertComesBack(Class<T> type, T value) {
        Shelf<Box<T>> shelf = Shelf.of("boxes", Box.class, type);
        assertThat(shelf.read(stored(shelf, new Box<>(value))).content()).isEqualTo(value);
    }

    private static <T> Document stored(Shelf<T> shelf, T record) {
        return shelf.write("1", record).decode(new DocumentCodec());
    }
}
