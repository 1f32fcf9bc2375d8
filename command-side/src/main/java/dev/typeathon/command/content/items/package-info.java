/** What a pack may hold. An item from a file and one from the editor pass the same checks. */
@NullMarked
package dev.typeathon.command.content.items;

import org.jspecify.annotations.NullMarked;
