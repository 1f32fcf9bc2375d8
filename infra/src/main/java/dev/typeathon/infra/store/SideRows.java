package dev.typeathon.infra.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Rows that commit with the events of the command that is being handled, or not at all. */
public final class SideRows {
    private SideRows() {}

    /** The work may throw a refusal, which undoes the command. It runs again if its transaction is tried again. */
    public static void withCommand(Consumer<JdbcClient> work) {
        if (CurrentUnitOfWork.isStarted()) {
            List<Consumer<JdbcClient>> waiting = waiting();
            waiting.add(work);
            CurrentUnitOfWork.get().onRollback(undone -> waiting.remove(work));
        }
    }

    /** Hands over the rows that go with the events that are being appended. */
    static List<Consumer<JdbcClient>> take() {
        if (!CurrentUnitOfWork.isStarted()) {
            return List.of();
        }
        List<Consumer<JdbcClient>> taken = List.copyOf(waiting());
        waiting().clear();
        return taken;
    }

    /** Commands that are sent together have one outermost unit of work, which appends the events of all. */
    private static List<Consumer<JdbcClient>> waiting() {
        return CurrentUnitOfWork.get().root().getOrComputeResource(SideRows.class.getName(), key -> new ArrayList<>());
    }
}
