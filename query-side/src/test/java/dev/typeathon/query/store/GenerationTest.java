package dev.typeathon.query.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import de.bwaldvogel.mongo.MongoServer;
import de.bwaldvogel.mongo.backend.memory.MemoryBackend;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GenerationTest {
    private static final Shelf<String> WORDS =
            Shelf.of("words", String.class).indexedBy("initial", word -> word.substring(0, 1));

    private final MongoServer server = new MongoServer(new MemoryBackend());
    private final MongoClient client = MongoClients.create(server.bindAndGetConnectionString());
    private final Generations generations = new Generations(client.getDatabase("test"), "test", List.of(WORDS), "1");
    private final Generation generation = generations.create();

    @AfterEach
    void stop() {
        client.close();
        server.shutdownNow();
    }

    @Test
    void aBatchReadsItsOwnWritesWhichNobodyElseSeesBeforeTheCommit() {
        Batch first = generation.newBatch();
        first.put(WORDS, "1", "apple");
        first.put(WORDS, "2", "apricot");
        generation.commit(first, 0, 1);

        Batch second = generation.newBatch();
        second.delete(WORDS, "1");
        second.put(WORDS, "2", "banana");
        second.put(WORDS, "3", "avocado");

        assertThat(second.find(WORDS, List.of("3", "1", "2")).values()).containsExactly("avocado", "banana");
        assertThat(second.where(WORDS, "initial", "a").values()).containsExactly("avocado");
        assertThat(generation.all(WORDS).values()).containsExactlyInAnyOrder("apple", "apricot");
        generation.commit(second, 1, 2);
        assertThat(generation.all(WORDS)).isEqualTo(Map.of("2", "banana", "3", "avocado"));
    }

    @Test
    void aBatchSpillsWhatItUsedLeastRecentlyAndStillReadsIt() {
        Batch batch = generation.newBatch();
        batch.put(WORDS, "1", "apple");
        batch.put(WORDS, "2", "banana");
        batch.put(WORDS, "3", "cherry");
        batch.find(WORDS, "1");

        generation.spill(batch, 1);

        assertThat(generation.all(WORDS)).isEqualTo(Map.of("2", "banana", "3", "cherry"));
        assertThat(batch.size()).isEqualTo(1);
        assertThat(batch.find(WORDS, "2")).contains("banana");
        batch.delete(WORDS, "3");
        generation.spill(batch, 0);
        assertThat(generation.all(WORDS)).isEqualTo(Map.of("1", "apple", "2", "banana"));
    }

    @Test
    void aWriterThatWasOvertakenLearnsWhereTheGenerationIs() {
        generations.serve(generation);
        assertThat(generation.reached().position()).isZero();
        Generation other = generations.inService().orElseThrow();
        other.commit(other.newBatch(), 0, 5);

        generation.commit(generation.newBatch(), 0, 3);

        assertThat(generation.reached().position()).isEqualTo(5);
    }

    @Test
    void aBatchTooLargeForTheJournalIsHandedBackUnwritten() {
        Batch batch = generation.newBatch();
        batch.put(WORDS, "1", "a".repeat(6_000_000));

        assertThat(generation.commit(batch, 0, 1)).isFalse();
        assertThat(generation.position()).isZero();
    }
}
