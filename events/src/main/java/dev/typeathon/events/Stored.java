package dev.typeathon.events;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The name under which an event is stored and published, which stays when its class moves. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Stored {
    /** Such as {@code typing.key-pressed}. */
    String name();

    /** Goes up, together with an upcaster, when the shape changes. */
    int revision() default 1;

    /** A sentence for analysts. */
    String about();
}
