package dev.typeathon.command.classes;

import dev.typeathon.command.Command;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.classes.ClassCommand.AddPupils;
import dev.typeathon.command.classes.ClassCommand.Allow;
import dev.typeathon.command.classes.ClassCommand.Amend;
import dev.typeathon.command.classes.ClassCommand.Close;
import dev.typeathon.command.classes.ClassCommand.Create;
import dev.typeathon.command.classes.ClassCommand.Join;
import dev.typeathon.command.classes.ClassCommand.Leave;
import dev.typeathon.command.classes.ClassCommand.RemovePupil;
import dev.typeathon.command.classes.ClassCommand.Rename;
import dev.typeathon.command.classes.ClassCommand.ReplaceCode;
import dev.typeathon.command.classes.ClassCommand.SetAssignment;
import dev.typeathon.command.classes.ClassCommand.SetTeaching;
import dev.typeathon.command.classes.ClassCommand.SetVisibility;
import dev.typeathon.command.classes.ClassCommand.Withdraw;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.AssignmentSet;
import dev.typeathon.events.classes.ClassEvent.Closed;
import dev.typeathon.events.classes.ClassEvent.CodeReplaced;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.SchoolClass;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A class's stream. The rules are in {@link ClassRules} and {@link AssignmentRules}. */
public final class ClassHistory extends StreamAggregate {
    private @Nullable SchoolClass group;
    private int assignmentsSet;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    void handle(Create command) {
        record(command, ClassRules.create(command.name(), command.code(), command.staff()));
    }

    @CommandHandler
    List<Command<?>> handle(Join command) {
        record(command, new ClassRules(open()).join(command.player(), command.code()));
        return List.of();
    }

    @CommandHandler
    void handle(Leave command) {
        record(command, new ClassRules(open()).leave(command.player()));
    }

    @CommandHandler
    void handle(AddPupils command) {
        record(
                command,
                rules(command.staff()).add(command.players(), command.staff().id()));
    }

    @CommandHandler
    void handle(RemovePupil command) {
        record(
                command,
                rules(command.staff()).remove(command.player(), command.staff().id()));
    }

    @CommandHandler
    void handle(SetTeaching command) {
        record(command, rules(command.staff()).setTeaching(command.player(), command.teaches(), command.staff()));
    }

    @CommandHandler
    void handle(Rename command) {
        record(
                command,
                rules(command.staff()).rename(command.name(), command.staff().id()));
    }

    @CommandHandler
    void handle(ReplaceCode command) {
        command.staff().mustRun(open());
        record(command, List.of(new CodeReplaced(command.code(), command.staff().id())));
    }

    @CommandHandler
    void handle(SetVisibility command) {
        record(
                command,
                rules(command.staff())
                        .setVisibility(command.membersOnly(), command.staff().id()));
    }

    @CommandHandler
    void handle(Close command) {
        command.staff().mustRun(open());
        record(command, List.of(new Closed(command.staff().id())));
    }

    @CommandHandler
    String handle(SetAssignment command) {
        AssignmentSet set = assignments(command.staff())
                .set(
                        assignmentsSet + 1,
                        command.name(),
                        command.task(),
                        command.targets(),
                        command.staff().id());
        record(command, List.of(set));
        return set.assignment();
    }

    @CommandHandler
    void handle(Amend command) {
        record(
                command,
                assignments(command.staff())
                        .amend(
                                command.assignment(),
                                command.name(),
                                command.targets(),
                                command.staff().id()));
    }

    @CommandHandler
    void handle(Withdraw command) {
        record(
                command,
                assignments(command.staff())
                        .withdraw(command.assignment(), command.staff().id()));
    }

    @CommandHandler
    void handle(Allow command) {
        record(
                command,
                assignments(command.staff())
                        .allow(
                                command.assignment(),
                                command.player(),
                                command.allowance(),
                                command.staff().id()));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Created created) {
            group = new SchoolClass(stream(), created);
        } else if (event instanceof ClassEvent later) {
            group = Objects.requireNonNull(group).after(later);
        }
        if (event instanceof AssignmentSet) {
            assignmentsSet++;
        }
    }

    private ClassRules rules(Staff staff) {
        staff.mustRun(open());
        return new ClassRules(open());
    }

    private AssignmentRules assignments(Staff staff) {
        staff.mustRun(open());
        return new AssignmentRules(open());
    }

    private SchoolClass open() {
        if (group == null || group.closed()) {
            throw ClassRules.noSuchClass();
        }
        return group;
    }
}
