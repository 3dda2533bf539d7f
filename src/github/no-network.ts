// Stands in for @actions/http-client in the bundle (see `paths` in tsconfig.json). Only @actions/core's
// OIDC client uses it, which we never call, and it would add a megabyte to load at every start.

export class HttpClient {}
export class BearerCredentialHandler {}
