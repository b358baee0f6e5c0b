package parlour.people.signin.web;

import io.swagger.v3.oas.annotations.enums.SecuritySchemeIn;
import io.swagger.v3.oas.annotations.enums.SecuritySchemeType;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.security.SecurityScheme;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import java.util.ArrayList;
import org.springdoc.core.customizers.GlobalOperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import parlour.people.account.Caller;
import parlour.people.account.MemberLookup;
import parlour.people.account.Operator;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.people.account.SignedIn;

/** Documents a {@link Caller}, {@link Player} or {@link Operator} parameter as the token that it comes from. */
@Component
@SecurityScheme(
        name = TokenDocs.SCHEME,
        type = SecuritySchemeType.HTTP,
        scheme = "bearer",
        description = "The token that POST /players gave you.")
@SecurityScheme(
        name = TokenDocs.MEMBER,
        type = SecuritySchemeType.APIKEY,
        in = SecuritySchemeIn.HEADER,
        paramName = MemberLookup.HEADER,
        description = "`<group id>/<key>`, beside the token of the group's host, who then acts as that member.")
@SecurityScheme(
        name = TokenDocs.OPERATOR,
        type = SecuritySchemeType.HTTP,
        scheme = "bearer",
        description = "The setting `parlour.admin-token`.")
class TokenDocs implements GlobalOperationCustomizer {
    static final String SCHEME = "token";
    static final String MEMBER = "member";
    static final String OPERATOR = "operator";

    TokenDocs() {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class, Player.class, Operator.class);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        if (operation.getSecurity() != null) {
            return operation;
        }
        if (handler.hasMethodAnnotation(TakesReplacedToken.class)) {
            return operation.addSecurityItem(new SecurityRequirement().addList(SCHEME));
        }
        boolean givesToken = handler.hasMethodAnnotation(SecurityRequirements.class);
        for (MethodParameter parameter : handler.getMethodParameters()) {
            if (parameter.getParameterType() == Operator.class) {
                operation.addSecurityItem(new SecurityRequirement().addList(OPERATOR));
            }
            boolean isCaller = parameter.getParameterType() == Caller.class && !givesToken;
            if (isCaller || parameter.getParameterType() == Player.class) {
                operation.addSecurityItem(new SecurityRequirement().addList(SCHEME));
                operation.addSecurityItem(
                        new SecurityRequirement().addList(SCHEME).addList(MEMBER));
                if (isCaller ? !parameter.hasParameterAnnotation(SignedIn.class) : parameter.isOptional()) {
                    operation.addSecurityItem(new SecurityRequirement());
                }
            }
        }
        if (handler.hasMethodAnnotation(OperatorAsHost.class)) {
            operation.addSecurityItem(new SecurityRequirement().addList(OPERATOR));
        }
        // An empty list says that no token is needed, where a missing one leaves it open.
        return operation.getSecurity() == null ? operation.security(new ArrayList<>()) : operation;
    }
}
