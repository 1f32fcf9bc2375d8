/** What every part of the program may need. */
@NullMarked
package dev.typeathon.infra;

import org.jspecify.annotations.NullMarked;
