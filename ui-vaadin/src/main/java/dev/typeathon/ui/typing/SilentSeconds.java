package dev.typeathon.ui.typing;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.events.typing.TypingResult;
import org.springframework.boot.autoconfigure.jackson.Jackson2ObjectMapperBuilderCustomizer;
import org.springframework.http.converter.json.Jackson2ObjectMapperBuilder;
import org.springframework.stereotype.Component;

/** The API leaves out what is null, but a second in which nothing was typed has an accuracy of null, as in {@code score}. */
@Component
class SilentSeconds implements Jackson2ObjectMapperBuilderCustomizer {

    @JsonInclude(JsonInclude.Include.ALWAYS)
    private interface WithNulls {}

    @Override
    public void customize(Jackson2ObjectMapperBuilder json) {
        json.mixIn(TypingResult.Point.class, WithNulls.class);
    }
}
