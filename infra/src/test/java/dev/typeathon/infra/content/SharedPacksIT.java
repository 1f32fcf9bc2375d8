package dev.typeathon.infra.content;

import static dev.typeathon.infra.content.PackFiles.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.content.Change;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Services;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Packs in each store, as seen by the node that wrote them and by another. */
@Tag("slow")
class SharedPacksIT {
    private record Node(Library library, Publishing publishing) {
        static Node on(Store store) {
            var library = new Library(store.log(), store.packs());
            var resources = List.<Object>of(Clock.systemUTC(), new Random(1), store.accounts(), store.packs(), library);
            return new Node(
                    library,
                    new Publishing(AggregateCatalogue.commands(store.events(), store.shared(), resources), library));
        }

        void publish(String question, String picture) {
            byte[] file = zip(Map.of("q.csv", "question,answer,media\n" + question + ",yes,p.svg", "p.svg", picture));
            publishing.publish(
                    Draft.read(PackKind.QUESTIONS, file, Layout.DETECTED),
                    new Publication(new PackName("Shapes"), null, "music", false, "operator"));
        }

        String edit(int seen, Change change) {
            try {
                return publishing
                                .edit(PackKind.WORDS, "race", seen, List.of(change), List.of(), "operator")
                                .merged()
                        ? "merged"
                        : "saved";
            } catch (Refusal refusal) {
                return refusal.onPage();
            }
        }

        Contents words() {
            return library.contents(PackKind.WORDS, "race");
        }

        List<String> questions() {
            return library.questions("shapes").questions().stream()
                    .map(Question::text)
                    .toList();
        }
    }

    @Test
    void onSqlite() {
        try (Store store = Store.open(new StoreLocation(Scratch.folder("packs"), null))) {
            eachSeesWhatTheOtherDid(Node.on(store), Node.on(store));
            Node only = Node.on(store);
            editorsAtOnceLoseNothing(only, only, Node.on(store));
        }
    }

    @Test
    void onPostgres() {
        var location = new StoreLocation(Scratch.folder("packs"), Services.postgres());
        try (Store one = Store.open(location);
                Store other = Store.open(location)) {
            eachSeesWhatTheOtherDid(Node.on(one), Node.on(other));
            editorsAtOnceLoseNothing(Node.on(one), Node.on(other), Node.on(one));
        }
    }

    /** @param later reads the pack only afterwards, as a node does that has just started */
    private static void editorsAtOnceLoseNothing(Node one, Node other, Node later) {
        one.publishing()
                .start(PackKind.WORDS, null, new Publication(new PackName("Race"), null, null, false, "operator"));
        one.edit(1, Change.add(Item.of("start")));
        int rounds = 15;
        for (int round = 0; round < rounds; round++) {
            int seen = one.words().edition();
            assertThat(atOnce(
                            () -> one.edit(seen, Change.set(1, Item.of("one" + seen))),
                            () -> other.edit(seen, Change.set(1, Item.of("other" + seen)))))
                    .containsExactlyInAnyOrder("saved", "Someone else has changed this meanwhile.");
            assertThat(atOnce(
                            () -> one.edit(seen + 1, Change.add(Item.of("a" + seen))),
                            () -> other.edit(seen + 1, Change.add(Item.of("b" + seen)))))
                    .containsExactlyInAnyOrder("saved", "merged");
        }
        assertThat(later.words().entries())
                .hasSize(1 + 2 * rounds)
                .isEqualTo(one.words().entries())
                .isEqualTo(other.words().entries());
    }

    private static List<String> atOnce(Supplier<String> first, Supplier<String> second) {
        CompletableFuture<String> beside = CompletableFuture.supplyAsync(first);
        return List.of(second.get(), beside.join());
    }

    private static void eachSeesWhatTheOtherDid(Node one, Node other) {
        String first = PackFiles.newPicture();
        String refused = PackFiles.newPicture();
        assertThat(other.library().list(PackKind.QUESTIONS)).allMatch(Listing::shipped);

        one.publish("Round?", first);
        assertThat(other.questions()).containsExactly("Round?");
        assertThat(other.library().questions("Shapes").background())
                .isEqualTo(other.library().questions("music").background());

        assertThatThrownBy(() -> other.publish("Flat?", refused))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("already");
        assertThat(one.library().media(Sha256.hex(refused))).isEmpty();

        one.publishing().retire(PackKind.QUESTIONS, "SHAPES", "operator");
        assertThatThrownBy(other::questions).hasMessageContaining("no pack of questions named shapes");
        assertThat(other.library().media(Sha256.hex(first)).orElseThrow().bytes())
                .isEqualTo(PackFiles.utf8(first));

        one.publish("Curved?", first);
        assertThat(other.questions()).containsExactly("Curved?");
    }
}
