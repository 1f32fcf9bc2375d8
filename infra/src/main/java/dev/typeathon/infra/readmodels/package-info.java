/** Where the read models live: the embedded server and its checkpoint, or MongoDB, and the reader that fills them. */
@NullMarked
package dev.typeathon.infra.readmodels;

import org.jspecify.annotations.NullMarked;
