package parlour.platform.web.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springdoc.core.properties.SwaggerUiConfigProperties;
import org.springdoc.core.properties.SwaggerUiOAuthProperties;
import org.springdoc.core.providers.ObjectMapperProvider;
import org.springdoc.webmvc.ui.SwaggerIndexPageTransformer;
import org.springdoc.webmvc.ui.SwaggerWelcomeCommon;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Appends a script to Swagger UI's start, for what its settings cannot do. */
@Component
class SwaggerUiAdditions extends SwaggerIndexPageTransformer {
    private static final Resource SCRIPT = new ClassPathResource("swagger/additions.js");

    SwaggerUiAdditions(
            SwaggerUiConfigProperties ui,
            SwaggerUiOAuthProperties oauth,
            SwaggerWelcomeCommon welcome,
            ObjectMapperProvider mappers) {
        super(ui, oauth, welcome, mappers);
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource resource, ResourceTransformerChain chain)
            throws IOException {
        Resource usual = super.transform(request, resource, chain);
        return "swagger-initializer.js".equals(resource.getFilename())
                ? new TransformedResource(
                        resource, (usual.getContentAsString(UTF_8) + SCRIPT.getContentAsString(UTF_8)).getBytes(UTF_8))
                : usual;
    }
}
