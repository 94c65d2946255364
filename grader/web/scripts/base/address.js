// The page's addresses: #/SCREEN, #/SCREEN/ID, and either with ?QUERY.

/**
 * "?a=1", without the parts that are undefined.
 * @param {Record<string, string | undefined>} query
 */
export function searchOf(query) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, value);
  return String(search) && `?${search}`;
}

/**
 * @param {string} screen
 * @param {string | number} [id]
 * @param {Record<string, string | undefined>} [query]
 */
export function addressOf(screen, id = "", query = {}) {
  return `#/${screen}${id === "" ? "" : `/${encodeURIComponent(id)}`}${searchOf(query)}`;
}

/** Throws on a malformed escape. */
export function currentAddress() {
  const [path, search] = location.hash.split("?");
  const [, screen, id = ""] = path.split("/");
  return { screen: screen || "problems", id: decodeURIComponent(id), query: new URLSearchParams(search) };
}

/** Opens the current screen afresh. */
export function revisit() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
