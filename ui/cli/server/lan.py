"""Play on one Wi-Fi with no internet. Browsers allow rooms only over https, so this makes a certificate of its own."""

import hashlib
import io
import ipaddress
import os
import re
import ssl
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import ifaddr
import segno
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from ui.cli.errors import BadInput

# Apple's devices refuse a certificate that lasts much longer.
LIFETIME = timedelta(days=365)
# The start of an interface's name, or a word in the description that Windows gives in its place.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|tunnel|vpn|tailscale|zerotier|loopback|bluetooth",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone most likely reaches first."""
    found = [
        (address.is_link_local, bool(VIRTUAL.search(adapter.nice_name)), not own.ip.startswith("192.168."), own.ip)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if isinstance(own.ip, str) and not (address := ipaddress.ip_address(own.ip)).is_loopback
    ]
    if not found:
        raise BadInput("--lan needs a network, and this machine is on none. Join the Wi-Fi or start a hotspot.")
    return [address for *_, address in sorted(found)]


def certificate_file() -> Path:
    usual = os.environ.get("LOCALAPPDATA") if sys.platform == "win32" else None
    folder = os.environ.get("XDG_STATE_HOME") or usual or Path.home() / ".local" / "state"
    return Path(folder, "magical-athlete", "lan.pem")


def tls_context(addresses: list[str]) -> ssl.SSLContext:
    """The certificate is kept while it fits, so that each phone is warned only once."""
    path = certificate_file()
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        if _fits(x509.load_pem_x509_certificate(path.read_bytes()), addresses):
            return _load(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.touch(mode=0o600)
        path.write_bytes(_new_key_and_certificate(addresses))
    except OSError as error:
        raise BadInput(f"cannot keep a certificate in {path}: {error.strerror}. Set XDG_STATE_HOME.") from error
    return _load(path)


def invitation(addresses: list[str], port: int) -> str:
    first, *others = (f"https://{address}:{port}/" for address in addresses)
    code = io.StringIO()
    segno.make(first, micro=False).terminal(out=code, compact=True, border=2)
    certificate = x509.load_pem_x509_certificate(certificate_file().read_bytes())
    fingerprint = hashlib.sha256(certificate.public_bytes(serialization.Encoding.DER)).digest()
    lines = [
        code.getvalue(),
        "Scan this on the same Wi-Fi. Each browser warns once about the certificate: choose Advanced, then continue.",
        f"Its SHA-256 fingerprint is {fingerprint.hex(':').upper()}",
    ]
    if others:
        lines.append(f"If a phone can't reach that address, try {' or '.join(others)}")
    return "\n".join(lines)


def _load(path: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


def _fits(certificate: x509.Certificate, addresses: list[str]) -> bool:
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    covered = {str(address) for address in names.get_values_for_type(x509.IPAddress)}
    return covered.issuperset(addresses) and certificate.not_valid_after_utc > datetime.now(UTC) + timedelta(days=2)


def _new_key_and_certificate(addresses: list[str]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Magical Athlete on the local network")])
    hosts = [x509.IPAddress(ipaddress.ip_address(address)) for address in [*addresses, "127.0.0.1"]]
    # From yesterday, in case a phone's clock is behind.
    start = datetime.now(UTC) - timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), start, start + LIFETIME)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost"), *hosts]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + secret
