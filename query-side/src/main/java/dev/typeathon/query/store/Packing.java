package dev.typeathon.query.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.typeathon.events.EventJson;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Teaches one Jackson mapper what {@link Packed} means. To any other mapper the annotation means nothing. */
final class Packing extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1;
    private static final ObjectMapper JSON = withFastNumbers(EventJson.newMapper());

    /** Nearly all that is packed is figures, which the JDK prints and parses slowly. */
    private static ObjectMapper withFastNumbers(ObjectMapper mapper) {
        return mapper.enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER.mappedFeature())
                .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER.mappedFeature());
    }

    @Override
    public @Nullable Object findSerializer(Annotated member) {
        return member.hasAnnotation(Packed.class) ? new Packer() : null;
    }

    @Override
    public @Nullable Object findDeserializer(Annotated member) {
        return member.hasAnnotation(Packed.class) ? new Unpacker(TypeFactory.unknownType()) : null;
    }

    private static final class Packer extends JsonSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeString(JSON.writeValueAsString(value));
        }
    }

    private static final class Unpacker extends JsonDeserializer<Object> implements ContextualDeserializer {
        private final JavaType type;

        Unpacker(JavaType type) {
            this.type = type;
        }

        @Override
        public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
            return new Unpacker(property.getType());
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return JSON.readValue(in.getText(), type);
        }
    }
}
