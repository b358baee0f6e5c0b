package parlour.people.account;

/** Whoever runs the service. A route that takes one as a parameter needs the token in {@code parlour.admin-token}. */
public record Operator(Caller caller) {}
