package dev.typeathon.query.store;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A bulky component of a record, which is stored as one JSON text and so cannot be queried. The embedded server keeps
 * an object for every value, and would need about ten times the memory for it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Packed {}
