// Signs and checks messages with ECDSA. The format is described in engine/room/messages.py.
// The browser's own is faster, but asynchronous, and a closing page could not sign its last message with it.
import { p256 } from "@noble/curves/nist.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };
const SIGNED = /^([\w-]{43})([\w-]{43})\.([0-9a-f]{128})\.(.*)$/s;
const publicKeys = new Map();

// A seat's key pair: the one stored, or a new one if that is missing or damaged.
export async function identity(stored) {
  let secret;
  try {
    secret = await crypto.subtle.importKey("jwk", JSON.parse(stored), CURVE, true, ["sign"]);
  } catch {
    secret = (await crypto.subtle.generateKey(CURVE, true, ["sign"])).privateKey;
  }
  const jwk = await crypto.subtle.exportKey("jwk", secret);
  const key = jwk.x + jwk.y;
  const scalar = Uint8Array.from(atob(jwk.d.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const sign = (text) => `${key}.${bytesToHex(p256.sign(utf8ToBytes(text), scalar))}.${text}`;
  return { key, stored: JSON.stringify(jwk), sign };
}

async function isSigned(wire) {
  const [, x, y, signature, text] = SIGNED.exec(wire);
  if (publicKeys.size > 64) publicKeys.clear();
  if (!publicKeys.has(x + y)) {
    publicKeys.set(x + y, crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", x, y }, CURVE, false, ["verify"]));
  }
  return crypto.subtle.verify(SIGNING, await publicKeys.get(x + y), hexToBytes(signature), utf8ToBytes(text));
}

export async function isGenuine(wire) {
  try {
    const enclosed = wire.split("\n").slice(1).filter((line) => !line.startsWith("["));
    return (await isSigned(wire)) && (await Promise.all(enclosed.map(isSigned))).every(Boolean);
  } catch {
    return false;
  }
}
