package parlour.people.signin;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import parlour.people.account.Caller;

@ConfigurationProperties("parlour")
record SignUpSettings(@DefaultValue("anyone") Who signUp) {
    enum Who {
        ANYONE,
        OPERATOR
    }

    boolean allow(Caller caller) {
        return signUp == Who.ANYONE || caller.isOperator();
    }
}
