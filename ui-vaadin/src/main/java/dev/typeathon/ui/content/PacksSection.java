package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** {@code /admin/packs}: what is on offer, and the way to add to it. */
@Service
@Order(30)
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
    public List<Task> tasks() {
        return List.of(
                new Task("Add questions", "Upload, write or correct a quiz. Or words, quotes or bomb codes to type."));
    }

    @Override
    public Component content() {
        var offered = new OfferedPacks(library, publishing);
        return Parts.box(
                "stack",
                Parts.card("Add a pack", new NewPack(library, publishing, offered::refresh)),
                Parts.card(
                        "On offer", Parts.text("muted", "Open a pack to search, edit, copy or download it."), offered));
    }
}
