package dev.typeathon.infra.node;

import dev.typeathon.command.players.SetupCode;
import dev.typeathon.events.Sha256;
import dev.typeathon.infra.store.Notes;
import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.access.Secrets;
import org.springframework.stereotype.Component;

/** Keeps the code in the store, since a proxy may send the link to another node than the one that printed it. */
@Component
final class NotedSetupCode implements SetupCode {
    private static final String NOTE = "setup-code";

    private final Notes notes;
    /** Where there is one node only, its link can also end when it stops. */
    private final String thisRun;

    NotedSetupCode(Store store) {
        notes = store.notes();
        thisRun = store.shared() ? "" : Secrets.random();
    }

    @Override
    public String current() {
        return Sha256.hex(notes.once(NOTE, Secrets::random) + thisRun).substring(0, 40);
    }

    @Override
    public void renew() {
        notes.put(NOTE, Secrets.random());
    }
}
