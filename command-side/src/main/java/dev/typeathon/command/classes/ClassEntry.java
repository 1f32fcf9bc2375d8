package dev.typeathon.command.classes;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassCommand.Join;
import dev.typeathon.command.classes.ClassCommand.Leave;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;

/** A pupil's own way into a class, and out of it. */
public final class ClassEntry {
    static final int MOST_OF_A_PUPIL = 30;

    private final Commands commands;
    private final Classes classes;

    public ClassEntry(Commands commands, Classes classes) {
        this.commands = commands;
        this.classes = classes;
    }

    /** It refuses a code that no class has. */
    public SchoolClass withCode(String code) {
        return classes.withCode(code).orElseThrow(ClassRules::noSuchCode);
    }

    /** @return the class as it was before */
    public SchoolClass join(String code, String player) {
        SchoolClass group = withCode(code);
        if (!group.pupils().contains(player) && classes.ofPupil(player).size() >= MOST_OF_A_PUPIL) {
            throw Refusal.conflict("You are in %d classes, and can join no more.".formatted(MOST_OF_A_PUPIL));
        }
        commands.sendTogether(List.of(new Join(group.id(), player, code)));
        return group;
    }

    public void leave(String id, String player) {
        commands.send(new Leave(id, player));
    }
}
