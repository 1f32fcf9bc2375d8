package dev.typeathon.ui.rebuild;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Paragraph;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

@Service
@Order(60)
class RebuildSection implements AdminSection {
    private final ReadModels models;

    RebuildSection(ReadModels models) {
        this.models = models;
    }

    @Override
    public String title() {
        return "Read models";
    }

    @Override
    public Component content() {
        return Parts.card(
                "Rebuild",
                new Paragraph("Profiles and boards are computed from the log. A rebuild computes them again beside the "
                        + "old ones, and switches when it has caught up. People go on playing meanwhile."),
                new RebuildPanel(models));
    }
}
