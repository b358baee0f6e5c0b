package parlour.contest.standings.web;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;
import parlour.contest.standings.GameRecord;
import parlour.contest.standings.PlayerRecords;
import parlour.rules.kind.GameKinds;

/** Documents the field that {@link PlayerRecords} has for each game. */
@Component
class RecordDocs implements GlobalOpenApiCustomizer {

    private final GameKinds kinds;

    RecordDocs(GameKinds kinds) {
        this.kinds = kinds;
    }

    @Override
    public void customise(OpenAPI api) {
        ModelConverters.getInstance(true).read(GameRecord.class).forEach(api::schema);
        Schema<?> records = api.getComponents().getSchemas().get(PlayerRecords.class.getSimpleName());
        if (records != null) {
            for (String kind : kinds.names()) {
                records.addProperty(kind, new JsonSchema().$ref(GameRecord.class.getSimpleName()));
                records.addRequiredItem(kind);
            }
        }
    }
}
