// Signs and checks letters with the browser's own ECDSA. The format is described in engine/room/letters.py.
const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };
const SIGNED = /^([\w-]{43})([\w-]{43})\.([0-9a-f]{128})\.(.*)$/s;
const bytesOf = (text) => new TextEncoder().encode(text);
const toHex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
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
  const sign = async (text) => `${key}.${toHex(await crypto.subtle.sign(SIGNING, secret, bytesOf(text)))}.${text}`;
  return { key, stored: JSON.stringify(jwk), sign };
}

async function isSigned(wire) {
  const [, x, y, signature, text] = SIGNED.exec(wire);
  if (publicKeys.size > 64) publicKeys.clear();
  if (!publicKeys.has(x + y)) {
    publicKeys.set(x + y, crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", x, y }, CURVE, false, ["verify"]));
  }
  return crypto.subtle.verify(SIGNING, await publicKeys.get(x + y), fromHex(signature), bytesOf(text));
}

export async function isGenuine(wire) {
  try {
    const enclosed = wire.split("\n").slice(1).filter((line) => !line.startsWith("["));
    return (await isSigned(wire)) && (await Promise.all(enclosed.map(isSigned))).every(Boolean);
  } catch {
    return false;
  }
}
