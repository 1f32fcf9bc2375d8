package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.query.Paging;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bson.ByteBuf;
import org.bson.RawBsonDocument;

/** The embedded server's documents at one position of one installation's log. */
record Checkpoint(String installation, long position, Map<String, List<RawBsonDocument>> collections) {
    private static final int DOCUMENTS_AT_ONCE = 1_000;
    private static final int FORMAT = 2;
    private static final int SMALLEST_DOCUMENT = 5;
    private static final int LARGEST_DOCUMENT = 16 << 20;

    /** In the order in which they were taken, so that the pointer comes when all that it points to is there. */
    void loadInto(MongoDatabase database) {
        // A request for a rebuild may have come while the file was being read.
        database.drop();
        collections.forEach((name, documents) -> {
            database.createCollection(name);
            for (int from = 0; from < documents.size(); from += DOCUMENTS_AT_ONCE) {
                database.getCollection(name, RawBsonDocument.class)
                        .insertMany(new Paging(DOCUMENTS_AT_ONCE, from).cut(documents));
            }
        });
    }

    /** As BSON, because JSON would lose the types of numbers and dates. */
    void writeTo(DataOutputStream out) throws IOException {
        out.writeInt(FORMAT);
        out.writeUTF(installation);
        out.writeLong(position);
        out.writeInt(collections.size());
        for (var collection : collections.entrySet()) {
            out.writeUTF(collection.getKey());
            out.writeInt(collection.getValue().size());
            for (RawBsonDocument document : collection.getValue()) {
                ByteBuf bson = document.getByteBuffer();
                out.writeInt(bson.remaining());
                out.write(bson.array(), bson.position(), bson.remaining());
            }
        }
    }

    /** Reads on to the end of the stream, which is what makes a compressed one compare its checksum. */
    static Checkpoint readFrom(DataInputStream in) throws IOException {
        require(in.readInt() == FORMAT);
        String installation = in.readUTF();
        long position = in.readLong();
        var collections = new LinkedHashMap<String, List<RawBsonDocument>>();
        for (int collectionsLeft = in.readInt(); collectionsLeft > 0; collectionsLeft--) {
            var documents = new ArrayList<RawBsonDocument>();
            collections.put(in.readUTF(), documents);
            for (int left = in.readInt(); left > 0; left--) {
                int length = in.readInt();
                require(length >= SMALLEST_DOCUMENT && length <= LARGEST_DOCUMENT);
                var bson = new byte[length];
                in.readFully(bson);
                documents.add(new RawBsonDocument(bson));
            }
        }
        require(in.read() < 0);
        return new Checkpoint(installation, position, collections);
    }

    private static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("This is not a checkpoint in this release's format.");
        }
    }
}
