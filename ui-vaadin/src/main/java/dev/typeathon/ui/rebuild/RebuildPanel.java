package dev.typeathon.ui.rebuild;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.progressbar.ProgressBar;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.RebuildProgress;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.Poller;
import org.jspecify.annotations.Nullable;

/** The button that asks for a rebuild, and the progress of the latest one, whoever asked for it. */
@StyleSheet("context://css/boards.css")
final class RebuildPanel extends Div {
    private final transient ReadModels models;
    private final NativeButton start;
    private final ProgressBar bar = new ProgressBar(0, 100);
    private final Text summary = new Text("");

    RebuildPanel(ReadModels models) {
        this.models = models;
        start = AdminParts.resendable(Parts.mainButton("Rebuild", () -> show(models.rebuild())));
        bar.getElement().setAttribute("aria-label", "Rebuild");
        addClassName("rebuild");
        add(start, bar, Parts.status("rebuild-summary", summary), new Poller(this::refresh));
        refresh();
    }

    private void refresh() {
        try {
            models.latestRebuild().ifPresentOrElse(this::show, () -> say("No rebuild has been asked for.", false));
        } catch (Unavailable away) {
            say(away.getMessage(), false);
        }
    }

    private void show(RebuildProgress progress) {
        bar.setValue(Math.min(progress.percent(), bar.getMax()));
        say(progress.summary(), progress.underWay());
    }

    private void say(@Nullable String text, boolean underWay) {
        start.setEnabled(!underWay);
        bar.setVisible(underWay);
        summary.setText(text);
    }
}
