package dev.typeathon.infra.architecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.ReferencedClassObject;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.stream.Stream;

/** A forwarder is a deprecated class or member of ours, which is kept for programs written against a release. */
final class UseNoForwarder extends ArchCondition<JavaClass> {
    static final DescribedPredicate<JavaClass> FORWARDERS =
            DescribedPredicate.describe("forwarders", UseNoForwarder::isForwarder);

    UseNoForwarder() {
        super("use no deprecated forwarder");
    }

    @Override
    public void check(JavaClass type, ConditionEvents events) {
        var supertypes = Stream.concat(type.getRawSuperclass().stream(), type.getRawInterfaces().stream());
        Stream.concat(
                        forwardersAmong(supertypes),
                        type.getMembers().stream()
                                .filter(member -> !isForwarder(member))
                                .flatMap(UseNoForwarder::usedBy))
                .distinct()
                .forEach(forwarder ->
                        events.add(SimpleConditionEvent.violated(type, type.getName() + " uses " + forwarder)));
    }

    private static Stream<String> usedBy(JavaMember member) {
        Stream<String> inSignature = forwardersAmong(member.getAllInvolvedRawTypes().stream());
        return member instanceof JavaCodeUnit code ? Stream.concat(inSignature, inBodyOf(code)) : inSignature;
    }

    private static Stream<String> inBodyOf(JavaCodeUnit code) {
        return Stream.concat(
                forwardersAmong(code.getReferencedClassObjects().stream().map(ReferencedClassObject::getValue)),
                code.getAccessesFromSelf().stream()
                        .flatMap(access -> access.getTarget().resolveMember().stream())
                        .filter(UseNoForwarder::isForwarder)
                        .map(JavaMember::getFullName));
    }

    private static Stream<String> forwardersAmong(Stream<JavaClass> types) {
        return types.filter(FORWARDERS).map(JavaClass::getName);
    }

    private static boolean isForwarder(JavaMember member) {
        return isForwarder(member.getOwner())
                || (isOurs(member.getOwner()) && member.isAnnotatedWith(Deprecated.class));
    }

    private static boolean isForwarder(JavaClass type) {
        return isOurs(type)
                && (type.isAnnotatedWith(Deprecated.class)
                        || type.getEnclosingClass().filter(FORWARDERS).isPresent());
    }

    private static boolean isOurs(JavaClass type) {
        return type.getName().startsWith("dev.typeathon.");
    }
}
