package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Media;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A question's picture or sound, or its choices that are pictures, with the means to add and remove them. */
final class Attached extends Div {
    private static final int MOST_PICTURES = 9;

    private final String noun;
    private final boolean choices;
    private final transient List<Attachment> attached = new ArrayList<>();
    private final Div shown = Parts.box("pack-choices");
    private final Paragraph problem = new Paragraph();
    private final FilePicker picker;

    /** @param upload its bytes, if it is not stored yet */
    private record Attachment(
            Media media, Component view, @Nullable MediaFile upload) {}

    private Attached(String noun, boolean choices, List<Media> stored) {
        this.noun = noun;
        this.choices = choices;
        stored.forEach(media -> attached.add(new Attachment(media, ItemSummary.shown(media), null)));
        picker = FilePicker.plain(this::take);
        problem.addClassName("problem");
        problem.getElement().setAttribute("role", "alert");
        addClassName("pack-attached");
        add(shown, picker, problem);
        show();
    }

    static Attached pictureOrSound(@Nullable Media stored) {
        return new Attached("picture or sound", false, Stream.ofNullable(stored).toList());
    }

    /** A choice is only an address, which does not say of what type its picture is. */
    static Attached pictures(String noun, List<String> addresses) {
        return new Attached(
                noun,
                true,
                addresses.stream()
                        .map(address -> new Media(Media.hashIn(address), "image/*"))
                        .toList());
    }

    List<Media> media() {
        return attached.stream().map(Attachment::media).toList();
    }

    /** By hash. */
    Map<String, MediaFile> uploads() {
        return attached.stream()
                .flatMap(each -> Stream.ofNullable(each.upload()))
                .collect(Collectors.toMap(file -> file.media().hash(), file -> file));
    }

    private void take(String name, byte[] bytes) {
        try {
            MediaFile file = MediaFile.of(name, bytes);
            if (choices && file.media().sound()) {
                throw new Refusal("A choice can be a picture, but not a sound.");
            }
            attached.removeIf(
                    each -> !choices || each.media().hash().equals(file.media().hash()));
            attached.add(new Attachment(file.media(), ItemSummary.shown(name, file), file));
            changed();
        } catch (Refusal refusal) {
            problem.setText(refusal.onPage());
        }
    }

    private void changed() {
        problem.setText("");
        show();
        shown.add(AdminParts.unkept("A change to a %s may not have been saved. Check it.".formatted(noun)));
    }

    private void show() {
        shown.removeAll();
        for (Attachment each : attached) {
            NativeButton remove = Parts.button("Remove", () -> {
                attached.remove(each);
                changed();
            });
            remove.setAriaLabel("Remove " + (choices ? noun + " " + (attached.indexOf(each) + 1) : "the " + noun));
            shown.add(Parts.box("pack-attachment", each.view(), remove));
        }
        picker.setButtonLabel((choices || attached.isEmpty() ? "Add a " : "Replace the ") + noun);
        picker.setVisible(attached.size() < MOST_PICTURES);
    }
}
