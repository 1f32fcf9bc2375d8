package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Server;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class VersionIT {
    @Test
    void theCommandLineAndTheApiGiveTheVersionOfTheBuild() throws Exception {
        String built = XPathFactory.newInstance()
                .newXPath()
                .evaluate("/*/*[local-name() = 'version']", new InputSource("../pom.xml"));

        assertThat(Program.run("--version").succeeded().strip()).isEqualTo("typeathon " + built);
        assertThat(Server.shared()
                        .operator()
                        .get("/api/openapi.json")
                        .json()
                        .at("/info/version")
                        .asText())
                .isEqualTo(built);
    }
}
