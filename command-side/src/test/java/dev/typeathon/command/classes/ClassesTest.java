package dev.typeathon.command.classes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.players.PlayerEvent;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ClassesTest {
    private final List<LoggedEvent> log = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> reading = new CompletableFuture<>();
    private final CompletableFuture<Void> answered = new CompletableFuture<>();

    @Test
    void aSlowReadOfTheLogHoldsUpNobodyAndUndoesNothing() {
        var classes = new Classes(this::slowAtFirst);
        append(new ClassEvent.Created("7A", "CODE", "operator"));
        CompletableFuture<List<SchoolClass>> slow =
                CompletableFuture.supplyAsync(classes::all, task -> new Thread(task).start());
        reading.join();

        append(new ClassEvent.Renamed("8A", "operator"));
        assertThat(classes.all()).map(SchoolClass::name).containsExactly("8A");
        answered.complete(null);

        assertThat(slow.join()).map(SchoolClass::name).containsExactly("8A");
    }

    @Test
    void anErasedPupilStaysKeptFromVisitorsWhileTheBoardsLagBehind() {
        var classes = new Classes(position -> log.stream().skip(position).toList());
        append(new ClassEvent.Created("7A", "CODE", "operator"));
        append(new ClassEvent.VisibilitySet(true, "operator"));
        append(new ClassEvent.PupilsAdded(List.of("p-ada"), "operator"));
        append(new PlayerEvent.Erased("p-ada", List.of()));
        append(new PlayerEvent.Erased("p-outsider", List.of()));

        assertThat(classes.ofPupil("p-ada")).isEmpty();
        assertThat(classes.keptFromVisitors()).containsExactly("p-ada");
    }

    private List<LoggedEvent> slowAtFirst(long position) {
        List<LoggedEvent> changes = log.stream().skip(position).toList();
        if (reading.complete(null)) {
            answered.orTimeout(1, TimeUnit.MINUTES).join();
        }
        return changes;
    }

    private void append(DomainEvent event) {
        log.add(new LoggedEvent(log.size() + 1L, "l-1", log.size(), Instant.EPOCH, event));
    }
}
