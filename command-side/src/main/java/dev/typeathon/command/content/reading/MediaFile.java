package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.MediaTypes;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.Media;
import java.util.HexFormat;

/** A picture or a sound, with its bytes. */
public final class MediaFile {
    private final Media media;
    private final byte[] bytes;

    public MediaFile(Media media, byte[] bytes) {
        this.media = media;
        this.bytes = bytes;
    }

    /** Its type is taken from its bytes; the name is only for messages. */
    public static MediaFile of(String name, byte[] bytes) {
        String hash = HexFormat.of().formatHex(Sha256.digest().digest(bytes));
        return new MediaFile(new Media(hash, MediaTypes.of(name, bytes)), bytes);
    }

    public Media media() {
        return media;
    }

    public byte[] bytes() {
        return bytes;
    }
}
