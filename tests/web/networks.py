"""What stands between the GM and the players: a reverse proxy with TLS, or a Wi-Fi of two machines."""

import io
import os
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
import trustme
import zxingcpp
from PIL import Image

from tests.web.served import CHROMIUM

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
TUNNEL_HOST = "table.localhost"  # Chromium takes any such name for this computer
AS_TUNNELS_DO = """
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    proxy_set_header Host $http_host;
    proxy_set_header X-Forwarded-For $remote_addr;
    proxy_set_header X-Forwarded-Proto https;
"""
BARE = ""  # nginx then gives 127.0.0.1 as the host, leaves no sign of itself, and passes no WebSocket
NGINX_CONF = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate tunnel.pem;
        ssl_certificate_key tunnel.pem;
        location / {{ proxy_pass {target}; {settings} }}
    }}
}}
"""
LAPTOP_ADDRESS, PHONES_ADDRESS = "192.168.77.1", "192.168.77.2"


@contextmanager
def tunnel(folder, target, settings=AS_TUNNELS_DO):
    """nginx in front of `target`. Gives its origin."""
    if NGINX is None:
        pytest.skip("playing online is not tested: nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certificate = trustme.CA().issue_cert(TUNNEL_HOST)
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "tunnel.pem")
    (folder / "nginx.conf").write_text(NGINX_CONF.format(port=port, target=target, settings=settings))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]) as nginx:
        try:
            while not (folder / "nginx.pid").exists():  # written once it is listening
                assert nginx.poll() is None, (folder / "nginx.log").read_text()
                time.sleep(0.02)
            yield f"https://{TUNNEL_HOST}:{port}"
        finally:
            nginx.kill()


class Machine:
    """A network namespace. `inside` goes before a command that is to run in it."""

    def __init__(self, name):
        self.name = f"gunbai-{name}-{os.getpid()}"
        self.inside = ["ip", "netns", "exec", self.name]

    def ip(self, arguments):
        subprocess.run(["ip", "-n", self.name, *arguments.split()], check=True)

    def browser(self, playwright_browser, folder):
        launcher = folder / self.name
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*self.inside, CHROMIUM])} "$@"\n')
        launcher.chmod(0o700)
        return playwright_browser.browser_type.launch(executable_path=launcher)


@contextmanager
def wifi():
    """The GM's laptop and the phones, joined to each other and to nothing else."""
    if shutil.which("ip") is None:
        pytest.skip("sharing on a network is not tested: iproute2 is not installed")
    laptop, phones = Machine("laptop"), Machine("phones")
    with ExitStack() as made:
        for machine in (laptop, phones):
            added = subprocess.run(["ip", "netns", "add", machine.name], capture_output=True, text=True)
            if added.returncode:
                pytest.skip(f"sharing on a network is not tested: {added.stderr.strip()}")
            made.callback(subprocess.run, ["ip", "netns", "delete", machine.name], check=True)
        laptop.ip(f"link add wifi type veth peer name wifi netns {phones.name}")
        for machine, address in [(laptop, LAPTOP_ADDRESS), (phones, PHONES_ADDRESS)]:
            machine.ip(
                "link set wifi addrgenmode none"
            )  # an address that comes late aborts Chromium's requests
            machine.ip(f"address add {address}/24 dev wifi")
            machine.ip("link set wifi up")
            machine.ip("link set lo up")
        yield laptop, phones


def scanned(page):
    """The link in the QR code, read off the screen as a phone's camera would."""
    picture = Image.open(io.BytesIO(page.locator(".qr").screenshot()))
    [code] = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)  # its dots may pass for bars too
    return code.text
