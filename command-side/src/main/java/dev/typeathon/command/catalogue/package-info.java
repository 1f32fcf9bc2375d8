/** The lists of every game and every aggregate. It knows all features, and no feature knows it. */
@NullMarked
package dev.typeathon.command.catalogue;

import org.jspecify.annotations.NullMarked;
