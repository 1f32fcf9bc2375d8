/** One running server: its settings, its data folder, and the wiring of its parts. */
@NullMarked
package dev.typeathon.infra.node;

import org.jspecify.annotations.NullMarked;
