package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import org.springframework.stereotype.Service;

/** {@code /admin/packs}: what is on offer, and the way to add to it. */
@Service
class PacksSection implements AdminSection {
    private final Library library;
    private final Publishing publishing;

    PacksSection(Library library, Publishing publishing) {
        this.library = library;
        this.publishing = publishing;
    }

    @Override
    public String title() {
        return "Packs";
    }

    @Override
    public Component content() {
        var offered = new OfferedPacks(library, publishing);
        return Parts.box(
                "stack",
                Parts.card("Add a pack", new NewPack(library, publishing, offered::refresh)),
                Parts.card("On offer", offered));
    }
}
