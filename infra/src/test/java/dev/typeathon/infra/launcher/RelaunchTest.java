package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RelaunchTest {

    @Test
    void aFlagIsPassedOnThoughAVariableHasOneLikeIt() {
        var environment = Map.of("JAVA_TOOL_OPTIONS", "-Djavax.net.ssl.trustStorePassword=hush -Duser.timezone=UTC");
        List<String> typed = List.of("-Djavax.net.ssl.trustStore=school.p12", "-Duser.timezone=Europe/Lisbon");

        assertThat(Relaunch.notInherited(typed, environment)).isEqualTo(typed);
    }

    @Test
    void whatAVariableHoldsStaysOffTheCommandLineHoweverItIsQuoted() {
        var environment = Map.of("JDK_JAVA_OPTIONS", "-Da=hush\n-Db=\"it's  hush\" '-Dc=hush too'");

        assertThat(Relaunch.notInherited(List.of("-Da=hush", "-Db=it's  hush", "-Dc=hush too", "-Xmx1g"), environment))
                .containsExactly("-Xmx1g");
    }
}
