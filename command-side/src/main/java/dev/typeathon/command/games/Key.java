package dev.typeathon.command.games;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.typeathon.command.Refusal;
import java.text.Normalizer;

/** A key and its time on the game's clock. In JSON it is a pair: {@code [2480,"c"]}. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"millis", "key"})
public record Key(@JsonSetter(nulls = Nulls.FAIL) long millis, String key) {
    private static final int LONGEST = 16;

    public Key {
        if (millis < 0) {
            throw new Refusal("A key's time cannot be negative.");
        }
        if (key == null || key.isEmpty() || key.length() > LONGEST) {
            throw new Refusal("A key is a pair of a time and one character or key name, such as [2480,\"c\"].");
        }
        if (key.length() > 1 || key.charAt(0) < ' ' || key.charAt(0) > '~') {
            key = composed(key);
        }
    }

    private static String composed(String key) {
        if (key.codePoints().anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw new Refusal("A key cannot be a null or half of a character.");
        }
        return Normalizer.normalize(key, Normalizer.Form.NFC);
    }
}
