/** Proves a stored stream from its own inputs. */
@NullMarked
package dev.typeathon.command.audit;

import org.jspecify.annotations.NullMarked;
