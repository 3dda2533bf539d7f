// Takes the place of @actions/http-client in the bundles. The toolkit needs it only for OIDC tokens, which we never ask for.
export class HttpClient {}
export class BearerCredentialHandler {}
