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

/**
 * Has Swagger UI keep its token through a reload, for as long as the tab is open. Its own setting for that keeps it for
 * good, and so for the next person at a shared computer.
 */
@Component
class KeptToken extends SwaggerIndexPageTransformer {
    private static final Resource SCRIPT = new ClassPathResource("swagger/keep-token.js");

    KeptToken(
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
