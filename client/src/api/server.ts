/** All that a screen needs of the server. */
export { send } from "./commands.ts";
export { encodingOf, sendFile } from "./encodings.ts";
export { ask, currentLibrary, useFetched, useQuery } from "./queries.ts";
export { address, call, complain, complaint, inFlight, Refused } from "./requests.ts";
export type { Command } from "./stamps.ts";
export { browsing, connected, lookingAs, notice, secretly, view } from "./state.ts";
export { shutOut, watch } from "./stream.ts";
