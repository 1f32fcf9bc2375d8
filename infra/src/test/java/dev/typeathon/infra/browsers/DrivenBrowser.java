package dev.typeathon.infra.browsers;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One person's Firefox or WebKit, with a driver of its own on loopback. */
final class DrivenBrowser implements AutoCloseable {
    private final Engine engine;
    private final Server server;
    private final Process process;
    private final RemoteWebDriver driver;

    DrivenBrowser(Engine engine, Server server) throws IOException {
        this.engine = engine;
        this.server = server;
        int port = Ports.free();
        Map<String, Object> capabilities = engine.capabilities();
        process = Program.start(new ProcessBuilder(engine.driver(port))
                .redirectErrorStream(true)
                .redirectOutput(Scratch.folder("driver").resolve("log").toFile()));
        try {
            Api.eventually().until(() -> Ports.listens(port));
            driver = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(), new ImmutableCapabilities(capabilities), false);
        } catch (RuntimeException e) {
            endDriver();
            throw e;
        }
        driver.manage().window().setSize(new Dimension(1200, 900));
    }

    void open(String path) {
        driver.get(server.url() + path);
    }

    /** Waits until it is shown. */
    WebElement find(String selector) {
        return shown(By.cssSelector(selector));
    }

    /** Waits for the innermost element with this text. */
    WebElement sees(String text) {
        return shown(By.xpath("//body//*[text()[contains(., '%s')]]".formatted(text)));
    }

    Actions hands() {
        return new Actions(driver);
    }

    /** Types into whatever has the focus. */
    void type(CharSequence... keys) {
        hands().sendKeys(keys).perform();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** What the API answers this person. */
    String fetch(String path) {
        return (String)
                driver.executeAsyncScript("fetch(arguments[0]).then(reply => reply.text()).then(arguments[1])", path);
    }

    /** With {@code -Dscreenshots}, saves the page in {@code target/screenshots}. */
    void screenshot(String name) throws IOException {
        if (System.getProperty("screenshots") != null) {
            Path folder = Files.createDirectories(Path.of("target", "screenshots"));
            Files.write(
                    folder.resolve("%s-%s.png".formatted(name, engine).toLowerCase(Locale.ROOT)),
                    driver.getScreenshotAs(OutputType.BYTES));
        }
    }

    private WebElement shown(By which) {
        return Api.eventually()
                .alias(which.toString())
                .pollInterval(Duration.ofMillis(50))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .until(
                        () -> driver.findElements(which).stream()
                                .filter(WebElement::isDisplayed)
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    private void endDriver() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            endDriver();
        }
    }
}
