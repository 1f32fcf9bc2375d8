package dev.typeathon.ui.rebuild;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Paragraph;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import org.springframework.stereotype.Service;

@Service
class RebuildSection implements AdminSection {
    @Override
    public String title() {
        return "Read models";
    }

    @Override
    public Component content() {
        return Parts.card(
                "Rebuild",
                new Paragraph(
                        "Profiles, boards and standings are computed from the log. A rebuild computes them again beside the "
                                + "old ones, and switches when it has caught up. People go on playing meanwhile."),
                new RebuildPanel());
    }

    @Tag("rebuild-panel")
    @JsModule("context://js/boards/rebuild-panel.js")
    @StyleSheet("context://css/boards.css")
    static final class RebuildPanel extends Component {}
}
