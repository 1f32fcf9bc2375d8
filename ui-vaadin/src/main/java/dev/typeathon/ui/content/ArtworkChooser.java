package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.events.content.Media;
import dev.typeathon.ui.frame.Parts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses a host, or a background: the draft's own if it has one, or that of a built-in pack. */
final class ArtworkChooser extends Div {
    /** No pack can have either name. */
    private static final String OWN = "(from the zip)";

    private static final String KEPT = "(as it is)";

    private final RadioButtonGroup<String> options = new RadioButtonGroup<>();

    /** @param replaced that of the pack which the draft is to replace; it stays if the draft has none */
    ArtworkChooser(
            String label,
            Optional<Component> own,
            Optional<Media> replaced,
            List<QuestionPack> lenders,
            Function<QuestionPack, Media> artwork) {
        var pictures = new LinkedHashMap<String, Component>();
        own.ifPresentOrElse(
                picture -> pictures.put(OWN, picture),
                () -> replaced.ifPresent(kept -> pictures.put(KEPT, Sample.thumbnail(kept.address(), ""))));
        lenders.forEach(pack ->
                pictures.put(pack.name(), Sample.thumbnail(artwork.apply(pack).address(), "")));
        options.setLabel(label);
        options.setRenderer(new ComponentRenderer<>(
                name -> Parts.box("pack-artwork", Objects.requireNonNull(pictures.get(name)), new Span(name))));
        options.setItems(pictures.keySet());
        options.setValue(pictures.keySet().iterator().next());
        add(options);
    }

    /** The pack to borrow from, or null for the draft's own or the one that stays. */
    @Nullable
    String lender() {
        return OWN.equals(options.getValue()) || KEPT.equals(options.getValue()) ? null : options.getValue();
    }
}
