package dev.typeathon.ui.content;

import com.vaadin.flow.component.html.Div;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.ui.frame.Parts;

/** Asks for a file, and shows its {@link Preview} as the pack's next edition. */
final class Replacement extends Div {
    private final transient OpenPack pack;
    private final transient Runnable afterwards;
    private final Div outcome = new Div();
    private int seen;

    Replacement(OpenPack pack, int seen, Runnable afterwards) {
        this.pack = pack;
        this.seen = seen;
        this.afterwards = afterwards;
        addClassName("stack");
        outcome.setVisible(false);
        add(
                Parts.text(
                        "muted",
                        "The file takes the place of all the pack's %s. Past games and games in play stay as they are."
                                .formatted(pack.kind().label())),
                new FilePicker((name, bytes) -> show(new NewPack.Upload(name, bytes))),
                outcome);
    }

    private void show(NewPack.Upload file) {
        outcome.removeAll();
        outcome.add(NewPack.previewOf(
                file, () -> new Preview(pack.kind(), file, pack.library(), pack.latest(), this::replace)));
        outcome.setVisible(true);
    }

    private void replace(Draft draft, Publication choices) {
        try {
            pack.replace(draft, choices, seen);
        } catch (Refusal refusal) {
            if (!OpenPack.isOvertaken(refusal)) {
                throw refusal;
            }
            seen = pack.latest().edition();
            throw refusal.onPage(refusal.onPage() + " Press again to replace it all the same.");
        }
        afterwards.run();
    }
}
