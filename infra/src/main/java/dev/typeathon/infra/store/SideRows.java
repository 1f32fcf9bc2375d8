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
        ofCommand().add(work);
    }

    static List<Consumer<JdbcClient>> ofCommand() {
        return CurrentUnitOfWork.isStarted()
                ? CurrentUnitOfWork.get().getOrComputeResource(SideRows.class.getName(), key -> new ArrayList<>())
                : new ArrayList<>();
    }
}
