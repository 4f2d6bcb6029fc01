"""Makes up a NATS operator and account. Prints the server's settings, and writes user.creds and stranger.creds."""

import base64
import binascii
import json
import os
import subprocess
import sys
from pathlib import Path

FOLDER = Path(sys.argv[1])
ED25519_PRIVATE_KEY = bytes.fromhex("302e020100300506032b657004220420")
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
NO_LIMITS = dict.fromkeys(["subs", "data", "payload", "conn", "mem_storage", "disk_storage", "streams", "consumer"], -1)


def with_checksum(raw):
    return base64.b32encode(raw + binascii.crc_hqx(raw, 0).to_bytes(2, "little")).decode().rstrip("=")


def for_url(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Key:
    def __init__(self, letter):
        secret, kind = os.urandom(32), ALPHABET.index(letter) << 3
        self.file = FOLDER / secret.hex()
        self.file.write_bytes(ED25519_PRIVATE_KEY + secret)
        public = subprocess.check_output(["openssl", "pkey", "-inform", "DER", "-in", self.file, "-pubout", "-outform", "DER"])
        self.public = with_checksum(bytes([kind]) + public[-32:])
        self.seed = with_checksum(bytes([ALPHABET.index("S") << 3 | kind >> 5, (kind & 31) << 3]) + secret)

    def vouch_for(self, other, **claims):
        body = {"iss": self.public, "sub": other.public, "iat": 1, "nats": {"version": 2, **claims}}
        signed = ".".join(for_url(json.dumps(part).encode()) for part in ({"typ": "JWT", "alg": "ed25519-nkey"}, body))
        (FOLDER / "signed").write_text(signed)
        command = ["openssl", "pkeyutl", "-sign", "-rawin", "-keyform", "DER", "-inkey", self.file, "-in", FOLDER / "signed"]
        return f"{signed}.{for_url(subprocess.check_output(command))}"


def write_creds(name, account):
    user = Key("U")
    parts = {"NATS USER JWT": account.vouch_for(user, type="user", **NO_LIMITS), "USER NKEY SEED": user.seed}
    (FOLDER / name).write_text("".join(f"-----BEGIN {what}-----\n{text}\n------END {what}------\n\n" for what, text in parts.items()))


operator, system, lab = Key("O"), Key("A"), Key("A")
write_creds("user.creds", lab)
write_creds("stranger.creds", Key("A"))
print(f"operator: {operator.vouch_for(operator, type='operator')}\nsystem_account: {system.public}\nresolver: MEMORY")
print(f"resolver_preload: {{\n{system.public}: {operator.vouch_for(system, type='account')}")
print(f"{lab.public}: {operator.vouch_for(lab, type='account', limits=NO_LIMITS)}\n}}")
