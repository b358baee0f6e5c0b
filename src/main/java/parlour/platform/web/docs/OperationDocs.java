package parlour.platform.web.docs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static org.springframework.http.HttpHeaders.CONTENT_LANGUAGE;
import static org.springframework.http.HttpHeaders.LOCATION;
import static org.springframework.http.HttpHeaders.RETRY_AFTER;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import io.swagger.v3.core.util.AnnotationsUtils;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.springdoc.core.customizers.GlobalOperationCustomizer;
import org.springframework.core.MethodParameter;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.method.HandlerMethod;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.input.NoFields;

/** Gives each operation its own id, its examples, its errors and its text form. */
@Component
class OperationDocs implements GlobalOperationCustomizer {

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        Set<Problem> problems = EnumSet.of(
                Problem.INVALID_REQUEST,
                Problem.UNAUTHORIZED,
                Problem.FORBIDDEN,
                Problem.NOT_ACCEPTABLE,
                Problem.RATE_LIMITED,
                Problem.UNAVAILABLE);
        Fails fails = handler.getMethodAnnotation(Fails.class);
        if (fails != null) {
            problems.addAll(List.of(fails.value()));
        }
        for (MethodParameter parameter : handler.getMethodParameters()) {
            RequestHeader header = parameter.getParameterAnnotation(RequestHeader.class);
            if (header != null && header.name().equals(RetryKey.HEADER)) {
                problems.add(Problem.KEY_REUSED);
            }
            if (parameter.hasParameterAnnotation(RequestBody.class)) {
                describeBody(operation, parameter.getParameterType());
                problems.addAll(List.of(Problem.TOO_LARGE, Problem.UNSUPPORTED_MEDIA_TYPE));
            }
        }
        // One operation may have a handler for each type of answer, and is then seen twice.
        if (operation.getSecurity() != null) {
            operation.setSecurity(operation.getSecurity().stream().distinct().collect(toCollection(ArrayList::new)));
        }
        operation.getResponses().forEach((status, response) -> {
            if (status.startsWith("2")) {
                describeAnswer(response);
            }
            if (status.equals("201") && handler.getMethod().getReturnType() == ResponseEntity.class) {
                response.addHeaderObject(
                        LOCATION,
                        new Header().description("The path of what was made.").schema(new StringSchema()));
            }
        });
        describeProblems(operation, problems);
        describeLanguage(operation);
        // Both games inherit the same method names, which the tag tells apart.
        String tag = StringUtils.uncapitalize(operation.getTags().getFirst().replace(" ", ""));
        return operation.operationId(
                tag + StringUtils.capitalize(handler.getMethod().getName()));
    }

    /** Accept-Language is no parameter, or a generated client would ask for it in every call. */
    private static void describeLanguage(Operation operation) {
        var language = new Header()
                .description("The language of its sentences, as `Accept-Language` chose.")
                .schema(new StringSchema());
        operation.getResponses().values().forEach(response -> response.addHeaderObject(CONTENT_LANGUAGE, language));
    }

    private static void describeBody(Operation operation, Class<?> type) {
        if (type == NoFields.class) {
            operation.setRequestBody(null);
            return;
        }
        MediaType json = requireNonNull(operation.getRequestBody().getContent().get(APPLICATION_JSON_VALUE));
        for (ExampleObject example : type.getAnnotation(Examples.class).value()) {
            json.addExamples(
                    example.name(),
                    AnnotationsUtils.getExample(example).orElseThrow().description(null));
        }
    }

    /** JSON comes first, because Swagger UI and generated clients ask for the first type. */
    private static void describeAnswer(ApiResponse response) {
        Content offered = response.getContent();
        if (offered != null) {
            var content = new Content();
            if (offered.containsKey(APPLICATION_JSON_VALUE)) {
                content.addMediaType(APPLICATION_JSON_VALUE, offered.get(APPLICATION_JSON_VALUE));
            }
            // The types share one object, so text needs its own.
            offered.keySet().forEach(type -> content.putIfAbsent(type, new MediaType().schema(new StringSchema())));
            response.setContent(content);
        }
    }

    private static void describeProblems(Operation operation, Set<Problem> problems) {
        var byStatus = new TreeMap<>(problems.stream().collect(groupingBy(Problem::status)));
        byStatus.forEach((status, causes) -> {
            String description = causes.stream()
                    .map(problem -> "`" + problem.code() + "`: " + problem.meaning())
                    .collect(joining("\n\n"));
            var body = new MediaType().schema(new Schema<>().$ref("Problem"));
            var content = new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, body);
            var response = new ApiResponse().description(description).content(content);
            if (causes.contains(Problem.RATE_LIMITED) || causes.contains(Problem.UNAVAILABLE)) {
                response.addHeaderObject(
                        RETRY_AFTER,
                        new Header().description("The seconds to wait.").schema(new IntegerSchema()));
            }
            operation.getResponses().addApiResponse(status.toString(), response);
        });
    }
}
