/** The page's own errors. */

import { codedError } from "../shared/errors.js";

/**
 * An error in the shape of the engine's, which `explain` words from the languages' `errors`.
 * @param {string} kind
 * @param {Record<string, unknown>} [facts]
 */
export const refusal = (kind, facts) => codedError("refused", kind, { kind, ...facts });
