// Links through the site's own relay, for those with no route to each other. The relay can't read what it carries.
// Only ui/cli/relay.py answers JOIN, and nothing is posted before that, so no public relay is sent any.
import { cipher } from "./cipher.js";

export function carriedLinks(relay, me, { topic, secret }, tell) {
  const { encrypt, decrypt } = cipher("carry", secret);
  const way = {
    links: new Set(),
    send: (targets, wire) => relay.send("POST", targets, encrypt(me, wire)),
  };

  function setLinks(links) {
    way.links = new Set(links.filter((link) => typeof link === "string" && link !== me));
    tell("links");
  }

  relay.onOpen = () => relay.send("JOIN", topic, me);
  relay.onDrop = () => setLinks([]);
  relay.onOther = (kind, first, second) => {
    if (kind === "POST") tell("message", first, decrypt(first, second));
    else if (kind === "LINKS" && Array.isArray(first)) {
      relay.accepted();
      setLinks(first);
    }
  };
  return way;
}
