// The page's addresses: #/SCREEN, #/SCREEN/ID, and either with ?QUERY.

/**
 * @param {string} screen
 * @param {string | number} [id]
 * @param {Record<string, string>} [query]
 */
export function addressOf(screen, id = "", query = {}) {
  const search = String(new URLSearchParams(query));
  return `#/${screen}${id === "" ? "" : `/${encodeURIComponent(id)}`}${search && `?${search}`}`;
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
