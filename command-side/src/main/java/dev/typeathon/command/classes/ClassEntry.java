package dev.typeathon.command.classes;

import dev.typeathon.command.Commands;
import dev.typeathon.command.classes.ClassCommand.Join;
import dev.typeathon.command.classes.ClassCommand.Leave;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;

/** A pupil's own way into a class, and out of it. */
public final class ClassEntry {
    private final Commands commands;
    private final Classes classes;

    public ClassEntry(Commands commands, Classes classes) {
        this.commands = commands;
        this.classes = classes;
    }

    /** @return the class as it was before */
    public SchoolClass join(String code, String player) {
        SchoolClass group = classes.withCode(code).orElseThrow(ClassRules::noSuchCode);
        commands.sendTogether(List.of(new Join(group.id(), player, code)));
        return group;
    }

    public void leave(String id, String player) {
        commands.send(new Leave(id, player));
    }
}
