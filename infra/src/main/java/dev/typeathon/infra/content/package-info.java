/** Packs on the command line, and their place in the store. */
@NullMarked
package dev.typeathon.infra.content;

import org.jspecify.annotations.NullMarked;
