package dev.typeathon.ui.content;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.typeathon.command.content.reading.Limits;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;
import java.io.IOException;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Takes one file at a time, up to the size that the readers take. */
public final class FilePicker extends Div {
    private final Upload upload = new Upload();
    private final NativeButton button = Parts.button("Choose a file", () -> {});

    /** @param taker gets the file's name and bytes */
    public FilePicker(BiConsumer<String, byte[]> taker) {
        upload.setUploadHandler(event -> receive(event, taker));
        upload.setMaxFiles(1);
        upload.setMaxFileSize(Limits.MOST_BYTES);
        upload.addFileRejectedListener(rejected -> Notices.problem("Choose one file, of at most 20 MB."));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        upload.setUploadButton(button);
        upload.setDropLabel(Parts.text("muted", "or drop it here (up to 20 MB)"));
        add(upload);
    }

    /** Only a button, with no place to drop a file on. */
    static FilePicker plain(BiConsumer<String, byte[]> taker) {
        var picker = new FilePicker(taker);
        picker.upload.setDropAllowed(false);
        return picker;
    }

    void setButtonLabel(String label) {
        button.setText(label);
    }

    private static void receive(UploadEvent event, BiConsumer<String, byte[]> taker) throws IOException {
        byte[] bytes = Limits.readAll(event.getInputStream());
        String name = Objects.toString(event.getFileName(), "");
        event.getUI().accessSynchronously(() -> taker.accept(name, bytes));
    }
}
