// Links through the site's own relay, for those with no route to each other. The relay can't read what it carries.
// Only ui/cli/relay.py answers JOIN, and no letter is sent before that, so none can reach a public relay.
import { gcm } from "@noble/ciphers/aes.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

export function carriedLinks(relay, me, { topic, secret }, tell) {
  const key = sha256(utf8ToBytes(`carry:${secret}`));
  const cipherOf = (sender) => managedNonce(gcm)(key, utf8ToBytes(sender));
  const way = {
    links: new Set(),
    send: (targets, wire) => relay.send("POST", targets, toBase64(cipherOf(me).encrypt(utf8ToBytes(wire)))),
  };

  function setLinks(links) {
    way.links = new Set(links.filter((link) => typeof link === "string" && link !== me));
    tell("links");
  }

  function unseal(sender, sealed) {
    try {
      return new TextDecoder().decode(cipherOf(sender).decrypt(fromBase64(sealed)));
    } catch {
      return null;
    }
  }

  relay.onOpen = () => relay.send("JOIN", topic, me);
  relay.onDrop = () => setLinks([]);
  relay.onOther = (kind, first, second) => {
    if (kind === "POST") tell("letter", first, unseal(first, second));
    else if (kind === "LINKS" && Array.isArray(first)) {
      relay.accepted();
      setLinks(first);
    }
  };
  return way;
}
