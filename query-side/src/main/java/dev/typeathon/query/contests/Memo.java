package dev.typeathon.query.contests;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that a whole room asks for, worked out once for each revision of its contest. */
final class Memo<T> {

    private @Nullable T value;
    private long revision;

    T at(long current, Supplier<T> workOut) {
        if (value == null || revision != current) {
            value = workOut.get();
            revision = current;
        }
        return value;
    }
}
