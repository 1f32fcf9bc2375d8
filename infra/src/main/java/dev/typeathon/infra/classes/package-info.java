/** Wires classes, assignments and gradebooks. */
@NullMarked
package dev.typeathon.infra.classes;

import org.jspecify.annotations.NullMarked;
