package dev.typeathon.infra.architecture;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.typeathon.command.Commands;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A method of the UI, together with the UI's methods that it calls, sends one command or calls one use case that sends
 * some. It counts the places of calls, so a loop escapes it. So does a lambda, which is mostly a listener of its own.
 */
final class WriteInOneCall extends ArchCondition<JavaCodeUnit> {
    WriteInOneCall() {
        super("write in at most one call");
    }

    @Override
    public void check(JavaCodeUnit code, ConditionEvents events) {
        List<String> writes = writesOf(code, List.of());
        if (writes.size() > 1) {
            events.add(SimpleConditionEvent.violated(code, code.getFullName() + " writes at " + writes));
        }
    }

    private static List<String> writesOf(JavaCodeUnit code, List<JavaCodeUnit> callers) {
        if (callers.contains(code)) {
            return List.of();
        }
        List<JavaCodeUnit> path =
                Stream.concat(callers.stream(), Stream.of(code)).toList();
        var writes = new ArrayList<String>();
        for (JavaCall<?> call : code.getCallsFromSelf()) {
            JavaCodeUnit target = call.getTarget().resolveMember().orElse(null);
            if (target == null || call.isDeclaredInLambda()) {
                continue;
            }
            if (isIn("ui", target)) {
                writes.addAll(writesOf(target, path));
            } else if (sendsCommands(target, new HashSet<>())) {
                writes.add(call.getSourceCodeLocation().toString());
            }
        }
        return writes;
    }

    private static boolean sendsCommands(JavaCodeUnit code, Set<JavaCodeUnit> seen) {
        if (code.getOwner().isEquivalentTo(Commands.class)) {
            return code.getName().startsWith("send");
        }
        return isIn("command", code)
                && seen.add(code)
                && code.getAccessesFromSelf().stream()
                        .flatMap(access -> access.getTarget().resolveMember().stream())
                        .anyMatch(member -> member instanceof JavaCodeUnit called && sendsCommands(called, seen));
    }

    private static boolean isIn(String module, JavaCodeUnit code) {
        return code.getOwner().getName().startsWith("dev.typeathon." + module + ".");
    }
}
