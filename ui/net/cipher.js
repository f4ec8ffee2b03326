// Text that only those who know the room's secret can read or write. The sender's name is bound to it.
import { gcm } from "@noble/ciphers/aes.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

export function cipher(purpose, secret) {
  const key = sha256(utf8ToBytes(`${purpose}:${secret}`));
  const from = (sender) => managedNonce(gcm)(key, utf8ToBytes(sender));
  return {
    encrypt: (sender, text) => toBase64(from(sender).encrypt(utf8ToBytes(text))),
    decrypt(sender, encrypted) {
      try {
        return new TextDecoder().decode(from(sender).decrypt(fromBase64(encrypted)));
      } catch {
        return null;
      }
    },
  };
}
