package dev.typeathon.command.classes;

import dev.typeathon.command.Command;
import dev.typeathon.command.LeadingCommand;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import java.util.List;

/** What can be asked of a class's stream. */
sealed interface ClassCommand {
    record Create(@Override String stream, String name, String code, Staff staff)
            implements ClassCommand, Command<Void> {}

    /** A whole class joins at once, on any node, so this gets the many tries of a leading command. */
    record Join(@Override String stream, String player, String code) implements ClassCommand, LeadingCommand {}

    record Leave(@Override String stream, String player) implements ClassCommand, Command<Void> {}

    record AddPupils(@Override String stream, List<String> players, Staff staff)
            implements ClassCommand, Command<Void> {}

    record RemovePupil(@Override String stream, String player, Staff staff) implements ClassCommand, Command<Void> {}

    record SetTeaching(@Override String stream, String player, boolean teaches, Staff staff)
            implements ClassCommand, Command<Void> {}

    record Rename(@Override String stream, String name, Staff staff) implements ClassCommand, Command<Void> {}

    record ReplaceCode(@Override String stream, String code, Staff staff) implements ClassCommand, Command<Void> {}

    record SetVisibility(@Override String stream, boolean membersOnly, Staff staff)
            implements ClassCommand, Command<Void> {}

    record Close(@Override String stream, Staff staff) implements ClassCommand, Command<Void> {}

    /** Its reply is the new assignment's id. */
    record SetAssignment(@Override String stream, String name, Task task, Targets targets, Staff staff)
            implements ClassCommand, Command<String> {}

    record Amend(@Override String stream, String assignment, String name, Targets targets, Staff staff)
            implements ClassCommand, Command<Void> {}

    record Withdraw(@Override String stream, String assignment, Staff staff) implements ClassCommand, Command<Void> {}

    record Allow(@Override String stream, String assignment, String player, Allowance allowance, Staff staff)
            implements ClassCommand, Command<Void> {}
}
